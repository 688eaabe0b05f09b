"""Drives the panel's state as its widgets do, with no window."""

import time

import numpy as np
from qgis.core import (
    QgsCoordinateTransform,
    QgsMapSettings,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtTest import QTest

from spectravox.algorithms.core.featurespace.selection import Lasso
from spectravox.plugin.state.map.view import MapView
from spectravox.plugin.state.panel_state import PanelState

from .scenes import HEIGHT, MEANS, TRANSFORM, WIDTH

COUNTS = {"crop": 600, "forest": 600, "water": 500}


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        QTest.qWait(5)


def centre_of(column, row):
    left, width, _, top, _, height = TRANSFORM
    return QgsPointXY(left + (column + 0.5) * width, top + (row + 0.5) * height)


class InProject:
    def __init__(self, study):
        self.study, self.project = study, QgsProject.instance()

    def add(self, path, name=None):
        kind = QgsRasterLayer if path.suffix in (".tif", ".gtif", ".vrt") else QgsVectorLayer
        return self.project.addMapLayer(kind(str(path), name or path.stem))

    def layer(self, name):
        (layer,) = self.project.mapLayersByName(name)
        return layer

    def class_colour(self, name):
        return next(entry.colour for entry in self.state.analysis.totals if entry.name == name)


class HeadlessPanel(InProject):
    def __init__(self, study):
        super().__init__(study)
        self.told, self.warned, self.activated, self.messages = [], [], [], []
        self.start()

    def start(self):
        self.state = PanelState(
            self.project, self.told.append, self.warned.append, self.activated.append
        )
        self.state.message.watch(self.messages.append)
        self.state.active.set(True)

    def open_study(self):
        layers = self.add(self.study.image), self.add(self.study.rois)
        self.settle()
        return layers

    def settle(self):
        """Until no task is running, and no timer is about to start one."""
        for _ in range(3):
            QTest.qWait(1)
            wait_until(lambda: not self.state.tasks.busy.value)

    def rest(self):
        """Until the accuracy and the advice are known too."""
        self.settle()
        wait_until(lambda: self.state.learning.is_at_rest)

    def change(self, **settings):
        self.state.change(**settings)
        self.settle()

    def activate(self, layer):
        self.state.layers.follow(layer)
        self.settle()
        return layer

    def class_counts(self):
        self.settle()
        analysis = self.state.analysis
        totals = {c.name: total for c, total in analysis.totals.items()} if analysis else {}
        return {entry.name: totals.get(entry.name, 0) for entry in self.state.editor.classes.value}

    def lasso(self, index, reach=60, mode="replace"):
        """A square around a class's mean, in bands 1 and 4. Returns which pixels it holds."""
        centre = MEANS[index, [0, 3]]
        corners = centre + (reach + 0.5) * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
        self.state.add_lasso(Lasso(corners, np.eye(5)[[0, 3, 4]], mode))
        return (np.abs(self.study.values[[0, 3]] - centre[:, None, None]) <= reach).all(axis=0)

    def show_map(self, width=WIDTH, height=HEIGHT):
        """By default with one screen pixel for each of the generated scene's."""
        raster, settings = self.state.layers.raster, QgsMapSettings()
        settings.setDestinationCrs(raster.crs())
        settings.setOutputSize(QSize(width, height))
        settings.setExtent(raster.extent())
        view = MapView(settings, QgsCoordinateTransform(raster.crs(), raster.crs(), self.project))
        self.state.overlay.view.set(view)
        return view

    def map_colours(self):
        """The overlay as "#rrggbb", and empty where it is clear."""
        self.settle()
        image = self.state.overlay.image.value
        rgba = image.rgba.astype(int) if image else np.zeros((HEIGHT, WIDTH, 4), int)
        return np.where(rgba[..., 3], np.char.mod("#%06x", rgba[..., :3] @ [65536, 256, 1]), "")
