"""The live preview, and the way on to a whole map."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsRasterLayer
from qgis.PyQt.QtWidgets import QPushButton, QWidget

from ...algorithms.core.classifiers import CLASSIFIERS
from ...algorithms.core.i18n import tr
from ..state.explorer import Explorer
from .controls import check_box, combo_box, row


def preview_bar(explorer: Explorer) -> QWidget:
    hint = tr("Classify the visible part of the map with all chosen bands, and keep it up to date")
    methods = {name: classifier.title() for name, classifier in CLASSIFIERS.items()}
    classify = QPushButton(tr("Classify…"), objectName="classify")
    classify.setToolTip(tr("Open “Classify an image” with these settings"))
    classify.clicked.connect(lambda: _open_classify(explorer))
    bar = row(
        check_box(explorer, "preview", tr("Preview"), hint),
        combo_box(explorer, "method", methods),
        classify,
        stretch=1,
    )
    explorer.picture.watch(lambda picture: bar.setEnabled(bool(picture and picture.analysis.pairs)))
    return bar


def _open_classify(explorer: Explorer) -> None:
    from processing import createAlgorithmDialog

    settings = explorer.settings.value
    parameters: dict[str, Any] = {
        "INPUT": settings.raster_id,
        "BANDS": list(settings.bands),
        "METHOD": settings.method,
    }
    if isinstance(explorer.layers.classes, QgsRasterLayer):
        parameters["TRAINING_RASTER"] = settings.classes_id
    else:
        parameters.update(TRAINING=settings.classes_id, FIELD=settings.field)
    createAlgorithmDialog("spectravox:classify", parameters).show()
