"""Stubs of QGIS on Qt 6: PyQt6's own, with those of the installed QGIS moved onto them."""

from __future__ import annotations

import re
from importlib.util import find_spec
from pathlib import Path

# As in QGIS's python/PyQt/PyQt/*.py.in, which adds nothing else that Qt 6 has moved.
_ADDED = {
    "QtCore": "",
    "QtGui": "",
    "QtNetwork": "",
    "QtWidgets": "from PyQt6.QtGui import QAction as QAction, QShortcut as QShortcut\n",
    "QtXml": "",
}
# PyQt hands these out as their subclasses, which a stub cannot know.
_DOWNCAST = "QLayout|QWidget|QgsMapLayer|QgsRasterRenderer"


def write_stubs(pyqt6: Path, folder: Path) -> None:
    files = {"PyQt6/__init__": "", "qgis/__init__": "", "PyQt6/sip": _read(pyqt6 / "PyQt6/sip")}
    files["qgis/PyQt/__init__"] = "from PyQt6 import sip as sip\n"
    for name, added in _ADDED.items():
        files[f"PyQt6/{name}"] = _loosened(_read(pyqt6 / "PyQt6" / name))
        files[f"qgis/PyQt/{name}"] = f"from PyQt6.{name} import *\n{added}"
    qgis = find_spec("qgis")
    for name in ("core", "gui"):
        text = _read(Path(str(qgis and qgis.origin)).with_name(f"_{name}"))
        # Before Python 3.13, mypy does not know the decorator by its name in `warnings`.
        text = text.replace("from warnings import", "from typing_extensions import")
        files[f"qgis/_{name}"] = _loosened(text.replace("PyQt5", "PyQt6"))
        # The stubs lack the exceptions, and what QGIS adds in Python.
        files[f"qgis/{name}"] = f"from qgis._{name} import *\ndef __getattr__(name: str): ...\n"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.pyi").write_text(f"# mypy: ignore-errors\n{text}", encoding="utf-8")


def _read(stem: Path) -> str:
    return stem.with_suffix(".pyi").read_text(encoding="utf-8")


def _loosened(text: str) -> str:
    """Constructors also take properties and signals, which `keywords.py` checks."""
    text = re.sub(r"(def __init__\(self.*)\) -> None", r"\1, **_properties) -> None", text)
    returned = rf"(?:typing\.Optional\[)?'?(?:\w+\.)?(?:{_DOWNCAST})'?(?:\]| \| None)?"
    return re.sub(rf"\) -> {returned}:", ") -> typing.Any:", text) + "\nimport typing\n"
