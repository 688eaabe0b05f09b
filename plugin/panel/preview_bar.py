"""The live preview, and the way on to a whole map."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsRasterLayer
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.clusterers import CLUSTERERS
from ...algorithms.core.models.methods import METHODS
from ..dialogs import open_algorithm
from ..state.map.preview import can_map
from ..state.panel_state import PanelState
from ..state.signals import watch_all
from .controls import check_box, combo_box
from .tables import RIGHT


def preview_bar(state: PanelState) -> QWidget:
    hint = tr("Classify the visible part of the map with all chosen bands, and keep it up to date")
    methods = {name: classifier.title() for name, classifier in METHODS.items()}
    classify = QPushButton(tr("Classify…"), objectName="classify")
    classify.setToolTip(tr("Open the algorithm for the whole image, with these settings"))
    classify.clicked.connect(lambda: _open_classify(state))
    preview = check_box(state, "preview", tr("Preview"), hint)
    hint = tr("Show in orange where the second likeliest class comes close to the first")
    uncertain = check_box(state, "uncertainty", tr("Uncertainty"), hint)
    where = QPushButton(tr("Where next?"), objectName="where_next")
    where.setToolTip(tr("Go to an uncertain place that is unlike the ROIs, and label it"))
    where.clicked.connect(state.uncertainty.suggest_next)
    count, text = QLabel(objectName="SpectravoxPlace"), tr("Place {number} of {total}")
    count.setAlignment(RIGHT)
    state.uncertainty.suggestion.watch(
        lambda shown: count.setText(text.format(**shown._asdict()) if shown else "")
    )

    def enable() -> None:
        for widget in (preview, classify, uncertain, where):
            widget.setEnabled(can_map(state.analysis, state.settings.value.method))

    watch_all(enable, state.shapes, state.settings)
    bar = QWidget()
    grid = QGridLayout(bar)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(2)
    grid.setColumnStretch(1, 1)
    for index, widget in enumerate(
        (uncertain, count, where, preview, combo_box(state, "method", methods), classify)
    ):
        grid.addWidget(widget, *divmod(index, 3))
    return bar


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
    if settings.method in CLUSTERERS:
        algorithm = "cluster"
    elif settings.class_layer_ids:
        parameters["TRAINING_LAYERS"] = list(settings.class_layer_ids)
    elif isinstance(state.layers.classes, QgsRasterLayer):
        parameters["TRAINING_RASTER"] = settings.classes_id
    else:
        parameters.update(TRAINING=settings.classes_id, FIELD=settings.field)
    open_algorithm(algorithm, parameters)
