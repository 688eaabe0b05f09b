"""Labels: TRAINING with FIELD, TRAINING_RASTER or TRAINING_LAYERS; LEGEND."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...bridge.class_layers import ClassLayersSnapshot
from ...bridge.features import TableSnapshot
from ...bridge.rasters import label_raster_request
from ...bridge.rois import RoiSnapshot
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.legend import LandClass
from ...core.classes.legend_table import legend_from_table
from ...raster.grid.grid import Grid
from ...raster.labels.label_raster import LabelRasterRequest
from ...raster.labels.labels import Labels
from ..arguments import Arguments
from ..parameters import Parameter, advanced, explained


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
    yield advanced(
        QgsProcessingParameterMultipleLayers(
            "TRAINING_LAYERS",
            tr("A layer for each class, instead of a field"),
            Qgis.ProcessingSourceType.VectorAnyGeometry,
            optional=True,
        ),
        tr("Each layer's name is the class of all its features."),
    )
    yield advanced(
        QgsProcessingParameterFeatureSource(
            "LEGEND", tr("Fixed legend"), [Qgis.ProcessingSourceType.Vector], optional=True
        ),
        tr(
            "A table with the columns code, name and colour. The maps of many tiles then share "
            "their codes, even where a tile lacks a class."
        ),
    )


@dataclass(frozen=True)
class LabelInput:
    """A LabelRequest, with a fixed legend if one was given."""

    request: RoiSnapshot | ClassLayersSnapshot | LabelRasterRequest
    table: TableSnapshot | None

    def legend(self, feedback: Feedback) -> tuple[LandClass, ...]:
        return legend_from_table(self.table.rows(feedback), _colour_of) if self.table else ()

    def open(self, grid: Grid, feedback: Feedback) -> Labels:
        labels, legend = self.request.open(grid, feedback), self.legend(feedback)
        return labels.in_legend(legend) if legend else labels


def optional_labels(
    arguments: Arguments, crs: QgsCoordinateReferenceSystem | None = None
) -> LabelInput | None:
    """`crs` is that of the scene, if that is not INPUT."""
    given = list(filter(arguments.is_given, ("TRAINING", "TRAINING_LAYERS", "TRAINING_RASTER")))
    if len(given) > 1:
        raise UserError(tr("Of training ROIs, class layers and a training raster, choose one."))
    if not given:
        return None
    table = TableSnapshot(arguments.features("LEGEND")) if arguments.is_given("LEGEND") else None
    if given == ["TRAINING_RASTER"]:
        return LabelInput(label_raster_request(arguments.raster("TRAINING_RASTER")), table)
    if given == ["TRAINING"]:
        return LabelInput(roi_snapshot(arguments, crs), table)
    placing = crs or arguments.raster_crs(), arguments.context.transformContext()
    return LabelInput(
        ClassLayersSnapshot(arguments.layers("TRAINING_LAYERS", QgsVectorLayer), *placing), table
    )


def roi_snapshot(
    arguments: Arguments, crs: QgsCoordinateReferenceSystem | None = None
) -> RoiSnapshot:
    return RoiSnapshot(
        arguments.features("TRAINING"),
        arguments.text("FIELD"),
        arguments.styled_layer("TRAINING"),
        crs or arguments.raster_crs(),
        arguments.context.transformContext(),
    )


def required_labels(
    arguments: Arguments, crs: QgsCoordinateReferenceSystem | None = None
) -> LabelInput:
    labels = optional_labels(arguments, crs)
    if labels is None:
        raise UserError(
            tr("There are no labels: choose training ROIs and a field, or a training raster.")
        )
    return labels


def _colour_of(text: str) -> str:
    colour = QColor(text[:7] if text.startswith("#") else text)  # QGIS puts opacity last, Qt first
    return colour.name() if colour.isValid() else ""
