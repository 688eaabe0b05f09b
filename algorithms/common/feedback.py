"""How long work reports progress, logs and learns that it should stop."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from .errors import Cancelled
from .redaction import without_secrets

T = TypeVar("T")


class Feedback:
    """Silent and never cancelled. Hosts override what they can show."""

    def info(self, message: str) -> None:
        pass

    def warn(self, message: str) -> None:
        pass

    def progress(self, fraction: float) -> None:
        pass

    def is_cancelled(self) -> bool:
        return False

    def warnings_so_far(self) -> list[str]:
        """For a report, which is read without the log."""
        return []

    def warn_if_any(self, message: str, **value: object) -> None:
        """Of the count or the names for the message's one placeholder, unless 0 or empty."""
        if any(value.values()):
            self.warn(message.format(**value))

    def tell(self, messages: Iterable[str]) -> None:
        for message in messages:
            self.info(message)

    def stop_if_cancelled(self) -> None:
        if self.is_cancelled():
            raise Cancelled

    def each(self, items: Iterable[T]) -> Iterator[T]:
        """For a loop that can be cancelled before each item."""
        for item in items:
            self.stop_if_cancelled()
            yield item

    def part(self, start: float, end: float) -> Feedback:
        """Feedback for a step that takes this stretch of the progress bar."""
        return _Part(self, start, end, logs=True)

    def muted(self) -> Feedback:
        """Feedback for a helper pass: it can be cancelled, but neither logs nor moves the bar."""
        return _Part(self, 0, 0, logs=False)


class Log(Feedback):
    """Hands messages to a host without their secrets, and keeps the warnings."""

    def __init__(self, info: Callable[[str], None], warn: Callable[[str], None]) -> None:
        self._info, self._warn = info, warn
        self._warnings: list[str] = []

    def info(self, message: str) -> None:
        self._info(without_secrets(message))

    def warn(self, message: str) -> None:
        self._warnings.append(without_secrets(message))
        self._warn(self._warnings[-1])

    def warnings_so_far(self) -> list[str]:
        return self._warnings


class _Part(Feedback):
    def __init__(self, whole: Feedback, start: float, end: float, logs: bool) -> None:
        self._whole, self._start, self._end, self._logs = whole, start, end, logs

    def info(self, message: str) -> None:
        if self._logs:
            self._whole.info(message)

    def warn(self, message: str) -> None:
        if self._logs:
            self._whole.warn(message)

    def progress(self, fraction: float) -> None:
        if self._end > self._start:
            self._whole.progress(self._start + fraction * (self._end - self._start))

    def is_cancelled(self) -> bool:
        return self._whole.is_cancelled()
