"""Labels from a raster of class codes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..core.assessment.matching import match_rasters, within_legend
from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.legend import ClassStyle, LabelKey, LandClass, build_legend, label_key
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
        source = describe(self.raster, feedback)
        if not source.bands[0].nodata:
            source = describe(self.raster, feedback.muted(), nodata=0)
        refuse_if_apart(source, grid)
        return RasterLabels(self.classes_of(source, feedback), source)

    def refuse_several_bands(self, source: Source) -> None:
        if len(source.bands) > 1:
            raise UserError(
                tr(
                    "{name} has {count} bands: choose a raster with one band of class codes. For a "
                    "mosaic, turn off “Place each input file into a separate band”."
                ).format(name=self.raster.name, count=len(source.bands))
            )

    def classes_of(
        self, source: Source, feedback: Feedback, keep_unused: bool = False
    ) -> tuple[LandClass, ...]:
        """`keep_unused` adds the classes that its legend names, though no pixel has them."""
        name = self.raster.name
        self.refuse_several_bands(source)
        with reading(name):
            dataset = self.raster.open()
            styles = read_class_styles(dataset)
        for key, style in self.styles.items():
            # A palette that QGIS labels with bare numbers does not erase the file's names.
            is_named = isinstance(label_key(style.name), str) or key not in styles
            styles[key] = style if is_named else ClassStyle(styles[key].name, style.colour)
        codes = distinct_values(source, MAX_CLASSES, feedback)
        if not codes:
            raise UserError(
                tr("{name} has no pixel with a class: check its nodata value.").format(name=name)
            )
        if keep_unused:
            named = (key for key, style in styles.items() if isinstance(label_key(style.name), str))
            nodata = source.bands[0].nodata
            codes += [
                key for key in named if isinstance(key, int) and not nodata.contains(np.array(key))
            ]
        return tuple(build_legend(codes, styles, name).values())


@dataclass(frozen=True)
class RasterLabels:
    classes: tuple[LandClass, ...]
    source: Source
    recoding: tuple[list[int], np.ndarray] | None = None  # the file's codes, and their classes

    def in_legend(self, legend: tuple[LandClass, ...]) -> RasterLabels:
        classes, indices = within_legend(match_rasters(legend, self.classes), self.classes)
        return RasterLabels(classes, self.source, ([entry.code for entry in self.classes], indices))

    def jobs(self, layout: Layout) -> list[LabelJob]:
        return [LabelJob(window) for window in layout]

    def read(self, reader: ImageReader, job: LabelJob) -> np.ndarray:
        values, valid = reader.read_classes(self.source, job.window)
        indices = np.full(job.window.shape, UNLABELLED, np.int32)
        codes, own = self.recoding or ([c.code for c in self.classes], np.arange(len(self.classes)))
        indices[valid] = own[np.searchsorted(codes, values[0][valid])]
        return indices
