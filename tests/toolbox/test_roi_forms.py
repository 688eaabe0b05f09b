"""However the ROIs are kept, they are exactly the features that QGIS shows."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

from spectravox.algorithms.raster.image.source_reader import SourceReader
from support.reference import class_map
from support.scenes import BOXES, box, box_labels, box_rois, class_names, ring, scene_values

VALUES = scene_values()
WHOLE = class_map(VALUES, box_labels())
WITHOUT_FIRST = class_map(VALUES, box_labels(BOXES[1:]))


@pytest.mark.parametrize("name", ["rois.shp", "rois.geojson"])
def test_another_format_and_crs(study, name):
    gdal.VectorTranslate(str(study.folder / name), str(study.rois), dstSRS="EPSG:4326")
    assert np.array_equal(study.classify(TRAINING=study.folder / name).values, WHOLE)


def test_no_crs_is_taken_as_the_rasters(study):
    rois = study.vector(box_rois(), ".shp", epsg=None)
    assert np.array_equal(study.classify(TRAINING=rois).values, WHOLE)
    assert "has no CRS" in study.log.text


def test_a_memory_layer(study):
    layer = QgsVectorLayer(str(study.rois)).materialize(QgsFeatureRequest())
    assert np.array_equal(study.classify(TRAINING=layer).values, WHOLE)


def test_a_filter(study):
    layer = QgsVectorLayer(str(study.rois))
    layer.setSubsetString("fid > 1")
    assert np.array_equal(study.classify(TRAINING=layer).values, WITHOUT_FIRST)


def test_selected_features_only(study):
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(study.rois)))
    layer.selectByIds([2, 3, 4, 5])
    selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    assert np.array_equal(study.classify(TRAINING=selected).values, WITHOUT_FIRST)


def test_unsaved_edits(study):
    layer = QgsVectorLayer(str(study.rois))
    layer.startEditing()
    layer.deleteFeature(1)
    added = QgsFeature(layer.fields())
    added.setGeometry(QgsGeometry.fromWkt(box(30, 40, 8, 8)))
    added["class"] = "crop"
    layer.addFeature(added)
    expected = class_map(VALUES, box_labels([*BOXES[1:], (30, 40, 8, 8, "crop")]))
    assert np.array_equal(study.classify(TRAINING=layer).values, expected)
    layer.rollBack()


def test_messy_features_are_skipped_and_counted(study):
    messy = [
        *(
            (wkt, name.upper() + " " if n == 1 else name)
            for n, (wkt, name) in enumerate(box_rois())
        ),
        (f"POLYGON ({ring((6, 6), (12, 12), (12, 6), (6, 12))})", "crop"),
        (box(30, 30, 5, 5), None),
        (box(30, 40, 5, 5), " "),
        (None, "forest"),
        (box(500, 500, 5, 5), "zinc"),
    ]
    result = study.classify(TRAINING=study.vector(messy))
    assert np.array_equal(result.values, WHOLE)
    assert class_names(result) == {1: "crop", 2: "forest", 3: "water"}
    for expected in ("no class: 2", "no geometry: 1", "outside the raster: 1", "left out: zinc"):
        assert expected in study.log.text


def test_training_reads_a_small_part_of_a_large_scene(study, monkeypatch):
    values, read, sizes = np.tile(VALUES, (1, 60, 45)), SourceReader.read, []

    def counted(reader, window, *rest):
        sizes.append(window.size)
        return read(reader, window, *rest)

    monkeypatch.setattr(SourceReader, "read", counted)
    model = study.run("train", INPUT=study.raster(values, options=["TILED=YES"]))["MODEL"]
    assert sum(sizes) < 0.05 * values[0].size
    assert np.array_equal(study.apply(model).values, WHOLE)
