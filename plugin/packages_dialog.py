"""“Manage packages”: what each feature needs, and a button that installs it."""

from __future__ import annotations

import sys

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
)
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QProgressBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ..algorithms.common.i18n import tr
from ..algorithms.common.packages import PACKAGES
from ..algorithms.packages.features import features, megabytes
from .panel.controls import plain_label
from .panel.tables import rows_of


class _Feedback(QgsProcessingFeedback):
    said = pyqtSignal(str)

    def pushInfo(self, info: str | None) -> None:
        self.said.emit(info)

    def reportError(self, error: str | None, fatalError: bool = False) -> None:  # noqa: N803
        self.said.emit(error)


class PackagesDialog(QDialog):
    installed = pyqtSignal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, objectName="SpectravoxPackagesDialog")
        self.setWindowTitle(tr("Spectravox packages"))
        self._running: tuple[QgsProcessingAlgRunnerTask, QgsProcessingContext, _Feedback] | None
        self._running = None
        introduction, self._status = plain_label(), plain_label(objectName="status")
        introduction.setText(
            tr(
                "The default method and most others need nothing more. Tick the features "
                "that you want. Their packages go into a private folder of your profile, and "
                "nothing of QGIS's own is changed."
            )
        )

        self._list = QTreeWidget(rootIsDecorated=False)
        self._list.setHeaderLabels([tr("What for"), tr("Needs"), tr("To install")])
        self._list.itemChanged.connect(lambda *_: self._update_controls())
        self._gpu = QCheckBox(tr("Take torch for NVIDIA graphics cards, which needs 5 GB more"))
        self._progress = QProgressBar()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        roles = QDialogButtonBox.ButtonRole
        buttons.rejected.connect(self.close)
        self._install = buttons.addButton("", roles.ActionRole)
        self._install.setObjectName("install")
        self._install.setDefault(True)
        self._install.clicked.connect(lambda: self._start(PACKAGES=",".join(self._chosen())))
        self._repair = buttons.addButton(tr("Repair"), roles.ResetRole)
        self._repair.setObjectName("repair")
        self._repair.setAutoDefault(False)
        self._repair.setToolTip(tr("Find the packages that fail to load, and fetch new copies"))
        self._repair.clicked.connect(lambda: self._start(PACKAGES="all", REPAIR=True))
        self._stop = buttons.addButton(tr("Cancel"), roles.ActionRole)
        self._stop.setObjectName("cancel")
        self._stop.clicked.connect(self._cancel)
        layout = QVBoxLayout(self)
        for widget in (introduction, self._list, self._gpu, self._status, self._progress, buttons):
            layout.addWidget(widget)
        self._fill()
        self.resize(self._list.header().length() + 60, 400)

    def shut_down(self) -> None:
        if self._running:
            self._running[0].executed.disconnect()
            self._cancel()
            self._running[0].waitForFinished()
        self.deleteLater()

    def tick(self, module: str) -> None:
        """The features that lack it."""
        for item in rows_of(self._list):
            if module in (item.data(0, Qt.ItemDataRole.UserRole) or ()):
                item.setCheckState(0, Qt.CheckState.Checked)

    def _fill(self) -> None:
        self._list.clear()
        for feature in features():
            needs, missing = ", ".join(PACKAGES[name] for name in feature.modules), feature.missing
            size = tr("about {size} MB").format(size=megabytes(missing))
            item = QTreeWidgetItem([feature.title, needs, size if missing else tr("installed")])
            if missing:
                item.setCheckState(0, Qt.CheckState.Unchecked)
                item.setData(0, Qt.ItemDataRole.UserRole, missing)
            else:
                item.setIcon(0, QgsApplication.getThemeIcon("mIconSuccess.svg"))
            self._list.addTopLevelItem(item)
        for column in range(self._list.columnCount()):
            self._list.setColumnWidth(column, self._list.sizeHintForColumn(column) + 20)
        self._update_controls()

    def _chosen(self) -> list[str]:
        ticked = (i for i in rows_of(self._list) if i.checkState(0) == Qt.CheckState.Checked)
        return sorted({name for item in ticked for name in item.data(0, Qt.ItemDataRole.UserRole)})

    def _update_controls(self) -> None:
        chosen, is_running = self._chosen(), self._running is not None
        with_size = tr("Install about {size} MB").format(size=megabytes(chosen))
        self._install.setText(with_size if chosen else tr("Install"))
        self._install.setEnabled(bool(chosen) and not is_running)
        self._gpu.setVisible("torch" in chosen and sys.platform == "linux")
        self._repair.setEnabled(not is_running)
        self._list.setEnabled(not is_running)
        self._progress.setVisible(is_running)
        self._stop.setVisible(is_running)

    def _start(self, **parameters: object) -> None:
        algorithm = QgsApplication.processingRegistry().algorithmById("spectravox:installpackages")
        parameters["GPU"] = self._gpu.isChecked()
        context, feedback = QgsProcessingContext(), _Feedback()
        feedback.said.connect(self._status.setText)
        task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
        task.progressChanged.connect(lambda percent: self._progress.setValue(round(percent)))
        task.executed.connect(self._finish)
        self._running = task, context, feedback
        self._progress.setValue(0)
        self._update_controls()
        QgsApplication.taskManager().addTask(task)

    def _cancel(self) -> None:
        if self._running:
            self._running[0].cancel()

    def _finish(self, succeeded: bool) -> None:
        self._running = None
        if succeeded:
            self._fill()
            self.installed.emit()
        self._update_controls()
