"""Reads a finished class map, and writes another from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.area_counts import UNMAPPED
from ...core.classes.coding import ClassCoding
from ...core.classes.legend import LandClass
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.image import Image, ImageRequest, open_image
from ..image.reader import Block, ImageReader
from ..labels.label_raster import LabelRasterRequest, undeclared_fill
from ..output.writer import BlockOutput, OutputRaster, RasterTarget


@dataclass(frozen=True)
class ClassMap:
    image: Image
    classes: tuple[LandClass, ...]  # in order of code

    @property
    def name(self) -> str:
        return self.image.name

    def read(self, reader: ImageReader, window: Window) -> np.ndarray:
        return self.of_block(reader.read(window))

    def of_block(self, block: Block) -> np.ndarray:
        """Indices into `classes`, and UNMAPPED."""
        return np.where(block.valid, self.indices(block.values[0]).view(np.int16), UNMAPPED)

    def indices(self, codes: np.ndarray) -> np.ndarray:
        """Into `classes`. Meaningless where `codes` are not valid."""
        known = np.array([entry.code for entry in self.classes])
        if codes.dtype == np.uint8:
            return np.searchsorted(known[:-1], np.arange(256)).astype(np.uint16).take(codes)
        return np.searchsorted(known[:-1], codes).astype(np.uint16)


def open_class_map(
    request: LabelRasterRequest,
    feedback: Feedback,
    area: tuple[bytes, ...] | None = None,
    nodata: float | None = None,
) -> ClassMap:
    """Unlike in a label raster, 0 is a class unless the file says otherwise."""
    image = open_image(
        ImageRequest(request.raster, area=area, nodata=nodata, detect_fill=False), feedback
    )
    classes = request.classes_of(image.sources[0], feedback, keep_unused=True)
    if nodata is None and not image.sources[0].bands[0].nodata:
        if fill := undeclared_fill(classes, image.name, feedback):
            image = open_image(
                ImageRequest(request.raster, area=area, nodata=fill.code, detect_fill=False),
                feedback.muted(),
            )
            classes = tuple(entry for entry in classes if entry != fill)
        elif any(entry.name == "0" for entry in classes) and len(classes) > 2:
            message = tr(
                "{name} declares no nodata, so {code} counts as a class. If it is fill, give it as "
                "the nodata value."
            )
            feedback.warn(message.format(name=image.name, code=0))
    return ClassMap(image, classes)


def write_recoded(
    source: ClassMap,
    indices_of: Callable[[Block], np.ndarray],
    reach: int,
    coding: ClassCoding,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    def codes_of(block: Block) -> BlockOutput:
        codes = coding.encode(indices_of(block))
        codes[~block.trim(block.valid)] = coding.nodata
        return ([codes[None]],)

    rasters = [OutputRaster.of_classes(target, coding)]
    engine.write_blocks(source.image, codes_of, rasters, feedback, reach=reach, extra_bytes=24)
