"""Opens the algorithms' dialogs, and keeps them working until they are closed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from qgis.PyQt.QtWidgets import QDialog

# Half of such a dialog is Python. If that is collected, the window stays but Run does nothing.
_open: dict[int, QDialog] = {}


def open_algorithm(name: str, parameters: Mapping[str, Any]) -> None:
    from processing import createAlgorithmDialog

    dialog = createAlgorithmDialog(f"spectravox:{name}", dict(parameters))
    key = id(dialog)
    _open[key] = dialog
    # It deletes itself once it is closed and its run has ended.
    dialog.destroyed.connect(lambda: _open.pop(key))
    dialog.show()


def close_algorithms() -> None:
    """Before the provider goes, because Run would use it."""
    for dialog in list(_open.values()):
        dialog.close()
