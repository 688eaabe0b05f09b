"""Run by a bare QGIS desktop: the README's steps, with the mouse's actions."""

import os
import sys
import traceback

import pyplugin_installer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QDialog, QDockWidget, QLabel, QPushButton, QTreeWidget
from qgis.utils import iface


def wait_until(condition):
    while not condition():
        QTest.qWait(50)


def walk_through():
    window = iface.mainWindow()
    pyplugin_installer.instance().installFromZipFile(os.environ["SPECTRAVOX_ZIP"])
    window.findChild(QAction, "SpectravoxLoadSample").trigger()
    dock = window.findChild(QDockWidget, "SpectravoxDock")
    wait_until(lambda: dock.findChild(QTreeWidget, "SpectravoxPairs").topLevelItemCount() == 15)
    assert dock.panel.view3d.canvas is None

    dock.findChild(QPushButton, "get_packages").click()
    dialog = window.findChild(QDialog, "SpectravoxPackagesDialog")
    features, cancel = dialog.findChild(QTreeWidget), dialog.findChild(QPushButton, "cancel")
    assert features.topLevelItem(0).checkState(0) == Qt.CheckState.Checked
    dialog.findChild(QPushButton, "install").click()
    QTest.qWait(300)
    cancel.click()
    wait_until(cancel.isHidden)
    assert features.topLevelItem(0).text(2).endswith("MB")

    dialog.findChild(QPushButton, "install").click()
    wait_until(cancel.isHidden)
    assert features.topLevelItem(0).text(2) == "installed", dialog.findChild(
        QLabel, "status"
    ).text()
    wait_until(lambda: dock.panel.state.shapes.value and not dock.panel.state.tasks.busy.value)
    assert dock.panel.view3d.canvas is not None
    assert len(dock.panel.state.analysis.classes) == 6
    print("all went well")


def leave(*error):
    if error:
        traceback.print_exception(*error)
    sys.stdout.flush()
    os._exit(0)


def main():
    sys.stdout = sys.stderr = sys.__stdout__
    sys.excepthook = leave  # QGIS would show a dialog, and wait
    walk_through()
    leave()


QTimer.singleShot(0, main)
