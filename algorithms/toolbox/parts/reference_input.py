"""The parameters that give reference data: REFERENCE with FIELD, or REFERENCE_RASTER; DESIGN."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from qgis.core import (
    Qgis,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterRasterLayer,
)

from ...bridge.rasters import label_raster_request
from ...bridge.rois import RoiSnapshot
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.area_counts import AreaCounts
from ...core.assessment.designs import DESIGNS
from ...core.assessment.findings import Assessment
from ...core.assessment.records import DESIGN_FIELDS, LABEL_FIELD, PointRecord
from ...raster.assessment.reference import assess_features, assess_raster
from ...raster.classmaps.class_maps import ClassMap
from ..arguments import Arguments
from ..parameters import Parameter, advanced, choice, explained, real
from .map_input import matching_parameter

Assess = Callable[[ClassMap, AreaCounts, Feedback], Assessment]


def reference_parameters() -> Iterator[Parameter]:
    kinds = [Qgis.ProcessingSourceType.VectorAnyGeometry]
    yield explained(
        QgsProcessingParameterFeatureSource("REFERENCE", tr("Reference"), kinds, optional=True),
        tr("Points, each of which counts once, or polygons or lines, whose pixels count."),
    )
    yield explained(
        QgsProcessingParameterField("FIELD", tr("Class field"), None, "REFERENCE", optional=True),
        tr(
            "The true class: a name or a code of the map. For a drawn reference sample, the "
            "default is its field “label”."
        ),
    )
    yield explained(
        choice("DESIGN", tr("Design: how the points were chosen"), DESIGNS),
        tr(
            "auto: as recorded by “Draw a reference sample”, or else none. stratified: at random "
            "within each class of this map. random: at random, or on a grid, over the whole map. "
            "none: by hand or as convenient, so no area can be estimated."
        ),
    )
    yield advanced(
        QgsProcessingParameterRasterLayer(
            "REFERENCE_RASTER", tr("Reference raster, instead of features"), optional=True
        ),
        tr("A raster of class codes. 0 is unlabelled, unless it declares another nodata value."),
    )
    yield advanced(
        real("REFERENCE_NODATA", tr("Nodata value of the reference raster"), None),
        tr("The value that means no label, in place of the one in the file."),
    )
    yield matching_parameter()


def reference_input(arguments: Arguments) -> Assess:
    design, engine = arguments.choice("DESIGN"), arguments.engine
    by_code = arguments.choice("MATCH_CLASSES") == "code"
    if arguments.is_given("REFERENCE") == arguments.is_given("REFERENCE_RASTER"):
        raise UserError(tr("Choose either reference features and a field, or a reference raster."))
    if arguments.is_given("REFERENCE_RASTER"):
        raster = label_raster_request(arguments.raster("REFERENCE_RASTER"))
        nodata = arguments.optional_number("REFERENCE_NODATA")
        return lambda source, area_counts, feedback: assess_raster(
            source, area_counts, raster, nodata, by_code, design, engine, feedback
        )

    features, field = arguments.features("REFERENCE"), arguments.text("FIELD")
    lacking = [name for name in DESIGN_FIELDS if features.fields().lookupField(name) < 0]
    is_sample = not lacking
    if design == "auto" and 0 < len(lacking) <= len(DESIGN_FIELDS) // 2:
        raise UserError(
            tr(
                "The sample has lost its fields {fields}: restore them, or choose the design."
            ).format(fields=", ".join(lacking))
        )
    if is_sample and field.casefold() in DESIGN_FIELDS:
        raise UserError(
            tr(
                "The field “{name}” comes from the map itself: choose the true class, in “label”."
            ).format(name=field)
        )
    snapshot = RoiSnapshot(
        features,
        field or LABEL_FIELD * is_sample,
        arguments.styled_layer("REFERENCE"),
        arguments.raster_crs(),
        arguments.context.transformContext(),
        list(DESIGN_FIELDS) * is_sample,
    )

    def assess(source: ClassMap, area_counts: AreaCounts, feedback: Feedback) -> Assessment:
        request = snapshot.request(feedback)
        records = [PointRecord(*values) for values in snapshot.extras] if is_sample else None
        return assess_features(
            source, area_counts, request, records, by_code, design, engine, feedback
        )

    return assess
