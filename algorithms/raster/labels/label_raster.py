"""Labels from a raster of class codes."""

from __future__ import annotations

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_CLASSES
from ...core.assessment.matching import match_rasters, within_legend
from ...core.bands import some_titles
from ...core.classes.legend import LandClass, build_legend, is_name
from ...core.classes.map_styles import MapStyle, Styles, is_stale, keeps_colours, renamed, restyled
from ...core.valuesets import ValueSet
from ..classmaps.class_names import read_class_styles
from ..classmaps.class_table import older_marks
from ..classmaps.style_files import is_style_older, saved_map_style, saved_style_marks
from ..grid.grid import Grid
from ..grid.layout import Layout
from ..image.alignment import refuse_if_apart
from ..image.reader import ImageReader
from ..image.source import RasterRequest, Source, describe
from ..image.source_scan import distinct_values, has_shades, holds_codes
from .labels import UNLABELLED, LabelJob

_MANY_CODES = 64
_USUAL_FILLS = (-32768, -9999, -999, -1, 0, 255, 65535)


@dataclass(frozen=True)
class LabelRasterRequest:
    file: RasterRequest
    style: MapStyle = field(default_factory=MapStyle)  # of its layer

    @cached_property
    def raster(self) -> RasterRequest:
        """Of a file with several bands, only the one that its style shows."""
        return replace(self.file, band=self.style.band or saved_map_style(self.file.uri).band)

    def open(self, grid: Grid, feedback: Feedback, known: Container[int] = ()) -> RasterLabels:
        """`known` has codes that are classes, however much they look like fill."""
        source = describe(self.raster, feedback)
        refuse_if_apart(source, grid)
        if source.bands[0].nodata:
            return RasterLabels(self.classes_of(source, feedback), source)
        source = describe(self.raster, feedback.muted(), nodata=0)
        classes = self.classes_of(source, feedback)
        fill = undeclared_fill(classes, self.raster.name, feedback, known)
        if fill is None:
            return RasterLabels(classes, source)
        band = replace(source.bands[0], nodata=ValueSet.of(0, fill.code))
        return RasterLabels(tuple(c for c in classes if c != fill), replace(source, bands=(band,)))

    def refuse_several_bands(self, source: Source) -> None:
        if len(source.bands) == 1:
            return
        if any(band.has_classes for band in source.bands) or _has_few_codes(source):
            message = tr(
                "{name} has {count} bands ({bands}): choose a raster with one band of class "
                "codes, or a layer whose paletted style shows the one that you mean. For a "
                "mosaic, turn off “Place each input file into a separate band”."
            )
        else:
            message = tr(
                "{name} has {count} bands ({bands}), so it is an image and not a class map: "
                "classify it first, with “Classify an image” or “Cluster an image”, and choose "
                "the map, which has one band of class codes."
            )
        bands = some_titles([band.identity for band in source.bands])
        raise UserError(message.format(name=self.raster.name, count=len(source.bands), bands=bands))

    def styles_of(
        self, number: int, found: Collection[int], feedback: Feedback
    ) -> tuple[Styles, bool]:
        """Of a band that has the `found` codes, and whether its style was passed over as stale."""
        with self.file.opened() as dataset:
            own = read_class_styles(dataset, number, feedback)
            older = older_marks(dataset.GetRasterBand(number))
            has_pyramids = dataset.GetRasterBand(number).GetOverviewCount() > 0
        saved = saved_map_style(self.file.uri).classes
        shown = self.style.classes
        style = shown if renamed(shown, own) or not renamed(saved, own) else saved
        if any(entry.name for entry in own.values()) and renamed(style, own):
            is_older = not renamed(style, saved) and is_style_older(self.file.uri)
            # Copying a map and building its pyramids make it newer too, so age alone is no proof.
            was_there = not set(saved_style_marks(self.file.uri)).isdisjoint(older)
            is_foreign = not (keeps_colours(style, own) or has_pyramids)
            if (is_older and (was_there or is_foreign)) or is_stale(style, own, older, found):
                return own, True
        return restyled(own, style), False

    def classes_of(
        self, source: Source, feedback: Feedback, keep_unused: bool = False
    ) -> tuple[LandClass, ...]:
        """`keep_unused` adds the classes that its legend names, though no pixel has them."""
        name = self.raster.name
        self.refuse_several_bands(source)
        codes = distinct_values(source, MAX_CLASSES, feedback)
        is_image = (
            len(codes) > _MANY_CODES
            and not (source.bands[0].has_classes or self.style.classes)
            and has_shades(source, feedback)
        )
        if is_image or len(codes) > MAX_CLASSES or any(code != int(code) for code in codes):
            message = tr(
                "{name} holds measurements, not classes: if it is an image, classify it first, "
                "with “Classify an image” or “Cluster an image”, and choose the map. A class map "
                "has whole numbers, and no more than {limit} different ones."
            )
            raise UserError(message.format(name=name, limit=MAX_CLASSES))
        styles, is_ignored = self.styles_of(source.bands[0].number, set(map(int, codes)), feedback)
        if is_ignored:
            message = tr(
                "The style of {name} was made for an older file of that name, so the file's own "
                "class names are used. If its names are right, load it, and save it again."
            )
            feedback.warn(message.format(name=name))
        if not codes:
            raise UserError(
                tr("{name} has no pixel with a class: check its nodata value.").format(name=name)
            )
        if keep_unused:
            nodata = source.bands[0].nodata
            named = (code for code, style in styles.items() if is_name(style.name))
            codes += [code for code in named if not nodata.contains(np.array(code))]
        return tuple(build_legend(codes, dict(styles.items()), name).values())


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
        if values.dtype == np.uint8:
            table = own.take(np.searchsorted(codes[:-1], np.arange(256)))
            np.copyto(indices, table.astype(np.int32).take(values[0]), where=valid)
        else:
            indices[valid] = own[np.searchsorted(codes, values[0][valid])]
        return indices


def _has_few_codes(source: Source) -> bool:
    """In each of its first bands, as class maps have that were stacked by mistake."""
    return all(holds_codes(replace(source, bands=(b,)), Feedback()) for b in source.bands[:3])


def undeclared_fill(
    classes: Sequence[LandClass], name: str, feedback: Feedback, known: Container[int] = ()
) -> LandClass | None:
    """A usual fill value that the legend skips, or that lies far from all other codes."""
    unnamed = [entry for entry in classes if entry.name == str(entry.code)]
    for entry in (
        entry for entry in unnamed if entry.code in _USUAL_FILLS and entry.code not in known
    ):
        others = [abs(other.code) for other in classes if other != entry]
        is_odd = len(others) > 1 and (len(unnamed) == 1 or abs(entry.code) > 2 * max(others))
        if is_odd or (others and entry.code < -999):
            message = tr(
                "{name} does not declare {code} as nodata, but it is taken for that. If it is a "
                "class, give it a name, or declare another nodata value."
            )
            feedback.warn(message.format(name=name, code=entry.code))
            return entry
    return None
