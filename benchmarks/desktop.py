"""For the scripts that the QGIS desktop runs."""

import os
import sys
import time
import traceback

from qgis.PyQt.QtCore import QEventLoop, QTimer


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def time_until(action, has_answered, widget):
    start = time.perf_counter()
    action()
    while not has_answered():
        wait(1)
    widget().repaint()
    return time.perf_counter() - start


def run_and_quit(measure):
    def main():
        sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
        try:
            measure()
        except Exception:  # noqa: BLE001 - QGIS would show it in a dialog, and wait
            traceback.print_exc()
            os._exit(1)
        os._exit(0)

    QTimer.singleShot(0, main)
