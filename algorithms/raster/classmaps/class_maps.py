"""Reads a finished class map, and writes another from it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.area_counts import UNMAPPED
from ...core.bands import pixels_at
from ...core.classes.coding import ClassCoding, choose_coding
from ...core.classes.legend import LandClass
from ..engine.engine import Engine
from ..image.image import Image, open_plain
from ..image.reader import Block, ImageReader
from ..labels.label_raster import LabelRasterRequest, RasterLabels, undeclared_fill
from ..labels.labels import DISPUTED, LabelJob, Labels
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from .lineage import lineage_tags


@dataclass(frozen=True)
class ClassMap:
    image: Image
    classes: tuple[LandClass, ...]  # in order of code

    @property
    def name(self) -> str:
        return self.image.name

    def of_block(self, block: Block) -> np.ndarray:
        """Indices into `classes`, and UNMAPPED."""
        return np.where(block.valid, self.indices(block.values[0]).view(np.int16), UNMAPPED)

    def indices(self, codes: np.ndarray) -> np.ndarray:
        """Into `classes`. Meaningless where `codes` are not valid."""
        known = np.array([entry.code for entry in self.classes])
        if codes.dtype == np.uint8:
            return np.searchsorted(known[:-1], np.arange(256)).astype(np.uint16).take(codes)
        return np.searchsorted(known[:-1], codes).astype(np.uint16)

    def coding_for(self, classes: Sequence[LandClass]) -> ClassCoding:
        """For a map made from this one: with its type and nodata, where `classes` allow."""
        coding, source = choose_coding(classes, False), self.image.sources[0]
        declared, codes = source.declared_nodata.ranges, [entry.code for entry in classes]
        nodata = float(declared[0][0]) if declared else np.nan
        if not nodata.is_integer() or abs(nodata) >= 2**31 or nodata in codes:
            return coding
        dtype = np.dtype(source.bands[0].dtype)
        if dtype.kind not in "iu" or not all(
            np.iinfo(dtype).min <= code <= np.iinfo(dtype).max for code in (*codes, nodata)
        ):
            dtype = np.dtype(choose_coding([*classes, LandClass(int(nodata), "", "")], False).dtype)
        return replace(coding, dtype=dtype.name, nodata=int(nodata))

    def under_labels(
        self, labels: Labels, engine: Engine, feedback: Feedback
    ) -> tuple[np.ndarray, int, int]:
        """The pixels of each (class, label), then how many others are disputed, and invalid."""
        shape = len(self.classes), len(labels.classes)

        def count(reader: ImageReader, job: LabelJob) -> tuple[np.ndarray, int, int]:
            own = labels.read(reader, job)
            is_labelled, pairs = own >= 0, np.zeros(0, int)
            if is_labelled.any():
                block = reader.read(job.window)
                pairs = self.indices(block.values[0]) * np.int32(shape[1]) + own
                pairs = pixels_at(pairs[None], is_labelled & block.valid)[0]
            lost = np.count_nonzero(is_labelled) - len(pairs)
            return np.bincount(pairs), int(np.count_nonzero(own == DISPUTED)), int(lost)

        # A raster's labels may be everywhere, so small windows would save nothing.
        is_dense = isinstance(labels, RasterLabels)
        layout = engine.layout(self.image, 32) if is_dense else engine.label_layout(self.image)
        counts, disputed, invalid = np.zeros(shape, np.int64), 0, 0
        for own, more_disputed, more_invalid in engine.map_jobs(
            self.image, count, labels.jobs(layout), feedback
        ):
            disputed, invalid = disputed + more_disputed, invalid + more_invalid
            counts.ravel()[: len(own)] += own
        return counts, disputed, invalid

    def write_recoded(
        self,
        recode: Callable[[np.ndarray, np.ndarray], np.ndarray],
        coding: ClassCoding,
        target: RasterTarget,
        engine: Engine,
        feedback: Feedback,
        reach: int = 0,
    ) -> None:
        """`recode` turns a block's class indices and validity into indices of the new coding."""

        def indices_of(block: Block) -> np.ndarray:
            return recode(self.indices(block.values[0]), block.valid)

        self.write_indices(indices_of, coding, target, engine, feedback, reach)

    def write_indices(
        self,
        indices_of: Callable[[Block], np.ndarray],
        coding: ClassCoding,
        target: RasterTarget,
        engine: Engine,
        feedback: Feedback,
        reach: int = 0,
    ) -> None:
        """As `write_recoded`, for a function of the whole block."""

        def codes_of(block: Block) -> BlockOutput:
            codes = coding.encode(indices_of(block))
            codes[~block.trim(block.valid)] = coding.nodata
            return ([codes[None]],)

        rasters = [replace(OutputRaster.of_classes(target, coding), tags=lineage_tags(self.image))]
        engine.write_blocks(self.image, codes_of, rasters, feedback, reach=reach, extra_bytes=24)


def open_class_map(
    request: LabelRasterRequest,
    feedback: Feedback,
    area: tuple[bytes, ...] | None = None,
    nodata: float | None = None,
) -> ClassMap:
    """Unlike in a label raster, 0 is a class unless the file says otherwise."""
    image = open_plain(request.raster, feedback, area, nodata)
    classes = request.classes_of(image.sources[0], feedback, keep_unused=True)
    if nodata is None and not image.sources[0].bands[0].nodata:
        if fill := undeclared_fill(classes, image.name, feedback):
            image = open_plain(request.raster, feedback.muted(), area, fill.code)
            classes = tuple(entry for entry in classes if entry != fill)
        elif any(entry.name == "0" for entry in classes) and len(classes) > 2:
            message = tr(
                "{name} declares no nodata, so {code} counts as a class. If it is fill, give it as "
                "the nodata value."
            )
            feedback.warn(message.format(name=image.name, code=0))
    return ClassMap(image, classes)
