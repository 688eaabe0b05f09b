"""Observable values, and connections to Qt's signals."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from qgis.PyQt.QtCore import QMetaObject, QObject, pyqtBoundSignal

T = TypeVar("T")


class Observable(Generic[T]):
    """A value that tells its watchers when it is replaced."""

    def __init__(self, value: T) -> None:
        self._value = value
        self._watchers: list[Callable[[T], object]] = []

    @property
    def value(self) -> T:
        return self._value

    def set(self, value: T) -> None:
        if value is not self._value:
            self._value = value
            for watcher in list(self._watchers):
                watcher(self._value)

    def watch(self, watcher: Callable[[T], object]) -> Callable[[], None]:
        """Call `watcher` now and after each change. Returns the function that ends this."""
        self._watchers.append(watcher)
        watcher(self._value)
        return lambda: self._watchers.remove(watcher)


def watch_all(watcher: Callable[[], object], *observables: Observable[Any]) -> None:
    for observable in observables:
        observable.watch(lambda _: watcher())


class Connections:
    """QGIS's objects outlive the plugin, so nothing of ours may stay connected to them."""

    def __init__(self) -> None:
        self._made: list[QMetaObject.Connection] = []

    def add(self, slot: Callable[..., Any], *signals: pyqtBoundSignal) -> None:
        self._made += [signal.connect(slot) for signal in signals]

    def clear(self) -> None:
        while self._made:
            QObject.disconnect(self._made.pop())  # harmless if the sender is gone
