"""From a class map to random points, whose labels will measure it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_SAMPLE_POINTS
from ..core.assessment.allocation import DEFAULT_EXPECTED_ACCURACY, SamplePlan
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.records import CORRECTED_FIELD, DESIGN_FIELDS, LABEL_FIELD
from ..core.classes.legend import LandClass
from ..core.tables import Layer, Table
from ..raster.assessment.area_counts import count_areas
from ..raster.assessment.late_corrections import corrections_at
from ..raster.assessment.reference_sample import DrawnSample, draw_sample
from ..raster.classmaps.class_maps import ClassMap
from ..raster.grid.placement import to_map
from ..raster.vectors.geometries import POINT, point
from ..raster.vectors.layer import crs_for_features
from .parts.fields import Destination, File, integer, real, written
from .parts.inputs import MapInput
from .parts.outputs import staged
from .parts.request import Result


@dataclass(frozen=True, eq=False)
class SampleResult(Result):
    output: Layer
    strata: Table
    point_count: int


@dataclass
class SampleRequest(MapInput):
    """Draws random points within each class of a map, for `accuracy` once they are labelled."""

    count: int | None = integer(None, 2, MAX_SAMPLE_POINTS)
    standard_error: float | None = real(None, 0, 0.5)
    min_per_class: int | None = integer(None, 0)
    expected_accuracy: float = real(DEFAULT_EXPECTED_ACCURACY, 0.5, 0.99)
    seed: int = integer(0, 0)
    output: Destination | None = written("layer")
    strata: Destination | None = written("table")
    report: File | None = written("file")

    def run(self, feedback: Feedback) -> SampleResult:
        plan = SamplePlan(
            self.count, self.standard_error, self.min_per_class, self.expected_accuracy
        )
        land, regions = self.open_map(feedback)
        with staged(self, feedback, land.image) as outputs:
            counts = count_areas(land, regions, self.engine, feedback.part(0, 0.4))
            drawn = draw_sample(land, counts, plan, self.seed, self.engine, feedback.part(0.4, 1))
            summary = _summary(drawn, counts, plan)
            feedback.tell(summary)
            if getattr(self.output, "is_temporary", False):
                feedback.warn(
                    tr("The points are a temporary layer: save it as a file before labelling.")
                )
            if self.report:
                from ..reports.accuracy import sample_report

                outputs.report(
                    sample_report(land.name, summary, counts, land.classes, drawn.strata)
                )
            columns, crs = (
                {"point": int, LABEL_FIELD: str, **DESIGN_FIELDS},
                crs_for_features(land.image.grid),
            )
            features = _points(drawn, land, counts)
            if marks := corrections_at(land, drawn.pixels, feedback):
                columns[CORRECTED_FIELD] = str
                features = ((wkb, (*row, mark)) for (wkb, row), mark in zip(features, marks))
            points = Layer(columns, features, POINT, crs, land.classes)
            strata = _strata(drawn, counts, land.classes)
            return outputs.tables(SampleResult(outputs.files, points, strata, len(drawn.strata)))


def _summary(drawn: DrawnSample, area_counts: AreaCounts, plan: SamplePlan) -> list[str]:
    return [
        tr("{count:,} points were drawn at random within {classes} classes.").format(
            count=len(drawn.strata), classes=len(area_counts.whole.found)
        ),
        tr(
            "If the map is {accuracy:.0%} right, its overall accuracy will have a standard error "
            "of about {error:.1%}."
        ).format(accuracy=plan.expected_accuracy, error=drawn.expected_error),
        tr(
            "Give each point its true class with Raster > Spectravox > Label the sample…, or in "
            "the field “label”. Then assess the accuracy."
        ),
    ]


def _points(
    drawn: DrawnSample, land: ClassMap, area_counts: AreaCounts
) -> Iterator[tuple[bytes, Sequence[Any]]]:
    cover, places = area_counts.whole, to_map(land.image.grid, drawn.pixels).tolist()
    total = sum(cover.pixels[index] for index in cover.found)
    counts = np.bincount(drawn.strata)
    for number, (index, place) in enumerate(zip(drawn.strata.tolist(), places), start=1):
        entry, size = land.classes[index], area_counts.hectares(cover.sizes[index])
        design = entry.code, entry.name, size, cover.pixels[index], counts[index], total
        yield point(place), (number, None, *design)


def _strata(drawn: DrawnSample, counts: AreaCounts, classes: Sequence[LandClass]) -> Table:
    cover, points = counts.whole, np.bincount(drawn.strata, minlength=len(classes))
    rows = (
        (classes[i].code, classes[i].name, counts.hectares(cover.sizes[i]), points[i])
        for i in cover.found
    )
    return Table({"code": int, "name": str, "area_ha": float, "points": int}, rows)
