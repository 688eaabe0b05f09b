"""Whether code that has a compiled twin should use it. It does not, unless a job says so."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .packages import is_available

_uses_twins = ContextVar("uses_twins", default=False)
_loading = threading.Lock()  # every worker comes to its first twin at once


@contextmanager
def compiled_twins(wanted: bool) -> Iterator[None]:
    """Holds for the calling thread alone, so enter it in the function that a worker runs."""
    token = _uses_twins.set(wanted)
    try:
        yield
    finally:
        _uses_twins.reset(token)


def uses_compiled_twins() -> bool:
    """Ask only where a twin would run, because the first yes loads numba."""
    if not _uses_twins.get():
        return False
    with _loading:
        return is_available("numba")
