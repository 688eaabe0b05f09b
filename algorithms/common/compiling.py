"""Whether code that has a compiled twin should use it. It does not, unless a job says so."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_uses_twins = ContextVar("uses_twins", default=False)


@contextmanager
def compiled_twins(wanted: bool) -> Iterator[None]:
    """Holds for the calling thread alone, so enter it in the function that a worker runs."""
    token = _uses_twins.set(wanted)
    try:
        yield
    finally:
        _uses_twins.reset(token)


def uses_compiled_twins() -> bool:
    return _uses_twins.get()
