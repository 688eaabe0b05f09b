"""The panel on messy input, and beside running algorithms."""

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsMapLayer,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtTest import QTest

from support import raster_forms, vector_forms
from support.registry import HOLE, World
from support.runs import Log
from support.scenes import NAMES, box_labels, box_rois, read_raster

COUNTS = dict(zip(NAMES, np.bincount(box_labels()[~HOLE])[1:]))


def shown(desktop, source, kind):
    layer = source if isinstance(source, QgsMapLayer) else kind(str(source), "layer")
    desktop.project.addMapLayer(layer)
    desktop.iface.setActiveLayer(layer)
    desktop.settle()
    return layer


def test_every_form_of_raster_gives_the_same_classes(desktop):
    world, _ = World(desktop.study), desktop.add(desktop.study.rois)
    desktop.show_panel()
    means = []
    for form, make in raster_forms.FORMS.items():
        layer = shown(desktop, make(world, world.study.values), QgsRasterLayer)
        assert (desktop.explorer.layers.raster, desktop.class_counts()) == (layer, COUNTS), form
        means.append(desktop.explorer.analysis.space.scene_pixels.mean(axis=1))
        desktop.project.removeMapLayer(layer)
    assert np.allclose(means, world.study.values[:, ~HOLE].mean(axis=1))


def test_every_form_of_rois_gives_the_same_classes(desktop):
    desktop.add(World(desktop.study).raster(desktop.study.values))
    desktop.show_panel()
    for form, make in vector_forms.FORMS.items():
        source = make(desktop.study, box_rois())
        if isinstance(source, QgsProcessingFeatureSourceDefinition):  # only Processing has this
            desktop.project.removeMapLayer(source.source.staticValue())
            continue
        layer = shown(desktop, source, QgsVectorLayer)
        assert desktop.class_counts() == COUNTS, form
        layer.rollBack()
        desktop.project.removeMapLayer(layer)


@pytest.mark.parametrize("form", sorted(raster_forms.REFUSED.keys() - {"web map"}))
def test_an_unusable_raster_gets_its_reason_in_place(desktop, form):
    make, expected = raster_forms.REFUSED[form]
    desktop.show_panel()
    shown(desktop, make(World(desktop.study), desktop.study.values), QgsRasterLayer)
    assert expected in desktop.status


def test_two_algorithms_and_the_panel_do_not_disturb_each_other(desktop):
    study = desktop.study
    study.image = study.raster(np.tile(study.values, (1, 20, 20)), options=["TILED=YES"])
    jobs = {
        "classify": {"TRAINING": str(study.rois), "FIELD": "class", "METHOD": "wps"},
        "cluster": {"METHOD": "gmm"},
    }
    alone = {name: read_raster(study.run(name, **own)["OUTPUT"]) for name, own in jobs.items()}
    image, _ = desktop.open_study()
    counts, running, ended = desktop.class_counts(), [], []
    for name, own in jobs.items():
        parameters = {**own, "INPUT": image, "OUTPUT": str(study.out / f"{name}.tif")}
        algorithm = QgsApplication.processingRegistry().algorithmById(f"spectravox:{name}")
        kept = QgsProcessingContext(), Log()
        task = QgsProcessingAlgRunnerTask(algorithm, parameters, *kept)
        task.executed.connect(lambda succeeded, _: ended.append(succeeded))
        running.append((task, kept))
    for task, _ in running:
        QgsApplication.taskManager().addTask(task)
    desktop.explorer.change(preview=True, axes="pca")
    while len(ended) < 2:
        QTest.qWait(20)
    desktop.settle()
    assert ended == [True, True]
    for name, expected in alone.items():
        assert np.array_equal(read_raster(study.out / f"{name}.tif").values, expected.values)
    assert desktop.class_counts() == counts
    assert desktop.dock.panel.instrument.overlay.image.value.rgba.any()
