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

from ..common.errors import Cancelled
from ..common.i18n import tr
from .gdal_version import refuse_old_gdal

_MODULES = gdal, ogr, osr
_lock = threading.RLock()  # a generator that is collected may leave while its thread enters
_turned_on: list[ModuleType] = []
_users = 0
_lapses = 0  # how often they were found off while in use


@contextmanager
def shared_exceptions(is_quiet: bool) -> Iterator[None]:
    """If `is_quiet`, warnings are not printed, but a failure on an array loses its message.

    A handler in Python could keep both, but breaks on a message that is not UTF-8.
    """
    refuse_old_gdal()
    lapses = _enter()
    if is_quiet:
        gdal.PushErrorHandler("CPLQuietErrorHandler")
    is_cancelled = False
    try:
        yield
    except (Cancelled, GeneratorExit, KeyboardInterrupt):
        is_cancelled = True
        raise
    finally:
        if is_quiet:
            gdal.PopErrorHandler()
        # A failure may then have passed as a result, or as a None that raised something else.
        if _leave() != lapses and not is_cancelled:
            raise RuntimeError(tr("another plugin turned off GDAL's exceptions: run again"))


def _enter() -> int:
    global _users
    with _lock:
        _turn_on()
        _users += 1
        return _lapses


def _leave() -> int:
    global _users
    with _lock:
        _turn_on()
        _users -= 1
        while _turned_on and not _users:
            # GDAL insists on the reverse order, and refuses if others have come between.
            with suppress(RuntimeError):
                _turned_on.pop().DontUseExceptions()
        return _lapses


def _turn_on() -> None:
    global _lapses
    for module in _MODULES:
        if not module.GetUseExceptions():
            module.UseExceptions()
            _turned_on.append(module)
            if _users:
                _lapses += 1
