"""The translation hook for the layers that cannot import Qt.

Class and band names that go into a file are never translated: later runs match on them.
"""

from __future__ import annotations

from collections.abc import Callable

CONTEXT = "Spectravox"

_translate: Callable[[str], str] = str


def install_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(message: str) -> str:
    """Translate a string literal. Fill in its {placeholders} afterwards, with `format`."""
    return _translate(message)
