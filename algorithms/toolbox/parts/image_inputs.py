"""The parameters of images, class maps and the regions in them."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterBand

from ...common.i18n import tr
from ..parameters import (
    Holds,
    Parameter,
    Parameters,
    advanced,
    choice,
    explained,
    features,
    field,
    flag,
    ground_size,
    layers,
    nodata_parameter,
    raster,
    text,
)


def image_parameters(area_help: str) -> Parameters:
    yield explained(
        raster("INPUT", tr("Image")),
        tr("The scene, or the first of its band files. Outputs have its grid."),
    )
    yield explained(
        QgsProcessingParameterBand(
            "BANDS", tr("Bands (default: all)"), None, "INPUT", optional=True, allowMultiple=True
        ),
        tr("Which bands of the image to use. Empty, constant and repeated bands are left out."),
    )
    yield explained(
        layers("STACK", tr("More bands to stack"), Holds.Raster),
        tr(
            "Other band files, another date or an elevation model. Their bands follow the "
            "image's, resampled to its grid where they differ."
        ),
    )
    yield explained(
        choice("INDICES", tr("Spectral indices")),
        tr(
            "Appended as bands. Vegetation: ndvi, evi, savi, ndre, and from red, green and blue "
            "alone ngrdi and gli. Water: ndwi, mndwi. Moisture: ndmi. Built-up land: ndbi. Bare "
            "soil: bsi. Burns: nbr. Snow: ndsi. A model computes its own."
        ),
    )
    yield area_parameter(area_help)
    yield advanced(
        text("INDEX_BANDS", tr("Bands for indices")),
        tr(
            "Band numbers, such as red=3, nir=4, where wavelengths and band names do not tell. "
            "The others are blue, green, rededge, swir1 and swir2. Stacked bands count on from "
            "the image's."
        ),
    )
    yield from validity_parameters()
    yield advanced(
        ground_size("RESOLUTION", tr("Resolution: a coarser pixel size in metres")),
        tr(
            "Averages the pixels first. Drone images are then faster, and their maps less "
            "speckled. A model remembers it, and 0 overrides that."
        ),
    )


def validity_parameters() -> Parameters:
    yield advanced(
        raster("MASK", tr("Mask")),
        tr("A raster that says which pixels to use. A binary mask keeps those that are not 0."),
    )
    yield advanced(
        text("MASK_VALUES", tr("Mask values to keep")),
        tr("Numbers and ranges, such as 4, 5, 8-10. Needed unless the mask is binary."),
    )
    yield nodata_parameter()
    yield fill_parameter()


def fill_parameter() -> Parameter:
    return advanced(
        flag("DETECT_FILL", tr("Detect undeclared fill")),
        tr(
            "Leaves out a collar that has the same value in every band, such as 0 or 255, though "
            "the file does not call it nodata."
        ),
    )


def class_map_parameter(name: str = "INPUT", title: str = "") -> Parameter:
    return explained(
        raster(name, title or tr("Class map")),
        tr("One band of class codes, from any software. 0 counts unless it is nodata."),
    )


def matching_parameter() -> Parameter:
    return advanced(
        choice("MATCH_CLASSES", tr("Match classes")),
        tr(
            "auto: by name where both sides have class names, else by code, but never by codes "
            "that Spectravox made up for names. code: numbers always match the map's codes."
        ),
    )


def selection_parameters() -> Parameters:
    yield explained(
        raster("INPUT", tr("Class map or mask")),
        tr("A raster with one band. Distances are metres on the ground, whatever its CRS."),
    )
    yield explained(
        text("VALUES", tr("Values")),
        tr(
            "The class names, codes or range of values that make up the objects, such as road, "
            "or 3, 5, or 0.5-1. Not needed for a binary mask."
        ),
    )


def evidence_parameters() -> Parameters:
    yield explained(
        raster("PROBABILITIES", tr("Class probabilities")),
        tr(
            "Written with the class map, with a band named after each class. Doubtful pixels "
            "then count for less, and objects are found that the map only just missed."
        ),
    )
    yield explained(
        raster("IMAGE", tr("Image")),
        tr("The image that was classified. Its edges then guide the objects."),
    )


def polygon_parameter(name: str, title: str, help_text: str) -> Parameter:
    return explained(features(name, title, Holds.VectorPolygon), help_text)


def area_parameter(help_text: str) -> Parameter:
    return polygon_parameter("AREA", tr("Area"), help_text)


def zone_parameters() -> Parameters:
    yield polygon_parameter(
        "ZONES", tr("Zones"), tr("Polygons, such as districts, that each get their own rows.")
    )
    yield explained(
        field("ZONE_FIELD", tr("Zone name field"), "ZONES"),
        tr(
            "Polygons of the same name are one zone. By default it is the first text field that "
            "tells all of them apart, or else the feature's id."
        ),
    )
