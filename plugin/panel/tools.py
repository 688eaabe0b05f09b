"""The toolbar over the views: which view, the lasso, and what to do with a selection."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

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
from ..state.instrument import Instrument
from ..state.marks import Lassoed
from .controls import add_tool, ask_path


class Tools(QToolBar):
    def __init__(self, instrument: Instrument, save_picture: Callable[[str], None]) -> None:
        super().__init__(iconSize=QSize(20, 20))
        self._instrument, self._explorer = instrument, instrument.explorer
        self._add_views()
        self.addSeparator()
        self._add_lasso()
        clear = partial(self._explorer.selection.set, None)
        self._clear = add_tool(
            self, "clear_selection", "mActionDeselectAll.svg", tr("Clear the selection"), clear
        )
        self._mask = add_tool(
            self,
            "save_mask",
            "mActionAddRasterLayer.svg",
            tr("Save the selection as a mask raster…"),
            self._save_mask,
        )
        self._rois = add_tool(
            self,
            "add_rois",
            "mActionCapturePolygon.svg",
            tr("Add the selection to the ROIs…"),
            self._add_rois,
        )
        self._share = QLabel(objectName="SpectravoxSelected", indent=4)
        self._share.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._share.setToolTip(tr("The selected share of the scene, going by a sample"))
        self.addWidget(self._share)

        def export() -> None:
            if path := ask_path(self, tr("Save the view"), tr("PNG images (*.png)"), "png"):
                save_picture(path)

        add_tool(
            self,
            "save_picture",
            "mActionSaveMapAsImage.svg",
            tr("Save the view as a picture…"),
            export,
        )
        instrument.marks.lassoed.watch(self._show_selection)

    def _add_views(self) -> None:
        hints = {
            "3d": (
                tr("3D"),
                tr(
                    "Drag to turn, scroll to zoom, "
                    "drag the middle button to pan, double-click to reset"
                ),
            ),
            "2d": (tr("2D"), tr("Each pair of axes. Drag to select")),
        }
        for view, (text, hint) in hints.items():
            action = add_tool(
                self, f"view_{view}", "", text, partial(self._explorer.change, view=view)
            )
            action.setToolTip(hint)
            action.setCheckable(True)
            self._explorer.settings.watch(
                partial(_tick, action, lambda settings: settings.view, view)
            )

    def _add_lasso(self) -> None:
        mode = self._instrument.lasso_mode
        modes = {
            "replace": tr("New selection"),
            "add": tr("Add (Shift)"),
            "subtract": tr("Subtract (Ctrl)"),
            "narrow": tr("Narrow (Shift+Ctrl)"),
        }
        hint = tr("Lasso pixels, and see them on the map. The right button still turns the view")
        lasso = add_tool(
            self,
            "lasso",
            "mActionSelectFreehand.svg",
            hint,
            lambda: mode.set("" if mode.value else "replace"),
        )
        lasso.setCheckable(True)
        menu = QMenu(self)
        for name, text in modes.items():
            entry = QAction(text, menu, checkable=True, objectName=f"lasso_{name}")
            entry.triggered.connect(
                lambda _, name=name: mode.set("" if mode.value == name else name)
            )
            mode.watch(partial(_tick, entry, str, name))
            menu.addAction(entry)
        button = self.widgetForAction(lasso)
        button.setMenu(menu)
        button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
        mode.watch(lambda current: lasso.setChecked(bool(current)))

    def _show_selection(self, lassoed: Lassoed | None) -> None:
        self._clear.setEnabled(lassoed is not None)
        self._mask.setEnabled(lassoed is not None)
        self._rois.setEnabled(lassoed is not None and self._instrument.exports.can_add_rois)
        percent = QLocale().toString(100 * lassoed.share, "f", 1) if lassoed else ""
        self._share.setText(percent and tr("{percent}% selected").format(percent=percent))

    def _save_mask(self) -> None:
        if path := ask_path(
            self, tr("Save the selection as a mask"), tr("GeoTIFF files (*.tif)"), "tif"
        ):
            self._instrument.exports.save_mask(path)

    def _add_rois(self) -> None:
        question = tr(
            "Up to {count} of the largest patches become polygons.\n"
            "Choose their class, or type a new one:"
        )
        name, accepted = QInputDialog.getItem(
            self,
            tr("Add the selection to the ROIs"),
            question.format(count=MAX_POLYGONS),
            [entry.name for entry in self._instrument.editor.classes.value],
        )
        if accepted and name.strip():
            self._instrument.exports.add_rois(name.strip())


def _tick(action: QAction, choice_in: Callable[[Any], str], own: str, state: object) -> None:
    action.setChecked(choice_in(state) == own)
