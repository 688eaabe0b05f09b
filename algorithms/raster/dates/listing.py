"""The rasters and downloads that were given, or that lie in the folders that were."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Union

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.formatting import natural_order
from ...common.i18n import tr
from ...common.limits import MAX_FOLDER_FILES
from ...common.redaction import file_name
from ..gdal_calls import gdal_exceptions, opened
from ..image.source import RasterRequest
from ..output.writer import DERIVED_TAG
from ..products.files import is_product

Given = Union[str, RasterRequest]  # a path may also be that of a folder or a download
COMPOSITE_TAG = "SPECTRAVOX_COMPOSITE"

_SIDECARS = (".pdf", ".ovr", ".msk", ".aux", ".xml", ".txt", ".csv")  # which GDAL may open too
_PREVIEWS = (".png", ".jpg", ".jpeg", ".bmp", ".gif")


class Listed(NamedTuple):
    request: RasterRequest
    was_in_folder: bool

    @property
    def path(self) -> str:
        uri = self.request.uri
        return os.path.abspath(uri) if os.path.exists(uri) else uri

    @property
    def folder(self) -> str:
        return os.path.dirname(self.path)

    @property
    def stem(self) -> str:
        return Path(file_name(self.request.uri)).stem


def list_inputs(inputs: Sequence[Given], feedback: Feedback) -> tuple[list[Listed], list[str]]:
    """The rasters, and the downloads."""
    files, products = [], []
    for each in _without_parts(inputs):
        if not isinstance(each, str):
            files.append(Listed(each, False))
        elif is_product(each):
            products.append(each)
        elif not os.path.isdir(each) or _tags(each) is not None:
            files.append(Listed(RasterRequest(each), False))
        else:
            inside = list(_inside(each, feedback))
            products += (own := list(filter(is_product, inside)))
            rasters = _rasters([path for path in inside if path not in own], bool(own), feedback)
            if not (rasters or own):
                message = tr("The folder {name} holds no raster.")
                raise UserError(message.format(name=Path(each).name))
            files += (Listed(RasterRequest(path), True) for path in rasters)
    # A file that was named, or found before, is not found again.
    seen = {each.path for each in files if not each.was_in_folder}
    unique = []
    for file in files:
        if not (file.was_in_folder and file.path in seen):
            unique.append(file)
        seen.add(file.path)
    return unique, products


def _without_parts(inputs: Sequence[Given]) -> Iterator[Given]:
    """QGIS's Add Directory… lists a download's metadata with all its files, and any other text."""
    paths = [each for each in inputs if isinstance(each, str)]
    notes = {path for path in paths if path.lower().endswith(_SIDECARS) and os.path.isfile(path)}
    metadata = {os.path.splitext(path)[0]: path for path in sorted(notes) if is_product(path)}
    folders = tuple(os.path.join(os.path.dirname(path), "") for path in metadata.values())
    for each in inputs:
        if not isinstance(each, str) or each in metadata.values() or len(inputs) == 1:
            yield each
        elif each in notes:
            yield from [each] * (not each.startswith(folders) and _tags(each) is not None)
        elif is_product(each) or not each.startswith(folders):
            yield each


def _inside(top: str, feedback: Feedback) -> Iterator[str]:
    seen = 0
    for folder, folders, names in feedback.each(os.walk(top)):
        if (seen := seen + len(names)) > MAX_FOLDER_FILES:
            message = tr("{name} holds more than {limit:,} files: choose the folder of the dates.")
            raise UserError(message.format(name=Path(top).name, limit=MAX_FOLDER_FILES))
        products = [name for name in folders if is_product(os.path.join(folder, name))]
        folders[:] = sorted(
            name
            for name in folders
            if name not in products and name[0] not in "._" and not name.endswith(".tiles")
        )
        yield from _paths(folder, [*products, *names])


def _paths(folder: str, names: Iterable[str]) -> list[str]:
    shown = (name for name in names if name[0] != ".")
    return [os.path.join(folder, name) for name in sorted(shown, key=natural_order)]


def _rasters(paths: Sequence[str], has_products: bool, feedback: Feedback) -> list[str]:
    """Without previews and the results of earlier runs, unless there is nothing else."""
    given, others = [], []
    for path in feedback.each(paths):
        tags = None if path.lower().endswith(_SIDECARS) else _tags(path)
        if tags and DERIVED_TAG in tags:
            continue
        if tags is not None and (COMPOSITE_TAG in tags or path.lower().endswith(_PREVIEWS)):
            others.append(path)
        elif tags is not None or path.lower().endswith((".tif", ".tiff", ".jp2")):
            given.append(path)  # a damaged one is then refused, and not passed over
    return given if given or has_products else others


def _tags(path: str) -> dict[str, str] | None:
    """None if it is no raster."""
    with suppress(RuntimeError), gdal_exceptions(), opened(path) as dataset:
        return dict(dataset.GetMetadata())
    return None
