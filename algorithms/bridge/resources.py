"""The plugin's own files: its icons, its translations, and its folder in the profile."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator
from qgis.PyQt.QtGui import QIcon

from ..common.i18n import CONTEXT, install_translator
from ..packages.folder import folder_under

_ROOT = Path(__file__).parents[2]


def icon_path(name: str) -> str:
    """Each group of algorithms has one, under its id."""
    return str(_ROOT / "icons" / f"{name}.svg")


def icon(name: str) -> QIcon:
    return QIcon(icon_path(name))


def profile_folder() -> Path:
    return Path(QgsApplication.qgisSettingsDirPath(), "spectravox")


def packages_folder() -> Path:
    return folder_under(profile_folder() / "packages")


def load_translation(folder: Path = _ROOT / "i18n") -> QTranslator:
    """Route `tr` through Qt, in QGIS's language. It lasts as long as the result is kept."""
    translator = QTranslator()
    if translator.load(QLocale(QgsApplication.locale()), "spectravox", "_", str(folder)):
        QCoreApplication.installTranslator(translator)
    # As bytes, because PyQt refuses source texts that are not ASCII.
    install_translator(lambda message: QCoreApplication.translate(CONTEXT, message.encode()))
    return translator
