"""Vector outputs destroy no other layer, no input and no label."""

import sqlite3
from contextlib import closing

import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)

from spectravox import api
from support.scenes import BOXES, box_labels

SPELLINGS = [
    "ogr:dbname='{path}' table=\"{layer}\" (geom)",
    "ogr://dbname='{path}' table=\"{layer}\"",
    "ogr:{path}|layername={layer}",
    "{path}|layername={layer}",
]


@pytest.fixture
def land(study):
    return study.class_map(box_labels(), {1: "crop", 2: "forest", 3: "water"}, nodata=0)


def layers_of(path):
    """The features of each, but for the table of styles."""
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as store:
        layers = map(store.GetLayer, range(store.GetLayerCount()))
        found = {layer.GetName(): [row.items() for row in layer] for layer in layers}
    return {name: rows for name, rows in found.items() if name != "layer_styles"}


def project_file(study, *names, ending=".gpkg"):
    path = study.folder / f"project{ending}"
    for name in names:
        mode = "update" if path.exists() else None
        gdal.VectorTranslate(str(path), str(study.rois), layerName=name, accessMode=mode).Close()
    return path


def label(path, name, field="label"):
    with gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        layer = store.GetLayer(name)
        if field != "label":
            layer.CreateField(ogr.FieldDefn(field, ogr.OFTString))
        point = layer.GetNextFeature()
        point[field] = "forest"
        layer.SetFeature(point)


@pytest.mark.parametrize("ending", [".gpkg", ".sqlite"])
@pytest.mark.parametrize("names", [["roads"], ["roads", "wells"], ["project", "roads"]])
def test_the_other_layers_of_a_file_stay(study, names, ending):
    path = project_file(study, *names, ending=ending)
    before = layers_of(path)
    audit = QgsVectorLayer(study.run("auditrois", OUTPUT=path)["OUTPUT"])
    assert [row["pixels"] for row in audit.getFeatures()] == [box[2] * box[3] for box in BOXES]
    assert layers_of(path).items() > before.items()


def test_running_again_replaces_only_the_earlier_result(study, land):
    path = project_file(study, "project", "roads")
    for _ in range(2):
        study.run("areas", INPUT=land, TABLE=path)
    assert {name: len(rows) for name, rows in layers_of(path).items()} == {
        "project": len(BOXES),
        "roads": len(BOXES),
        "project_2": 3,
    }


def test_a_raster_and_a_project_in_the_geopackage_stay(study, land):
    path = study.folder / "project.gpkg"
    gdal.Translate(str(path), str(land), creationOptions=["RASTER_TABLE=basemap"]).Close()
    QgsProject().write(f"geopackage:{path}?projectName=mine")
    study.run("areas", INPUT=land, TABLE=path)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT name FROM qgis_projects").fetchall() == [("mine",)]
        assert database.execute("SELECT count(*) FROM basemap").fetchone()[0] > 0
    assert "a raster" in study.refusal("areas", INPUT=land, TABLE=f"{path}|layername=basemap")


@pytest.mark.parametrize("ending", [".xlsx", ".ods"])
def test_a_workbook_with_other_sheets_is_refused(study, land, ending):
    path = project_file(study, "budget", "staff", ending=ending)
    before = path.read_bytes()
    assert "budget, staff" in study.refusal("areas", INPUT=land, TABLE=path)
    assert path.read_bytes() == before


def test_several_outputs_share_a_new_geopackage(study, land):
    path = study.out / "results.gpkg"
    outputs = {
        name: SPELLINGS[0].format(path=path, layer=name.lower()) for name in ("OUTPUT", "STRATA")
    }
    study.run("sample", INPUT=land, COUNT=30, **outputs)
    assert {name: len(rows) for name, rows in layers_of(path).items()} == {
        "output": 30,
        "strata": 3,
    }


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("field", ["label", "seen_as"])
def test_labels_survive_however_the_layer_is_spelled(study, land, spelling, field):
    path = project_file(study, "roads")
    destination = spelling.format(path=path, layer="points")
    study.run("sample", INPUT=land, COUNT=30, OUTPUT=destination)
    label(path, "points", field)
    labelled = layers_of(path)["points"]
    study.run("sample", INPUT=land, COUNT=40, OUTPUT=destination.replace("points", "Points"))
    assert sorted(map(len, layers_of(path).values())) == [len(BOXES), 40]
    assert layers_of(study.folder / "project-labelled-1.gpkg") == {"points": labelled}


@pytest.mark.parametrize("ending", [".gpkg", ".shp"])
def test_labels_survive_another_algorithms_output(study, land, ending):
    path = study.out / f"points{ending}"
    study.run("sample", INPUT=land, COUNT=30, OUTPUT=path)
    label(path, "points")
    study.run("auditrois", OUTPUT=path)
    (kept,) = layers_of(study.out / "points-labelled-1.gpkg").values()
    assert [row["label"] for row in kept].count("forest") == 1


def test_an_accent_in_a_layers_name_loses_no_label_and_no_roi(study, land):
    path = study.out / "río.gpkg"
    gdal.VectorTranslate(str(path), str(study.rois), layerName="río").Close()
    assert len(api.train(study.image, training=path, field="class", method="mindist").classes) == 3
    path.unlink()
    study.run("sample", INPUT=land, COUNT=30, OUTPUT=path)
    layer = QgsVectorLayer(str(path))
    assert layer.dataProvider().changeAttributeValues({1: {layer.fields().indexOf("label"): "x"}})
    del layer
    study.run("sample", INPUT=land, COUNT=30, OUTPUT=path)
    kept = QgsVectorLayer(str(study.out / "río-labelled-1.gpkg"))
    assert [point["label"] for point in kept.getFeatures()].count("x") == 1


def test_labels_that_are_not_saved_yet_are_not_replaced(study, land):
    path = study.folder / "points.gpkg"
    study.run("sample", INPUT=land, COUNT=30, OUTPUT=path)
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(path), "points"))
    layer.startEditing()
    layer.changeAttributeValue(1, layer.fields().lookupField("label"), "forest")
    assert "unsaved edits" in study.refusal("sample", INPUT=land, OUTPUT=path)
    assert "unsaved edits" in study.refusal("sample", INPUT=land, OUTPUT=path.with_suffix(""))
    layer.rollBack()


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("source", ["{path}|layername=rois", "{path}|layerid=1"])
def test_an_input_layer_is_never_the_output(study, spelling, source):
    path = project_file(study, "roads", "rois")
    before, training = layers_of(path), source.format(path=path)
    output = spelling.format(path=path, layer="ROIs")
    assert "one of the inputs" in study.refusal("auditrois", TRAINING=training, OUTPUT=output)
    assert layers_of(path) == before
    study.run("auditrois", TRAINING=training, OUTPUT=spelling.format(path=path, layer="audit"))
    assert layers_of(path).keys() == {"roads", "rois", "audit"}


def hides_the_maps_class(layer):
    return layer.editorWidgetSetup(layer.fields().lookupField("map_class")).type() == "Hidden"


@pytest.mark.parametrize(
    "destination",
    [
        "{folder}/a.gpkg",
        "{folder}/a.shp",
        SPELLINGS[0].format(path="{folder}/project.gpkg", layer="a"),
    ],
)
def test_a_saved_layer_opens_styled_at_once_and_later(study, land, destination):
    others, context = project_file(study, "roads"), QgsProcessingContext()
    context.setProject(QgsProject.instance())
    output = QgsProcessingOutputLayerDefinition(
        destination.format(folder=study.folder), context.project()
    )
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("spectravox:sample")
    feedback = QgsProcessingFeedback()
    algorithm.run({"INPUT": str(land), "OUTPUT": output}, context, feedback, {}, False)
    ((uri, details),) = context.layersToLoadOnCompletion().items()
    layer = QgsProcessingUtils.mapLayerFromString(uri, context)  # as the desktop goes on
    details.postProcessor().postProcessLayer(layer, context, feedback)
    assert hides_the_maps_class(layer)
    assert hides_the_maps_class(QgsVectorLayer(uri))
    assert QgsVectorLayer(f"{others}|layername=roads").renderer().type() == "singleSymbol"


def test_a_layer_of_the_files_own_name_is_copied_before_it_is_replaced(study, land):
    path = project_file(study, "project")
    before = layers_of(path)
    for _ in range(2):
        study.run("sample", INPUT=land, OUTPUT=path)
    assert list(map(layers_of, study.folder.glob("project-*.gpkg"))) == [before]


def test_a_table_goes_beside_polygons_of_the_files_own_name(study, land):
    path = project_file(study, "project")
    before = layers_of(path)
    study.run("areas", INPUT=land, TABLE=path)
    assert layers_of(path).items() > before.items()
