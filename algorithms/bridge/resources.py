"""The files that ship with the plugin: its icon and its translations."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator
from qgis.PyQt.QtGui import QIcon

from ..core.i18n import CONTEXT, install_translator

_ROOT = Path(__file__).parents[2]


def plugin_icon() -> QIcon:
    return QIcon(str(_ROOT / "icon.svg"))


def load_translation(folder: Path = _ROOT / "i18n") -> QTranslator:
    """Route `tr` through Qt, in QGIS's language. It lasts as long as the result is kept."""
    translator = QTranslator()
    if translator.load(QLocale(QgsApplication.locale()), "spectravox", "_", str(folder)):
        QCoreApplication.installTranslator(translator)
    # As bytes, because PyQt refuses source texts that are not ASCII.
    install_translator(lambda message: QCoreApplication.translate(CONTEXT, message.encode()))
    return translator
