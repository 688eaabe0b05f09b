"""The menu under Raster, and the toolbar."""

from __future__ import annotations

import html
from collections.abc import Callable
from functools import partial

from qgis.core import QgsApplication, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QAction, QMenu

from ..algorithms.bridge.resources import icon
from ..algorithms.common.errors import UserError
from ..algorithms.common.i18n import tr
from ..algorithms.toolbox.examples import example_models
from .dialogs import close_algorithms, open_algorithm
from .packages_dialog import PackagesDialog
from .panel.dock import SpectravoxDock

_ON_THE_TOOLBAR = ("openproduct", "classify", "accuracy", "roads", "compress")
_TAKING_A_SCENE = ("classify", "cluster", "train", "apply", "compress", "auditrois", "overlap")
_TAKING_A_MAP = (
    *("labelclusters", "majority", "editmap", "sample", "accuracy"),
    *("areas", "polygonize", "roads", "buildings", "fitgraph"),
)


class Menu:
    def __init__(self, iface: QgisInterface, dock: SpectravoxDock, labelling: QAction) -> None:
        self._iface, self._dock = iface, dock
        self._packages: PackagesDialog | None = None
        self._menu = menu = QMenu("&Spectravox", iface.mainWindow(), objectName="SpectravoxMenu")
        menu.setIcon(icon("featurespace"))
        self._toolbar = iface.addToolBar("Spectravox")
        self._toolbar.setObjectName("SpectravoxToolbar")
        menu.addAction(dock.show_action)
        self._toolbar.addAction(dock.show_action)
        sample_icon = QgsApplication.getThemeIcon("mActionAddRasterLayer.svg")
        self._add("SpectravoxLoadSample", sample_icon, tr("Load sample"), self._load_sample)
        self._add_steps(labelling)
        menu.addSeparator()
        examples = menu.addMenu(icon("examples"), tr("Edit an example model"))
        for number, model in enumerate(example_models()):
            action = examples.addAction(model.displayName(), partial(self._edit_example, number))
            action.setObjectName(model.name())
        self._add("SpectravoxPackages", icon("setup"), tr("Manage packages…"), self._show_packages)
        dock.packages_wanted.connect(partial(self._show_packages, "vispy"))
        iface.rasterMenu().addMenu(menu)

    def remove(self) -> None:
        close_algorithms()
        if self._packages is not None:
            self._packages.shut_down()
        self._iface.rasterMenu().removeAction(self._menu.menuAction())
        self._iface.mainWindow().removeToolBar(self._toolbar)
        for widget in (self._menu, self._toolbar):
            widget.deleteLater()

    def _add_steps(self, labelling: QAction) -> None:
        """In the order of the job. What few jobs need is in submenus, so that it fits a laptop."""
        menu, add = self._menu, self._add_algorithms
        menu.addSection(tr("Prepare"))
        add(menu, "openproduct", "composite")
        add(menu.addMenu(tr("Check the ROIs and bands")), "overlap", "auditrois", "compress")
        menu.addSection(tr("Classify"))
        add(menu, "classify")
        others = menu.addMenu(tr("Other ways to classify"))
        add(others, "train", "apply")
        others.addSeparator()
        add(others, "cluster", "labelclusters")
        menu.addSection(tr("Correct"))
        add(menu, "majority")
        title = tr("Correct the map…")
        self._add("SpectravoxCorrectMap", icon("brush"), title, self._dock.show_corrections)
        add(menu, "editmap")
        menu.addSection(tr("Assess"))
        add(menu, "sample")
        menu.addAction(labelling)
        add(menu, "accuracy")
        menu.addSection(tr("Deliver"))
        add(menu, "areas", "detectchange", "change", "polygonize")
        objects = menu.addMenu(icon("objects"), tr("Roads, buildings and shapes"))
        add(objects, "roads", "buildings", "fitgraph", "compareobjects")

    def _add_algorithms(self, menu: QMenu, *names: str) -> None:
        for name in names:
            algorithm = QgsApplication.processingRegistry().algorithmById(f"spectravox:{name}")
            title, opening = f"{algorithm.displayName()}…", partial(self._open, name)
            action = menu.addAction(algorithm.icon(), title, opening)
            action.setObjectName(algorithm.id())
            if name in _ON_THE_TOOLBAR:
                self._toolbar.addAction(action)

    def _add(self, name: str, image: QIcon, title: str, act: Callable[[], None]) -> QAction:
        action = self._menu.addAction(image, title, act)
        action.setObjectName(name)
        return action

    def _open(self, name: str) -> None:
        from .state.layer_detection import likeliest_map

        inputs = self._likely_inputs() if name in _TAKING_A_SCENE else {}
        if name in _TAKING_A_MAP or name == "change":
            land = likeliest_map(QgsProject.instance(), self._iface.activeLayer())
            inputs = {"AFTER" if name == "change" else "INPUT": land.id()} if land else {}
        open_algorithm(name, inputs)

    def _likely_inputs(self) -> dict[str, str]:
        """The panel's image and ROIs, or those that it would pick. QGIS would pick any raster."""
        from .state.layers import likeliest_settings

        project, panel = QgsProject.instance(), self._dock.panel
        if panel is not None and panel.isVisible():
            settings = panel.state.settings.value
        else:
            settings = likeliest_settings(project, self._iface.activeLayer())
        inputs = {"INPUT": settings.raster_id} if settings.raster_id else {}
        if settings.field:
            inputs.update(TRAINING=settings.classes_id, FIELD=settings.field)
        return inputs

    def _edit_example(self, number: int) -> None:
        from processing.modeler.ModelerDialog import ModelerDialog

        ModelerDialog.create(example_models()[number].editable_copy()).show()

    def _load_sample(self) -> None:
        from .sample import load_sample

        try:
            scene, _ = load_sample(QgsProject.instance())
        except UserError as refusal:
            self._iface.messageBar().pushWarning("Spectravox", html.escape(str(refusal)))
            return
        self._iface.setActiveLayer(scene)
        self._dock.setUserVisible(True)
        QTimer.singleShot(0, self._iface.zoomToActiveLayer)  # once the dock has taken its room

    def _show_packages(self, wanted: str = "") -> None:
        if self._packages is None:
            self._packages = PackagesDialog(self._iface.mainWindow())
            self._packages.installed.connect(self._dock.refill)
        self._packages.tick(wanted)
        self._packages.show()
        self._packages.raise_()
