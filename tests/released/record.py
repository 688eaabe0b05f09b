"""Writes the files of one commit. It runs as one of that commit's desktop tests; see README.md."""

import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsSettings, QgsVectorLayer
from qgis.PyQt.QtCore import Qt

from spectravox.tools.host import run_algorithm
from support.desktop import drag, loop_around, save_as
from support.scenes import MEANS, NAMES, TRANSFORM, box_rois, write_raster, write_rois

BANDS = {"names": ["blue", "green", "red", "nir"], "wavelengths": [0.48, 0.56, 0.66, 0.86]}
BOXES = (1, 1, 14, 12), (2, 20, 12, 14), (17, 2, 14, 10), (18, 22, 12, 10), (34, 4, 12, 9)
LABELS = "crop", "crop", "forest", "forest", "water"
ROIS = {"TRAINING": "rois.geojson", "FIELD": "class"}
MODELS = {
    **{
        method: ("train", {"METHOD": method})
        for method in ("maxlike", "mindist", "mahalanobis", "sam", "wps", "wos", "svm", "knn")
    },
    "forest": ("train", {"METHOD": "forest", "TREES": 7, "MIN_LEAF": 3}),
    "auto": ("train", {"METHOD": "auto"}),
    "auto_indices": ("train", {"METHOD": "auto", "INDICES": ["ndvi"], "REJECT": 0.1}),
    "window": ("train", {"WINDOW": 3}),
    "bands": ("train", {"BANDS": [4, 1, 3]}),
    "priors": ("train", {"CLASS_PRIORS": ["crop", 1, "forest", 20, "water", 2]}),
    "priors_knn": ("train", {"METHOD": "knn", "PRIORS": "equal", "REJECT": 0.7}),
    "reject": ("train", {"REJECT": 0.1}),
    "reject_mindist": ("train", {"METHOD": "mindist", "REJECT": 0.1}),
    "subclasses": ("train", {"SUBCLASSES": 3}),
    "legend": ("train", {"LEGEND": "legend.csv"}),
    "resolution": ("train", {"RESOLUTION": 20}),
    **{
        method: ("cluster", {"METHOD": method, "CLUSTERS": 4})
        for method in ("kmeans", "isodata", "som", "fuzzy", "gmm")
    },
    "pca": ("compress", {"METHOD": "pca", "COMPONENTS": 2}),
    "autoencoder": ("compress", {"COMPONENTS": 2, "UNITS": 8, "STEPS": 500}),
}


@pytest.fixture(autouse=True)
def _in_the_folder(monkeypatch):
    """Relative paths keep the machine's own out of the files."""
    monkeypatch.chdir(os.environ["SPECTRAVOX_RECORD_INTO"])


def has(algorithm, parameters=()):
    found = QgsApplication.processingRegistry().algorithmById(f"spectravox:{algorithm}")
    return found is not None and all(map(found.parameterDefinition, parameters))


def save(name, value):
    Path(name).write_text(json.dumps(value, indent=1) + "\n")


def stripes(seed, height, width):
    """Crop, forest and water. The crop is of two kinds, and one corner is nodata."""
    rng = np.random.default_rng(seed)
    values = MEANS.T.repeat(width // 3, axis=1)[:, None] + rng.normal(0, 70, (4, height, width))
    values[:, height // 2 :, : width // 3] += np.array([250, 300, 450, -500])[:, None, None]
    values[:, -2:, -3:] = -9999
    return values.round().astype(np.int16)


def test_record_inputs(qgis):
    write_raster("scene.tif", stripes(0, 36, 48), nodata=-9999, **BANDS)
    write_raster("tile.tif", stripes(1, 16, 18), nodata=-9999, **BANDS)
    write_rois("rois.geojson", box_rois([(*box, name) for box, name in zip(BOXES, LABELS)]))
    if has("train", ["LEGEND"]):
        Path("legend.csv").write_text(
            "code,name,colour\n10,water,#0000ff\n20,urban,#ff0000\n"
            "30,forest,#006400\n300,crop,#ffff00\n"
        )


def test_record_models(qgis):
    for name, (algorithm, own) in MODELS.items():
        if not has(algorithm, own) or (
            own.get("METHOD") == "auto" and not has("train", ["INDICES"])
        ):
            continue
        Path(name).mkdir()
        model, output = f"{name}/model.svx", f"{name}/map.tif"
        labels = (
            {**ROIS, "METHOD": "maxlike"}
            if algorithm == "train"
            else {"OUTPUT": "TEMPORARY_OUTPUT"}
        )
        run_algorithm(algorithm, {"INPUT": "scene.tif", "MODEL": model, **labels, **own})
        applied = {"INPUT": "tile.tif", "MODEL": model}
        if algorithm == "compress":
            output, restored = f"{name}/components.tif", f"{name}/reconstructed.tif"
            run_algorithm("apply", {**applied, "OUTPUT": output})
            run_algorithm("reconstruct", {"INPUT": output, "MODEL": model, "OUTPUT": restored})
        else:
            sure = f"{name}/confidence.tif"
            run_algorithm("apply", {**applied, "OUTPUT": output, "CONFIDENCE": sure})


def test_record_voxels(qgis):
    run_algorithm("voxelize", {"INPUT": "scene.tif", **ROIS, "BINS": 16, "OUTPUT": "voxels.nc"})


def test_record_a_labelled_sample(qgis):
    if not has("sample"):
        return
    run_algorithm("classify", {"INPUT": "scene.tif", **ROIS, "OUTPUT": "map.tif"})
    run_algorithm("sample", {"INPUT": "map.tif", "COUNT": 90, "OUTPUT": "sample.gpkg"})
    points = QgsVectorLayer("sample.gpkg")
    points.startEditing()
    for point in list(points.getFeatures())[:-3]:
        column = (point.geometry().asPoint().x() - TRANSFORM[0]) / TRANSFORM[1]
        point["label"] = NAMES[int(column // 16)]
        points.updateFeature(point)
    assert points.commitChanges()
    del points
    inputs = {"INPUT": "map.tif", "REFERENCE": "sample.gpkg", "TABLE": "accuracy.csv"}
    results = run_algorithm("accuracy", inputs)
    save("accuracy.json", {k: v for k, v in results.items() if isinstance(v, (int, float))})


@pytest.mark.parametrize("axes", ["Principal components", "Autoencoder"])
def test_record_a_project(desktop, axes):
    if axes == "Autoencoder" and not has("compress"):
        return
    name = {"Principal components": "panel", "Autoencoder": "panel_autoencoder"}[axes]
    QgsSettings().setValue("projects/anonymize_saved_projects", True, QgsSettings.Section.Core)
    for layer in ("scene.tif", "rois.geojson"):
        desktop.add(Path(layer).absolute())
    desktop.show_panel()
    desktop.iface.mapCanvas().zoomToFullExtent()
    desktop.choose("axes", axes)
    desktop.choose("method", "Spectral angle")
    desktop.widget("share").setValue(75)
    desktop.click("show_means")
    desktop.click_row("SpectravoxClasses", 2)
    desktop.click_row("SpectravoxPairs", 0)
    keys = Qt.KeyboardModifier
    for mean, radius, key in ((0, 45, keys.ShiftModifier), (1, 15, keys.ControlModifier)):
        drag(desktop.view, [(100, 100), (130, 110)])
        drag(desktop.view, loop_around(*desktop.in_view(MEANS.T)[mean], radius), keys=key)
        desktop.settle()
    assert desktop.project.write(str(Path(f"{name}.qgz").absolute()))
    with zipfile.ZipFile(f"{name}.qgz") as project:
        parts = {part: project.read(part) for part in project.namelist()}
    with zipfile.ZipFile(f"{name}.qgz", "w", zipfile.ZIP_DEFLATED) as project:
        for part, content in parts.items():  # QGIS writes one unused path in full
            project.writestr(part, content.replace(bytes(Path.cwd()), b"."))
    save_as(Path(f"{name}_selection.tif").absolute())
    desktop.trigger("save_mask")
    pairs = desktop.rows("SpectravoxPairs")
    save(f"{name}.json", {"classes": desktop.class_counts(), "pairs": pairs})


def test_record_no_statistics(qgis):
    """QGIS leaves them beside the rasters that it opens."""
    for path in Path().rglob("*.aux.xml"):
        if "GDALRasterAttributeTable" not in path.read_text():
            path.unlink()
