"""Stacks band files into one image, and adds that to the project."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from qgis.core import QgsRasterLayer
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from ...algorithms.bridge.rasters import layer_file
from ...algorithms.common.i18n import tr
from ...algorithms.raster.products.band_stack import in_band_order, is_ancillary
from ..state.layer_detection import is_result
from ..state.panel_state import PanelState
from .controls import plain_label

_PATH = Qt.ItemDataRole.UserRole


def stack_bands(parent: QWidget, state: PanelState) -> None:
    layers = [
        each for each in state.project.mapLayers().values() if isinstance(each, QgsRasterLayer)
    ]
    files = (layer_file(each) for each in layers if each.bandCount() == 1 and not is_result(each))
    dialog = StackDialog(parent, [path for path in files if Path(path).is_file()])
    if dialog.exec():
        state.stacks.add(dialog.paths, dialog.output)
    dialog.deleteLater()


class StackDialog(QDialog):
    def __init__(self, parent: QWidget, paths: list[str]) -> None:
        super().__init__(parent, windowTitle=tr("Stack band files"))
        self._list = QListWidget(dragDropMode=QListWidget.DragDropMode.InternalMove)
        self._file = QgsFileWidget()
        self._file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self._file.setFilter(tr("Virtual rasters (*.vrt)"))
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(
            kinds.Ok | kinds.Cancel, accepted=self.accept, rejected=self.reject
        )
        more = buttons.addButton(tr("Add files…"), QDialogButtonBox.ButtonRole.ResetRole)
        more.clicked.connect(lambda: self._add(QFileDialog.getOpenFileNames(self)[0]))
        self._ok = buttons.button(kinds.Ok)
        hint = tr("Tick the bands, and drag them into order. The stack only points to their files.")
        form = QFormLayout(self)
        form.addRow(plain_label(text=hint))
        form.addRow(self._list)
        form.addRow(tr("Save as"), self._file)
        form.addRow(buttons)
        self._list.itemChanged.connect(self._enable)
        self._file.fileChanged.connect(self._enable)
        self._add(paths)
        self.resize(520, 380)

    @property
    def paths(self) -> list[str]:
        items = map(self._list.item, range(self._list.count()))
        return [item.data(_PATH) for item in items if item.checkState() == Qt.CheckState.Checked]

    @property
    def output(self) -> str:
        return str(self._file.filePath())

    def _add(self, paths: list[str]) -> None:
        for path in in_band_order(list(set(paths) - set(self.paths))):
            item = QListWidgetItem(Path(path).name)
            item.setData(_PATH, path)
            item.setCheckState(
                Qt.CheckState.Unchecked if is_ancillary(path) else Qt.CheckState.Checked
            )
            self._list.addItem(item)
        if paths and not self.output:
            names = (Path(paths[0]).with_name(f"stack{number or ''}.vrt") for number in count())
            self._file.setFilePath(str(next(name for name in names if not name.exists())))
        self._enable()

    def _enable(self, *_: object) -> None:
        self._ok.setEnabled(len(self.paths) > 1 and bool(self.output))
