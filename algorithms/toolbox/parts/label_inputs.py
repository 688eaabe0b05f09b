"""The parameters of labels and reference data."""

from __future__ import annotations

from ...common.i18n import tr
from ..parameters import (
    Holds,
    Parameters,
    advanced,
    choice,
    explained,
    features,
    field,
    layers,
    number,
    raster,
)
from .image_inputs import matching_parameter


def roi_parameters(optional: bool) -> Parameters:
    yield explained(
        features("TRAINING", tr("Training ROIs"), Holds.VectorAnyGeometry),
        tr(
            "Polygons, lines or points of known class, in any CRS. "
            "A categorized style gives the classes their names and colours."
        ),
    )
    yield explained(
        field("FIELD", tr("Class field"), "TRAINING", optional),
        tr("The field of the ROIs that holds the class: a name or a whole number."),
    )


def label_parameters() -> Parameters:
    yield from roi_parameters(optional=True)
    yield advanced(
        raster("TRAINING_RASTER", tr("Training raster, instead of ROIs")),
        tr("A raster of class codes. 0 is unlabelled, unless it declares another nodata value."),
    )
    yield advanced(
        layers(
            "TRAINING_LAYERS",
            tr("A layer for each class, instead of a field"),
            Holds.VectorAnyGeometry,
        ),
        tr("Each layer's name is the class of all its features."),
    )
    yield advanced(
        features("LEGEND", tr("Fixed legend"), Holds.Vector),
        tr(
            "A table with the columns code, name and colour. The maps of many tiles then share "
            "their codes, even where a tile lacks a class."
        ),
    )


def reference_parameters() -> Parameters:
    yield explained(
        features("REFERENCE", tr("Reference"), Holds.VectorAnyGeometry),
        tr("Points, each of which counts once, or polygons or lines, whose pixels count."),
    )
    yield explained(
        field("FIELD", tr("Class field"), "REFERENCE"),
        tr(
            "The true class: a name or a code of the map. For a drawn reference sample, the "
            "default is its field “label”."
        ),
    )
    yield explained(
        choice("DESIGN", tr("Design: how the points were chosen")),
        tr(
            "auto: as recorded by “Draw a reference sample”, or else none. stratified: at random "
            "within each class of this map. random: at random, or on a grid, over the whole map. "
            "none: by hand or as convenient, so no area can be estimated."
        ),
    )
    yield advanced(
        raster("REFERENCE_RASTER", tr("Reference raster, instead of features")),
        tr("A raster of class codes. 0 is unlabelled, unless it declares another nodata value."),
    )
    yield advanced(
        number("REFERENCE_NODATA", tr("Nodata value of the reference raster")),
        tr("The value that means no label, in place of the one in the file."),
    )
    yield matching_parameter()
