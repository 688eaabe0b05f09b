"""The questions that start a training layer or a class."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QInputDialog, QWidget

from ...algorithms.common.i18n import tr
from ..state.panel_state import PanelState
from .controls import ask_path


def ask_for_layer(parent: QWidget, state: PanelState) -> None:
    title, kinds = tr("New training layer"), tr("GeoPackages (*.gpkg)")
    if path := ask_path(parent, title, kinds, "gpkg", replaces=False, name=tr("training")):
        state.editor.new_layer(path)


def ask_for_class(parent: QWidget, state: PanelState) -> None:
    """Where there is no layer to hold it, it asks for one too. Then the brush is ready."""
    name, accepted = QInputDialog.getText(parent, tr("Add a class"), tr("Name, such as water:"))
    if not (accepted and name.strip()):
        return
    if not state.editor.can_edit:
        ask_for_layer(parent, state)
    if state.editor.can_edit:
        state.editor.add(name)
        if state.editor.can_draw and state.drawing.tool.value in ("", "eraser"):
            state.drawing.tool.set("brush")
