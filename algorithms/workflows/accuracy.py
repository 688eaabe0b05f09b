"""From a class map and reference data to how right the map is."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.assessment.accuracy_summaries import (
    accuracy_summary,
    area_summary,
    gaps_in_sample,
    sampling_assumption,
)
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.designs import DESIGNS
from ..core.assessment.estimates import UNDEFINED
from ..core.assessment.findings import Assessment
from ..core.assessment.matching import MATCHING_RULES
from ..core.assessment.records import DESIGN_FIELDS, LABEL_FIELD, PointRecord
from ..core.assessment.tables import accuracy_table, matrix_table, strata_table
from ..core.tables import Table
from ..raster.assessment.area_counts import count_areas
from ..raster.assessment.late_corrections import warn_of_late_corrections
from ..raster.assessment.reference import assess_features, assess_raster
from ..raster.classmaps.class_maps import ClassMap
from ..raster.labels.roi_layers import RoiLayer
from .parts.fields import (
    Destination,
    File,
    Raster,
    Vector,
    as_raster,
    as_vector,
    choice,
    real,
    source,
    text,
    written,
)
from .parts.inputs import MapInput
from .parts.outputs import staged
from .parts.request import Result


@dataclass(frozen=True, eq=False)
class AccuracyResult(Result):
    """What cannot be estimated is NaN."""

    table: Table
    matrix: Table
    strata: Table
    overall_accuracy: float
    kappa: float
    quantity_disagreement: float
    allocation_disagreement: float
    adjusted_accuracy: float
    adjusted_ci95: float
    adjusted_low: float
    adjusted_high: float


@dataclass
class AccuracyRequest(MapInput):
    """Compares a map with reference data. A probability sample also gives true areas."""

    reference: Vector | None = source(as_vector)
    field: str = text()
    design: str = choice(DESIGNS)
    reference_raster: Raster | None = source(as_raster)
    reference_nodata: float | None = real(None)
    match_classes: str = choice(MATCHING_RULES)
    table: Destination | None = written("table")
    matrix: Destination | None = written("table")
    strata: Destination | None = written("table")
    report: File | None = written("file")

    def run(self, feedback: Feedback) -> AccuracyResult:
        if bool(self.reference) == bool(self.reference_raster):
            raise UserError(
                tr("Choose either reference features and a field, or a reference raster.")
            )
        land, regions = self.open_map(feedback)
        with staged(self, feedback, land.image) as outputs:
            counts = count_areas(land, regions, self.engine, feedback.part(0, 0.5))
            found = self._assess(land, counts, feedback.part(0.5, 1))
            feedback.tell(accuracy_summary(found))
            corrected = []
            if self.reference:
                points = as_vector(self.reference)
                corrected = warn_of_late_corrections(land, points, self.field, feedback)
            for gap in gaps_in_sample(found):
                feedback.warn(gap)
            feedback.tell([*area_summary(found), *sampling_assumption(found)])
            if self.report:
                from ..reports.accuracy import accuracy_report

                outputs.report(accuracy_report(land.name, self._reference_name, found, corrected))
            matrix = found.matrix
            tables = (
                accuracy_table(found),
                matrix_table(matrix, found.estimates),
                strata_table(found),
            )
            counted = (
                matrix.overall,
                matrix.kappa,
                matrix.quantity_disagreement,
                matrix.allocation_disagreement,
            )
            adjusted = found.estimates.overall if found.estimates else UNDEFINED
            return outputs.tables(AccuracyResult(outputs.files, *tables, *counted, *adjusted))

    @property
    def _reference_name(self) -> str:
        if self.reference_raster:
            return as_raster(self.reference_raster).file.name
        return as_vector(self.reference).name

    def _assess(self, land: ClassMap, counts: AreaCounts, feedback: Feedback) -> Assessment:
        how = self.match_classes == "code", self.design, self.engine, feedback
        if self.reference_raster:
            return assess_raster(
                land, counts, as_raster(self.reference_raster), self.reference_nodata, *how
            )
        layer = as_vector(self.reference)
        lacking = [name for name in DESIGN_FIELDS if layer.find(name) is None]
        if self.design == "auto" and 0 < len(lacking) <= len(DESIGN_FIELDS) // 2:
            message = tr(
                "The sample has lost its fields {fields}: restore them, or choose the design."
            )
            raise UserError(message.format(fields=", ".join(lacking)))
        if lacking:
            rois = RoiLayer(layer, self.field).request(land.image.grid, feedback)
            return assess_features(land, counts, rois, None, *how)
        if self.field.casefold() in DESIGN_FIELDS:
            message = tr(
                "The field “{name}” comes from the map itself: choose the true class, in “label”."
            )
            raise UserError(message.format(name=self.field))
        points = RoiLayer(layer, self.field or LABEL_FIELD, list(DESIGN_FIELDS))
        rois = points.request(land.image.grid, feedback)
        return assess_features(
            land, counts, rois, [PointRecord(*each) for each in points.extras], *how
        )
