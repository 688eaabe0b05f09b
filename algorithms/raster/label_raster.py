"""Labels from a raster of class codes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.legend import ClassStyle, LabelKey, LandClass, build_legend
from ..core.limits import MAX_CLASSES
from .alignment import refuse_if_apart
from .class_table import read_class_styles
from .gdal_calls import reading
from .grid import Grid
from .labels import UNLABELLED, LabelJob
from .layout import Layout
from .reader import ImageReader
from .source import RasterRequest, Source, describe
from .source_scan import distinct_values


@dataclass(frozen=True)
class LabelRasterRequest:
    raster: RasterRequest
    styles: Mapping[LabelKey, ClassStyle] = field(default_factory=dict)  # over the file's own

    def open(self, grid: Grid, feedback: Feedback) -> RasterLabels:
        name = self.raster.name
        source = describe(self.raster, feedback)
        if len(source.bands) > 1:
            raise UserError(
                tr(
                    "{name} has {count} bands: choose a raster with one band of class codes."
                ).format(name=name, count=len(source.bands))
            )
        if not source.bands[0].nodata:
            source = describe(self.raster, feedback.muted(), nodata=0)
        refuse_if_apart(source, grid)
        with reading(name):
            dataset = self.raster.open()
            styles = {**read_class_styles(dataset.GetRasterBand(1)), **self.styles}
        codes = distinct_values(source, MAX_CLASSES, feedback)
        if not codes:
            raise UserError(
                tr("{name} has no labelled pixel: check its nodata value.").format(name=name)
            )
        return RasterLabels(tuple(build_legend(codes, styles, name).values()), source)


@dataclass(frozen=True)
class RasterLabels:
    classes: tuple[LandClass, ...]
    source: Source

    def jobs(self, layout: Layout) -> list[LabelJob]:
        return [LabelJob(window) for window in layout]

    def read(self, reader: ImageReader, job: LabelJob) -> np.ndarray:
        values, valid = reader.read_classes(self.source, job.window)
        indices = np.full(job.window.shape, UNLABELLED, np.int32)
        indices[valid] = np.searchsorted([entry.code for entry in self.classes], values[0][valid])
        return indices
