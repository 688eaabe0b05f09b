"""Change events with no Qt in them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Event:
    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def listen(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def fire(self) -> None:
        for listener in self._listeners:
            listener()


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
