"""Given to `qgis --code`: runs pytest inside the desktop, then ends it."""

import faulthandler
import json
import os
import sys

import pytest
from qgis.PyQt.QtCore import QTimer


def main():
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    faulthandler.enable()
    status = pytest.main(
        [
            "-v",
            "--capture=sys",
            "-p",
            "no:cacheprovider",
            *json.loads(os.environ["SPECTRAVOX_PYTEST"]),
        ]
    )
    sys.stdout.flush()
    os._exit(status)


QTimer.singleShot(0, main)
