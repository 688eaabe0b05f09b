"""The keys. They are not shortcuts, so QGIS's own and any text field come first."""

from __future__ import annotations

from collections.abc import Callable
from string import ascii_uppercase

from qgis.PyQt.QtCore import QEvent, QObject, Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import QAbstractButton, QAction, QShortcut, QWidget

# The same key without Shift, on many keyboards.
_TWINS = {"/": "?", "=": "+", ",": "<", ".": ">"}
_HELD = Qt.KeyboardModifier
_COMMANDS = _HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier


def class_keys(window: QWidget) -> list[str]:
    """1 to 9, 0 and the letters, without those that are shortcuts in QGIS's window."""
    shortcuts = [each for action in window.findChildren(QAction) for each in action.shortcuts()]
    shortcuts += [each.key() for each in window.findChildren(QShortcut) if each.parent() is window]
    taken = {shortcut.toString() for shortcut in shortcuts}
    return [key for key in "1234567890" + ascii_uppercase if key not in taken]


class Keys(QObject):
    """Presses the button that shows a key, for the widgets whose events it filters."""

    def __init__(self, button_for: Callable[[str], QAbstractButton | None]) -> None:
        super().__init__()
        self._button_for = button_for

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.modifiers() & _COMMANDS or not 0 < event.key() < 128:
            return False
        key = chr(event.key())
        button = self._button_for(_TWINS.get(key, key))
        if button is None:
            return False
        # A held key may run through the points, but must not label them.
        if button.autoRepeat() or not event.isAutoRepeat():
            button.click()
        return True
