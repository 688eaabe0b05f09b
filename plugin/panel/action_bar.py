"""The bar that is always in sight: the drawing tools, the preview, and the way on to a map."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.core import QgsRasterLayer
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtWidgets import QAction, QPushButton, QSizePolicy, QToolBar, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.clusterers import CLUSTERERS
from ...algorithms.core.features.pretrained.weights import offered_models
from ...algorithms.workflows.parts.training import DESCRIBED
from ..dialogs import open_algorithm
from ..state.model.suggestions import Suggestion
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .controls import add_tool, check_box, percent_slider, row
from .new_class import ask_for_class


def action_bar(state: PanelState) -> QWidget:
    hint = tr("Classify the visible part of the map with all chosen bands, and keep it up to date")
    preview = check_box(state, "preview", tr("Preview"), hint)
    where = QPushButton(objectName="where_next")
    where.setToolTip(tr("Go to the place where another ROI would teach the model most"))
    where.clicked.connect(lambda: state.suggestions.suggest_next())
    classify = QPushButton(tr("Classify…"), objectName="classify")
    classify.setToolTip(tr("Open the algorithm for the whole image, with these settings"))
    classify.clicked.connect(lambda: _open_classify(state))

    def count(shown: Suggestion | None) -> None:
        text = tr("Next ({number}/{total})")
        where.setText(text.format(**shown._asdict()) if shown else tr("Where next?"))

    def enable() -> None:
        is_possible = state.learning.is_possible
        classify.setEnabled(is_possible)
        preview.setEnabled(state.subject.value is not None)
        where.setEnabled(is_possible and state.settings.value.method not in CLUSTERERS)

    state.suggestions.current.watch(count)
    watch_all(enable, state.subject, state.settings)
    return row(DrawingTools(state), preview, where, classify, stretch=0)


class DrawingTools(QToolBar):
    def __init__(self, state: PanelState) -> None:
        super().__init__(iconSize=QSize(18, 18))
        self._state, self._tool, self._tools = state, state.drawing.tool, dict[str, QAction]()
        ask = partial(ask_for_class, self, state)
        self._add = add_tool(self, "add_class", "symbologyAdd.svg", tr("Add a class…"), ask)
        text = tr("Paint the class. The keys 1 to 0 choose it, and the right button erases")
        self._add_drawing_tool("brush", "brush", text)
        self._add_drawing_tool("eraser", "eraser", tr("Erase ROIs of any class"))
        text = tr("Draw a polygon into the class. The right button ends it")
        self._add_drawing_tool("polygon", "mActionCapturePolygon.svg", text)
        text = tr("Click to add a region of similar pixels to the class")
        self._add_drawing_tool("grow", "mActionProcessSelected.svg", text)
        hint = tr("The size of the brush. The keys + and - change it too")
        self._size = self._add_slider("brush", 2, 60, hint)
        hint = tr("Tolerance: how different a pixel may be, and still join the region")
        self._tolerance = self._add_slider("tolerance", 2, 150, hint)
        watch_all(self._enable, state.editor.classes, state.editor.current, self._tool)

    def _add_drawing_tool(self, name: str, icon: str, text: str) -> None:
        def toggle() -> None:
            self._tool.set("" if self._tool.value == name else name)

        self._tools[name] = add_tool(self, f"draw_{name}", icon, text, toggle)
        self._tools[name].setCheckable(True)

    def _add_slider(self, setting: str, lowest: int, highest: int, hint: str) -> QAction:
        slider = percent_slider(self._state, setting, lowest, highest, hint)
        slider.setMinimumWidth(30)
        slider.setMaximumWidth(140)
        slider.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return self.addWidget(slider)

    def _enable(self) -> None:
        editor, layers = self._state.editor, self._state.layers
        if not editor.can_draw and self._tool.value in self._tools:
            self._tool.set("")
        self._add.setEnabled(layers.raster is not None and not layers.class_layers)
        why_not = tr("Drawing needs a class, in a layer of polygons that can be edited")
        for name, action in self._tools.items():
            action.setChecked(self._tool.value == name)
            action.setEnabled(editor.can_draw)
            action.setToolTip(action.text() if editor.can_draw else why_not)
        self._size.setVisible(self._tool.value in ("brush", "eraser"))
        self._tolerance.setVisible(self._tool.value == "grow")


def _open_classify(state: PanelState) -> None:
    settings = state.settings.value
    parameters: dict[str, Any] = {
        "INPUT": settings.raster_id,
        "BANDS": list(settings.bands),
        "INDICES": list(settings.indices),
        "INDEX_BANDS": settings.index_bands,
        "METHOD": settings.method,
    }
    algorithm = "classify"
    if settings.method == "auto" and (name := settings.pretrained):
        parameters["PRETRAINED"] = f"{name}{DESCRIBED}{offered_models()[name]}"
    if settings.method in CLUSTERERS:
        algorithm = "cluster"
    elif settings.class_layer_ids:
        parameters["TRAINING_LAYERS"] = list(settings.class_layer_ids)
    elif isinstance(state.layers.classes, QgsRasterLayer):
        parameters["TRAINING_RASTER"] = settings.classes_id
    else:
        parameters.update(TRAINING=settings.classes_id, FIELD=settings.field)
    open_algorithm(algorithm, parameters)
