"""Remembers the last result of each stage of a computation."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class StageCache:
    """For one thread. A stage that is cancelled or fails keeps its earlier result."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[object, Any]] = {}

    def run(self, name: str, key: object, compute: Callable[[], T], again: bool = False) -> T:
        """`key` stands for all that the result depends on."""
        if again or not self.holds(name, key):
            self._last[name] = key, compute()
        result: T = self._last[name][1]
        return result

    def holds(self, name: str, key: object) -> bool:
        return name in self._last and self._last[name][0] == key

    def clear(self) -> None:
        self._last.clear()
