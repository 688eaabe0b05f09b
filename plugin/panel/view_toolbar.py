"""The toolbar over the views: which view and axes, the lasso, and what to do with a selection."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.PyQt.QtCore import QLocale, QSize
from qgis.PyQt.QtWidgets import (
    QAction,
    QInputDialog,
    QLabel,
    QMenu,
    QSizePolicy,
    QToolBar,
    QToolButton,
)

from ...algorithms.common.i18n import tr
from ...algorithms.raster.featurespace.selection_map import MAX_POLYGONS
from ..state.panel_state import PanelState
from ..state.space.highlights import SelectedPixels
from .axes_picker import axes_box
from .controls import add_tool, ask_path


class ViewToolbar(QToolBar):
    def __init__(self, state: PanelState, save_picture: Callable[[str], None]) -> None:
        super().__init__(iconSize=QSize(18, 18))
        self._state = state
        hint = tr(
            "Drag to turn, scroll to zoom, drag the middle button to pan, double-click to reset"
        )
        self._add_view("3d", tr("3D"), hint)
        self._add_view("2d", tr("2D"), tr("Each pair of axes. Drag to select"))
        axes = axes_box(state)
        axes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        axes.setMaximumWidth(200)
        self.addWidget(axes)
        text = tr("Fit the axes to the ROIs as they are now")
        add_tool(self, "refit_axes", "mActionRefresh.svg", text, state.refit_axes)
        self._add_unexplored()
        self.addSeparator()
        self._add_lasso()
        tool, clear = partial(add_tool, self), partial(state.selection.set, None)
        text = tr("Clear the selection")
        self._clear = tool("clear_selection", "mActionDeselectAll.svg", text, clear)
        text = tr("Save the selection as a mask raster…")
        self._mask = tool("save_mask", "mActionAddRasterLayer.svg", text, self._save_mask)
        text = tr("Add the selection to the ROIs…")
        self._rois = tool("add_rois", "mActionCapturePolygon.svg", text, self._add_rois)
        self._share = QLabel(objectName="SpectravoxSelected", indent=4)
        self._share.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._share.setToolTip(tr("The selected share of the scene, going by a sample"))
        self.addWidget(self._share)

        def export() -> None:
            if path := ask_path(self, tr("Save the view"), tr("PNG images (*.png)"), "png"):
                save_picture(path)

        tool("save_picture", "mActionSaveMapAsImage.svg", tr("Save the view as a picture…"), export)
        state.highlights.selected.watch(self._show_selection)

    def _add_view(self, view: str, text: str, hint: str) -> None:
        action = add_tool(self, f"view_{view}", "", text, partial(self._state.change, view=view))
        action.setToolTip(hint)
        action.setCheckable(True)
        self._state.settings.watch(lambda settings: action.setChecked(settings.view == view))

    def _add_unexplored(self) -> None:
        def toggle() -> None:
            self._state.change(show_unexplored=action.isChecked())

        text = tr("Light the parts of the scene that no ROI covers")
        action = add_tool(self, "show_unexplored", "unexplored", text, toggle)
        action.setCheckable(True)
        self._state.settings.watch(lambda settings: action.setChecked(settings.show_unexplored))

    def _add_mode(self, menu: QMenu, name: str, text: str) -> None:
        mode = self._state.lasso_mode
        entry = QAction(text, menu, checkable=True, objectName=f"lasso_{name}")
        entry.triggered.connect(lambda: mode.set("" if mode.value == name else name))
        mode.watch(lambda current: entry.setChecked(current == name))
        menu.addAction(entry)

    def _add_lasso(self) -> None:
        mode = self._state.lasso_mode
        hint = tr("Lasso pixels, and see them on the map. The right button still turns the view")
        icon = "mActionSelectFreehand.svg"
        lasso = add_tool(
            self, "lasso", icon, hint, lambda: mode.set("" if mode.value else "replace")
        )
        lasso.setCheckable(True)
        menu = QMenu(self)
        self._add_mode(menu, "replace", tr("New selection"))
        self._add_mode(menu, "add", tr("Add (Shift)"))
        self._add_mode(menu, "subtract", tr("Subtract (Ctrl)"))
        self._add_mode(menu, "narrow", tr("Narrow (Shift+Ctrl)"))
        button = self.widgetForAction(lasso)
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        mode.watch(lambda current: lasso.setChecked(bool(current)))

    def _show_selection(self, selected: SelectedPixels | None) -> None:
        self._clear.setVisible(selected is not None)
        self._mask.setVisible(selected is not None)
        self._rois.setVisible(selected is not None and self._state.exports.can_add_rois)
        percent = QLocale().toString(100 * selected.share, "f", 1) if selected else ""
        self._share.setText(percent and tr("{percent}% selected").format(percent=percent))

    def _save_mask(self) -> None:
        if path := ask_path(
            self, tr("Save the selection as a mask"), tr("GeoTIFF files (*.tif)"), "tif"
        ):
            self._state.exports.save_mask(path)

    def _add_rois(self) -> None:
        question = tr(
            "Up to {count} of the largest patches become polygons.\n"
            "Choose their class, or type a new one:"
        )
        name, accepted = QInputDialog.getItem(
            self,
            tr("Add the selection to the ROIs"),
            question.format(count=MAX_POLYGONS),
            [entry.name for entry in self._state.editor.classes.value],
        )
        if accepted and name.strip():
            self._state.exports.add_rois(name.strip())
