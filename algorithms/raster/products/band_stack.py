"""Band files as the bands of one virtual raster."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path

from osgeo import gdal

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.formatting import natural_order
from ...common.i18n import tr
from ..gdal_calls import gdal_exceptions, opened, reading, writing
from ..output.staging import Staging
from .band_files import band_facts

_NO_BAND = re.compile(r"(?<![a-z])(b?qa|scl|tci|aot|wvp|f?mask|[sv][az]a)(?![a-z])", re.IGNORECASE)


def in_band_order(paths: Sequence[str]) -> list[str]:
    return sorted(paths, key=lambda path: natural_order(Path(path).stem))


def is_ancillary(path: str) -> bool:
    """Whether it is named like a product's flags or angles, which are no bands of the scene."""
    return bool(_NO_BAND.search(Path(path).stem))


def write_stack(paths: Sequence[str], output: str, feedback: Feedback) -> None:
    """At the finest of their resolutions. Each band is named, by its product or else its file."""
    names = [_band_name(path) for path in feedback.each(paths)]
    try:
        with gdal_exceptions():
            stack = gdal.BuildVRT("", list(paths), separate=True, resolution="highest")
            # GDAL leaves out what does not fit, and only warns.
            if stack is None or stack.RasterCount < len(paths):
                kept = stack and stack.GetFileList()
                raise RuntimeError(", ".join(Path(p).name for p in paths if p not in (kept or ())))
    except RuntimeError as error:
        message = tr(
            "These files cannot be stacked: they must be on the map, in one CRS ({detail})."
        )
        raise UserError(message.format(detail=str(error).partition("\n")[0].rstrip(". "))) from None
    for number, name in enumerate(names, start=1):
        stack.GetRasterBand(number).SetDescription(name)
    # Relative to the stack where they lie beside it, so that the folder can be moved.
    folder = escape(Path(os.path.realpath(output)).parent.as_posix(), quote=False)
    text = stack.GetMetadata("xml:VRT")[0].replace(f'ToVRT="0">{folder}/', 'ToVRT="1">')
    with Staging(paths, feedback) as staging, writing(Path(output).name):
        staging.stage(output, ".vrt").write_text(text, encoding="utf-8")


def _band_name(path: str) -> str:
    name = Path(path).name
    with reading(name), opened(path) as dataset:
        if dataset.RasterCount != 1:
            raise UserError(tr("{name} is not a file of one band: leave it out.").format(name=name))
        band = dataset.GetRasterBand(1)
        return str(band_facts(band, [path]).name or band.GetDescription() or Path(path).stem)
