"""Finding and reading a product's files, in a folder or inside an archive."""

from __future__ import annotations

import os
import posixpath
import re
import tarfile
from pathlib import Path

from osgeo import gdal

from ...common.errors import UserError
from ...common.i18n import tr

_METADATA = re.compile(r"(?!\.)(.*_MTL)\.(txt|xml|json)|MTD_MSIL(1C|2A)\.xml", re.IGNORECASE)
_ARCHIVES = {".zip": "/vsizip/", ".tar": "/vsitar/", ".tar.gz": "/vsitar/", ".tgz": "/vsitar/"}
_DEEPEST = 2  # folders down, as unpacking often wraps a product in a folder of the same name


def find_metadata(given: str) -> str:
    """From a metadata file, an archive or a folder. The result is a path for GDAL."""
    found = all_metadata(given)
    if len(found) > 1:
        message = tr(
            "{name} holds {count} products: choose the metadata file or the folder of one."
        )
        raise UserError(message.format(name=Path(os.path.abspath(given)).name, count=len(found)))
    return found[0]


def is_product(path: str) -> bool:
    """Whether it is a download's metadata file, its archive, or the folder with that file."""
    name = Path(path).name
    if os.path.isdir(path):
        return any(map(_METADATA.fullmatch, os.listdir(path)))
    is_named_so = bool(_METADATA.fullmatch(name)) or name.lower().endswith(tuple(_ARCHIVES))
    return is_named_so and os.path.isfile(path)


def all_metadata(given: str) -> list[str]:
    """Of each product that a metadata file, an archive or a folder holds."""
    path = Path(os.path.abspath(given))
    if not path.exists():
        raise UserError(tr("The product {path} does not exist.").format(path=given))
    if _METADATA.fullmatch(path.name):
        return [path.as_posix()]
    prefix = next((p for ending, p in _ARCHIVES.items() if path.name.lower().endswith(ending)), "")
    root = prefix + path.as_posix() if prefix and path.is_file() else path.as_posix()
    if path.suffix.lower() == ".tar" and path.is_file():
        _refuse_if_cut_short(path)
    found = {re.sub(r"\.\w+$", "", each): each for each in sorted(_search(root, _DEEPEST))}
    if not found:
        raise UserError(
            tr(
                "{name} is no Sentinel-2 or Landsat product, or is incomplete: choose the archive, "
                "the folder, or its file MTD_MSIL1C.xml, MTD_MSIL2A.xml or …_MTL.txt."
            ).format(name=path.name)
        )
    return list(found.values())


def beside(metadata: str, relative: str, *endings: str) -> str:
    """A file that the metadata names, with one of `endings`. Empty if it is not there."""
    if ".." in re.split(r"[/\\]", relative):
        return ""
    folder, _, stem = f"{posixpath.dirname(metadata)}/{relative}".rpartition("/")
    present = {name.lower(): name for name in gdal.ReadDir(folder) or ()}
    names = (present.get((stem + ending).lower()) for ending in endings or ("",))
    return next((f"{folder}/{name}" for name in names if name), "")


def _refuse_if_cut_short(path: Path) -> None:
    """GDAL would list the files before the cut, as if the others had not been ordered."""
    try:
        with tarfile.open(path) as archive:
            archive.getmembers()
    except (tarfile.TarError, EOFError, OSError) as error:
        raise UserError(
            tr("{name} is incomplete: download it again.").format(name=path.name)
        ) from error


def _search(folder: str, depth: int) -> list[str]:
    names = [name for name in gdal.ReadDir(folder) or () if not name.startswith((".", "__MACOSX"))]
    found = [f"{folder}/{name}" for name in names if _METADATA.fullmatch(name)]
    if found or not depth:
        return found
    return [each for name in names for each in _search(f"{folder}/{name}", depth - 1)]
