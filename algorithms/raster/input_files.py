"""The files behind an input, through any depth of VRT, and whether they have changed."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import unescape
from pathlib import Path
from typing import NamedTuple

from osgeo import gdal

from ..common.errors import UserError
from ..common.i18n import tr
from ..common.redaction import file_name
from .gdal_calls import gdal_exceptions, opened
from .gdal_fallbacks import subdataset_file

_VIRTUAL = ["VRT", "OGR_VRT"]
_ARCHIVE = re.compile(r"(/vsi(zip|tar|gzip|7z|rar)/\{?)+")
_WARPED_SOURCE = re.compile(r'<SourceDataset relativeToVRT="(\d)">([^<]*)')
# QGIS writes these while it shows a raster, and a GeoPackage whenever any of its layers is saved.
_UNWATCHED = (".aux.xml", ".ovr", ".gpkg")


class Stamp(NamedTuple):
    path: str
    state: tuple[int, ...]  # empty if there is no such file

    @classmethod
    def of(cls, path: str) -> Stamp:
        try:
            found = os.stat(path)
        except OSError:
            return cls(path, ())
        return cls(path, (found.st_size, found.st_mtime_ns))


def stamps_of(files: Iterable[str]) -> tuple[Stamp, ...]:
    return tuple(Stamp.of(path) for path in files if not path.lower().endswith(_UNWATCHED))


def refuse_if_changed(stamps: Iterable[Stamp]) -> None:
    """GDAL reads the missing end of some formats as zeros, and new pixels beside old ones."""
    for stamp in stamps:
        if Stamp.of(stamp.path) != stamp:
            message = tr("{name} changed while it was being read: run again once it is complete.")
            raise UserError(message.format(name=Path(stamp.path).name))


def names_behind(dataset: gdal.Dataset) -> list[str]:
    """What GDAL reads for `dataset`, under the names that GDAL knows: its own files first."""
    found = dict.fromkeys(_listed(dataset))
    waiting = [name for name in found if name != dataset.GetDescription()]
    seen = {os.path.realpath(dataset.GetDescription())}
    while waiting:
        name = waiting.pop()
        if is_virtual(name) and (real := os.path.realpath(name)) not in seen:
            seen.add(real)
            more = _listed_by_name(name)
            waiting += more
            found |= dict.fromkeys(more)
    return list(found)


def tiles_behind(dataset: gdal.Dataset) -> Iterator[str]:
    """The rasters that hold a VRT's pixels, without sidecars and the VRTs between."""
    for name in names_behind(dataset):
        if not is_virtual(name) and gdal.IdentifyDriverEx(name, gdal.OF_RASTER):
            yield name


def files_behind(uri: str) -> list[str]:
    """The local files of a raster, a vector layer or any other input."""
    names = [uri]
    if is_virtual(uri):
        with suppress(RuntimeError), gdal_exceptions(), opened(uri, 0) as dataset:
            names += names_behind(dataset)
    return local_files(names)


def local_files(names: Iterable[str]) -> list[str]:
    """Of GDAL's names, which may point into an archive or at one of a file's variables."""
    return list(dict.fromkeys(path for name in names if (path := _local_file(name))))


def is_virtual(name: str) -> bool:
    if name.startswith("vrt://") or file_name(name).lower().endswith(".vrt"):
        return True
    return os.path.isfile(name) and bool(
        gdal.IdentifyDriverEx(name, allowed_drivers=_VIRTUAL, sibling_files=[""])
    )


def beside_vrt(dataset: gdal.Dataset, name: str, is_relative: bool) -> str:
    """A source as a VRT's text names it, as GDAL can open it."""
    if not is_relative:
        return name
    path = subdataset_file(name) or name
    return name.replace(path, os.path.join(os.path.dirname(dataset.GetDescription()), path))


def _listed_by_name(name: str) -> list[str]:
    with suppress(RuntimeError), gdal_exceptions(), opened(name, 0) as dataset:
        return list(_listed(dataset))
    return []  # reading it will say what is wrong


def _listed(dataset: gdal.Dataset) -> Iterator[str]:
    names = dataset.GetFileList() or []
    yield from names
    if dataset.GetDriver().ShortName == "VRT" and len(names) < 2:
        # A warped VRT lists its source only if that is a plain file.
        for is_relative, name in _WARPED_SOURCE.findall(dataset.GetMetadata("xml:VRT")[0]):
            yield beside_vrt(dataset, unescape(name), is_relative == "1")


def _local_file(name: str) -> str:
    if os.path.isfile(name):
        return name
    if path := subdataset_file(name):
        return _local_file(path)
    if prefix := _ARCHIVE.match(name):
        inside = Path(name[prefix.end() :].replace("}", ""))
        return next((str(path) for path in (inside, *inside.parents) if os.path.isfile(path)), "")
    return ""
