"""The live preview, and the way on to a whole map."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsRasterLayer
from qgis.PyQt.QtWidgets import QPushButton, QWidget

from ...algorithms.core.clusterers import CLUSTERERS
from ...algorithms.core.i18n import tr
from ...algorithms.core.methods import METHODS
from ..state.explorer import Explorer
from ..state.overlay import can_map
from .controls import check_box, combo_box, row


def preview_bar(explorer: Explorer) -> QWidget:
    hint = tr("Classify the visible part of the map with all chosen bands, and keep it up to date")
    methods = {name: classifier.title() for name, classifier in METHODS.items()}
    classify = QPushButton(tr("Classify…"), objectName="classify")
    classify.setToolTip(tr("Open the algorithm for the whole image, with these settings"))
    classify.clicked.connect(lambda: _open_classify(explorer))
    preview = check_box(explorer, "preview", tr("Preview"), hint)

    def enable(_: object) -> None:
        for widget in (preview, classify):
            widget.setEnabled(can_map(explorer.analysis, explorer.settings.value.method))

    explorer.picture.watch(enable)
    explorer.settings.watch(enable)
    return row(preview, combo_box(explorer, "method", methods), classify, stretch=1)


def _open_classify(explorer: Explorer) -> None:
    from processing import createAlgorithmDialog

    settings = explorer.settings.value
    parameters: dict[str, Any] = {
        "INPUT": settings.raster_id,
        "BANDS": list(settings.bands),
        "METHOD": settings.method,
    }
    algorithm = "classify"
    if settings.method in CLUSTERERS:
        algorithm = "cluster"
    elif isinstance(explorer.layers.classes, QgsRasterLayer):
        parameters["TRAINING_RASTER"] = settings.classes_id
    else:
        parameters.update(TRAINING=settings.classes_id, FIELD=settings.field)
    createAlgorithmDialog(f"spectravox:{algorithm}", parameters).show()
