"""The parameters that give labels: TRAINING with FIELD, or TRAINING_RASTER."""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    Qgis,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterRasterLayer,
)

from ..bridge.features import RoiSnapshot
from ..bridge.rasters import label_raster_request
from ..core.errors import UserError
from ..core.i18n import tr
from ..raster.labels import LabelRequest
from .arguments import Arguments
from .parameters import Parameter, advanced, explained


def roi_parameters(optional: bool) -> Iterator[Parameter]:
    yield explained(
        QgsProcessingParameterFeatureSource(
            "TRAINING",
            tr("Training ROIs"),
            [Qgis.ProcessingSourceType.VectorAnyGeometry],
            optional=optional,
        ),
        tr(
            "Polygons, lines or points of known class, in any CRS. "
            "A categorized style gives the classes their names and colours."
        ),
    )
    yield explained(
        QgsProcessingParameterField(
            "FIELD", tr("Class field"), None, "TRAINING", optional=optional
        ),
        tr("The field of the ROIs that holds the class: a name or a whole number."),
    )


def label_parameters() -> Iterator[Parameter]:
    yield from roi_parameters(optional=True)
    yield advanced(
        QgsProcessingParameterRasterLayer(
            "TRAINING_RASTER", tr("Training raster, instead of ROIs"), optional=True
        ),
        tr("A raster of class codes. 0 is unlabelled, unless it declares another nodata value."),
    )


def optional_labels(arguments: Arguments) -> LabelRequest | None:
    if arguments.is_given("TRAINING_RASTER"):
        if arguments.is_given("TRAINING"):
            raise UserError(tr("There are both training ROIs and a training raster: choose one."))
        return label_raster_request(arguments.raster("TRAINING_RASTER"))
    return roi_snapshot(arguments) if arguments.is_given("TRAINING") else None


def roi_snapshot(arguments: Arguments) -> RoiSnapshot:
    return RoiSnapshot(
        arguments.features("TRAINING"),
        arguments.text("FIELD"),
        arguments.styled_layer("TRAINING"),
        arguments.raster_crs(),
        arguments.context.transformContext(),
    )


def required_labels(arguments: Arguments) -> LabelRequest:
    labels = optional_labels(arguments)
    if labels is None:
        raise UserError(
            tr("There are no labels: choose training ROIs and a field, or a training raster.")
        )
    return labels
