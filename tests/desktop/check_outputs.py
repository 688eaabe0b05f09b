"""Outputs that are saved to files, as the desktop then shows them."""

import numpy as np
import processing
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingOutputLayerDefinition

from support.desktop import run_dialog, save_as
from support.registry import class_codes
from support.scenes import BOXES, box_rois, class_names, read_raster

LATER = ["bare", "crop", "forest"]


def run(desktop, algorithm, output, destination, **parameters):
    """Through its dialog. Returns the layers that it added."""
    before = set(desktop.project.mapLayers())
    parameters[output] = QgsProcessingOutputLayerDefinition(str(destination), desktop.project)
    run_dialog(processing.createAlgorithmDialog(f"spectravox:{algorithm}", parameters))
    return [layer for key, layer in desktop.project.mapLayers().items() if key not in before]


def later_rois(study):
    names = dict(zip(("crop", "forest", "water"), LATER))
    return study.vector(box_rois([(*box[:4], names[box[4]]) for box in BOXES]))


def labels_of(layer):
    return [entry.label for entry in layer.renderer().classes()]


@pytest.mark.parametrize(
    "destination", ["{}/a.gpkg", "ogr:dbname='{}/rois.gpkg' table=\"a\" (geom)"]
)
def test_a_saved_sample_hides_the_maps_class(desktop, destination):
    land = desktop.study.run("classify")["OUTPUT"]
    (layer,) = run(
        desktop, "sample", "OUTPUT", destination.format(desktop.study.folder), INPUT=land
    )
    assert layer.editorWidgetSetup(layer.fields().lookupField("map_class")).type() == "Hidden"


def test_saved_buildings_are_see_through(desktop):
    land, path = desktop.study.raster(class_codes()), desktop.study.folder / "houses.shp"
    (layer,) = run(desktop, "buildings", "OUTPUT", path, INPUT=str(land), VALUES="4")
    assert layer.renderer().symbol().color().alphaF() < 0.5


def test_a_map_that_is_open_shows_the_next_run(desktop):
    study, path = desktop.study, desktop.study.folder / "land.tif"
    given = {"INPUT": str(study.image), "FIELD": "class"}
    (first,) = run(desktop, "classify", "OUTPUT", path, TRAINING=str(study.rois), **given)
    first.dataProvider().bandStatistics(1)
    run(desktop, "classify", "OUTPUT", path, TRAINING=str(later_rois(study)), **given)
    for layer in desktop.project.mapLayers().values():
        assert labels_of(layer) == LATER
    block = first.dataProvider().block(1, first.extent(), first.width(), first.height())
    assert np.array_equal(np.frombuffer(block.data(), np.uint8), read_raster(path).values.ravel())
    desktop.project.clear()
    assert list(class_names(read_raster(path)).values()) == LATER


def test_a_map_opens_with_its_own_legend_beside_an_older_style(desktop):
    study, path = desktop.study, desktop.study.folder / "land.tif"
    study.run("classify", OUTPUT=path)
    desktop.add(path).saveNamedStyle(str(path.with_suffix(".qml")))
    desktop.project.clear()
    study.run("classify", OUTPUT=path, TRAINING=later_rois(study))
    assert labels_of(desktop.add(path)) == LATER


def test_a_new_training_layer_replaces_none_in_its_file(desktop):
    desktop.add(desktop.study.image)
    desktop.show_panel()
    save_as(desktop.study.rois)
    desktop.trigger("new_layer")
    assert desktop.state.layers.rois.featureCount() == 0
    with gdal.OpenEx(str(desktop.study.rois), gdal.OF_VECTOR) as store:
        assert store.GetLayer("rois").GetFeatureCount() == len(BOXES)
