"""PyQt6, in a folder of its own, since vispy and Matplotlib would prefer it to QGIS's PyQt5."""

from __future__ import annotations

import os
import sys
import tempfile
from pathlib import Path

from ..environment import CACHE, run

_VERSION = "6.12.2"  # pinned, because its stubs change form


def pyqt6_folder() -> Path:
    """Installs it, if need be."""
    folder = CACHE / f"pyqt-{_VERSION}-{sys.implementation.cache_tag}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            pip = "-m pip install -qq --root-user-action=ignore --target"
            run(sys.executable, *pip.split(), Path(scratch, "new"), f"PyQt6=={_VERSION}")
            Path(scratch, "new").rename(folder)
    return folder


def with_pyqt6() -> dict[str, str]:
    """For a child process. The libraries that Qt's wheels lack are those of QGIS's own Qt."""
    path = os.pathsep.join([os.environ["PYTHONPATH"], str(pyqt6_folder())])
    return {**os.environ, "PYTHONPATH": path, "LD_LIBRARY_PATH": f"{sys.prefix}/lib"}
