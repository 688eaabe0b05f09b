"""The panel beside running algorithms."""

import numpy as np
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
)
from qgis.PyQt.QtTest import QTest

from support.runs import Log
from support.scenes import read_raster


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
    desktop.state.change(preview=True, axes="pca")
    while len(ended) < 2:
        QTest.qWait(20)
    desktop.settle()
    assert ended == [True, True]
    for name, expected in alone.items():
        assert np.array_equal(read_raster(study.out / f"{name}.tif").values, expected.values)
    assert desktop.class_counts() == counts
    assert desktop.state.overlay.image.value.rgba.any()
