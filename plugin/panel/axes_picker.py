"""The kind of axes, and the row of what that kind needs: its bands, or a saved compressor."""

from __future__ import annotations

import html

from qgis.PyQt.QtWidgets import QComboBox, QPushButton, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.featurespace.axes import ENCODED, MODEL
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .controls import ask_path, column, combo_box, narrow, row


def axes_box(state: PanelState) -> QComboBox:
    kinds = {
        "auto": tr("Automatic axes"),
        MODEL: tr("Model axes"),
        "bands": tr("Three bands"),
        "pca": tr("Principal components"),
        "lda": tr("Discriminant axes"),
        ENCODED: tr("Autoencoder"),
    }
    hint = tr(
        "Automatic axes part the classes best by their spectra. The model also sees each pixel's "
        "surroundings."
    )
    return combo_box(state, "axes", kinds, hint)


class AxesOptions(QWidget):
    def __init__(self, state: PanelState) -> None:
        super().__init__()
        self._state = state
        self._band_boxes = [narrow(QComboBox(objectName=f"axis{axis}")) for axis in range(3)]
        for box in self._band_boxes:
            box.activated.connect(self._choose_axis_bands)
        self._best = QPushButton(tr("Best bands"), objectName="best_bands")
        self._best.setToolTip(tr("Put the three bands that separate the classes best on the axes"))
        self._best.clicked.connect(state.choose_best_bands)
        self._model = QPushButton(tr("Saved model…"), objectName="saved_model", checkable=True)
        self._model.clicked.connect(self._choose_model)
        self._band_row = row(*self._band_boxes, self._best)
        column(self, self._band_row, self._model, stretch=None, spacing=0)
        watch_all(self._show, state.settings, state.shapes)

    def _choose_model(self, wanted: bool) -> None:
        kinds = tr("Spectravox models (*.svx)")
        path = ask_path(self, tr("Choose a compressor"), kinds) if wanted else ""
        self._state.change(model_path=path)

    def _choose_axis_bands(self) -> None:
        self._state.choose_axes(
            [box.currentData() for box in self._band_boxes if box.currentData()]
        )

    def _show(self) -> None:
        settings, shapes = self._state.settings.value, self._state.shapes.value
        self._model.setVisible(settings.axes == ENCODED)
        self._model.setChecked(bool(settings.model_path))
        hint = tr("Use a model from “Compress bands”, instead of training one now")
        self._model.setToolTip(html.escape(settings.model_path) or hint)
        self._band_row.setVisible(settings.axes == "bands")
        space = shapes.analysis.space if shapes else None
        self._best.setEnabled(bool(shapes and shapes.analysis.pairs))
        if shapes and space and space.grid.axes.kind == "bands":
            in_use = [band.formula for band in shapes.analysis.image.indices]
            unused = [name for name in shapes.possible_indices if name not in in_use]
            for box, weights in zip(self._band_boxes, space.grid.axes.weights):
                box.clear()
                for band in space.bands:
                    box.addItem(band.title, band.position + 1)
                for name in unused:
                    box.addItem(name.upper(), name)
                box.setCurrentIndex(int(weights.argmax()) if weights.any() else -1)
