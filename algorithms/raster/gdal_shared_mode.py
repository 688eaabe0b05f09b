"""Exceptions in a GDAL before 3.8, which can turn them on only for the whole process.

They are on while any of our threads needs them, and the last to leave puts back what it found.
Only `gdal_calls.py` uses this.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType

from osgeo import gdal, ogr, osr

from .gdal_version import refuse_old_gdal

_MODULES = gdal, ogr, osr
_lock = threading.RLock()  # a generator that is collected may leave while its thread enters
_turned_on: list[ModuleType] = []
_users = 0


@contextmanager
def shared_exceptions() -> Iterator[list[str]]:
    """Yields this thread's failures so far, whether or not they were raised."""
    refuse_old_gdal()
    failures: list[str] = []

    def record(level: int, _number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    # In this order, or GDAL would keep the address of `record` with the process's handler.
    with _exceptions_on():
        gdal.PushErrorHandler(record)
        try:
            yield failures
        except RuntimeError as error:
            if failures and not str(error):  # reading and writing arrays lose their message
                raise RuntimeError(failures[-1]) from None
            raise
        except (AttributeError, TypeError, ValueError):  # of the None that a failure returned
            _raise_if_unraised(failures)
            raise
        else:
            _raise_if_unraised(failures)
        finally:
            gdal.PopErrorHandler()


def _raise_if_unraised(failures: list[str]) -> None:
    """Another plugin may have turned exceptions off meanwhile."""
    if failures and not all(module.GetUseExceptions() for module in _MODULES):
        raise RuntimeError(failures[0]) from None


@contextmanager
def _exceptions_on() -> Iterator[None]:
    global _users
    with _lock:
        _users += 1
        for module in _MODULES:
            if not module.GetUseExceptions():
                module.UseExceptions()
                _turned_on.append(module)
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            while _turned_on and not _users:
                # GDAL insists on the reverse order, and refuses if others have come between.
                with suppress(RuntimeError):
                    _turned_on.pop().DontUseExceptions()
