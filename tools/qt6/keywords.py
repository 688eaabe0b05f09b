"""The keywords of Qt's constructors. They name properties and signals, which no stub lists."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

_MODULES = ("QtCore", "QtGui", "QtWidgets")
_PASSING_THEM_ON = {"plain_label": "QLabel"}


def unknown_keywords(path: Path) -> Iterator[str]:
    for name, call in _calls(ast.parse(path.read_bytes()), ""):
        if kind := _qt_class(_PASSING_THEM_ON.get(name, name)):
            for keyword in call.keywords:
                if keyword.arg and not _takes(kind, keyword.arg):
                    yield f'{path}:{call.lineno}: error: {name} takes no "{keyword.arg}"'


def _calls(node: ast.AST, base: str) -> Iterator[tuple[str, ast.Call]]:
    """Each with the name that it calls. `base` is that of the class around `node`."""
    if isinstance(node, ast.ClassDef):
        base = ast.unparse(node.bases[0]) if node.bases else ""
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        yield base if name == "super().__init__" else name, node
    for child in ast.iter_child_nodes(node):
        yield from _calls(child, base)


def _qt_class(name: str) -> Any:
    modules = (import_module(f"PyQt6.{module}") for module in _MODULES)
    found = next((getattr(module, name) for module in modules if hasattr(module, name)), None)
    return found if isinstance(found, type) else None


def _takes(kind: Any, keyword: str) -> bool:
    if f" {keyword}:" in kind.__doc__ or f"({keyword}:" in kind.__doc__:  # its signatures
        return True
    if not hasattr(kind, "staticMetaObject"):
        return False
    is_signal = type(getattr(kind, keyword, None)).__name__ == "pyqtSignal"
    return is_signal or kind.staticMetaObject.indexOfProperty(keyword) >= 0


if __name__ == "__main__":
    for file in sys.argv[1:]:
        sys.stdout.writelines(f"{finding}\n" for finding in unknown_keywords(Path(file)))
