"""The pixels of a class map or mask that make up some kind of object."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_CLASSES
from ...core.classes.legend import find_classes, list_names
from ...core.valuesets import ValueSet
from ..grid.ground import Ground
from ..image.image import Image, no_valid_pixel, open_plain
from ..image.mask import Mask, open_mask
from ..image.source import Source
from ..image.source_scan import distinct_values, empty_bands
from ..labels.label_raster import LabelRasterRequest
from .evidence import Evidence

_FINEST_METRES = 0.001


@dataclass(frozen=True, eq=False)
class SelectedPixels:
    image: Image
    mask: Mask
    ground: Ground
    pixel_size: np.ndarray  # width and height in the middle of the raster
    is_in_metres: bool
    is_nodata_background: bool = True  # or else nothing is known there, as beyond the raster
    probabilities: Evidence | None = None  # of the selected classes
    background_probability: float = 0  # their median on the other pixels
    photo: Evidence | None = None  # the image that was classified

    def distances(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """Between pixel coordinates, on the ground."""
        if not (self.is_in_metres and len(starts)):
            return np.linalg.norm((ends - starts) * self.pixel_size, axis=1)
        return np.linalg.norm(self.ground.to_metres(ends) - self.ground.to_metres(starts), axis=1)


def select_pixels(request: LabelRasterRequest, typed: str, feedback: Feedback) -> SelectedPixels:
    """`typed` holds class names, codes or ranges of values. It may be empty for a binary mask."""
    image = open_plain(request.raster, feedback)
    source, grid = image.sources[0], image.grid
    request.refuse_several_bands(source)
    if typed.strip():
        mask = open_mask(request.raster, _values(request, source, typed, feedback), grid, feedback)
    else:
        _refuse_unless_binary(request, source, feedback)
        mask = Mask(source, ValueSet())
    # A mask often calls its background nodata, and may well hold no object.
    is_mask = source.declared_nodata.contains(np.array(0))
    if not is_mask and empty_bands(mask.source, mask.source.bands, feedback):
        raise no_valid_pixel(image)
    ground = Ground(grid)
    if not ground.is_known and ground.pixel_size.max() < _FINEST_METRES:
        message = tr("{name} has no CRS, and its pixel size looks like degrees: set its CRS.")
        raise UserError(message.format(name=request.raster.name))
    if not ground.is_known:
        feedback.warn(
            tr("{name} has no CRS, so its own units are taken for metres.").format(
                name=request.raster.name
            )
        )
    return SelectedPixels(
        replace(image, sources=(mask.source,)), mask, ground, ground.pixel_size, ground.is_known
    )


def _values(
    request: LabelRasterRequest, source: Source, typed: str, feedback: Feedback
) -> ValueSet:
    try:
        return ValueSet.parse(typed)
    except UserError:
        classes = request.classes_of(source, feedback, keep_unused=True)
        return ValueSet.of(*(entry.code for entry in find_classes(classes, typed)))


def _refuse_unless_binary(request: LabelRasterRequest, source: Source, feedback: Feedback) -> None:
    found = distinct_values(source, MAX_CLASSES, feedback)
    if len(set(found) - {0}) <= 1:
        return
    if len(found) > MAX_CLASSES or any(value != int(value) for value in found):
        message = tr(
            "{name} holds measurements: give the range to select under Values, such as 0.5-1. If "
            "it is an image, classify it first."
        )
        raise UserError(message.format(name=request.raster.name))
    raise UserError(
        tr("{name} is not a binary mask. Under Values, choose from its classes: {classes}.").format(
            name=request.raster.name,
            classes=list_names(request.classes_of(source, feedback), with_codes=True),
        )
    )
