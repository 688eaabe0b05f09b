"""A digest of everything that a function depends on, which is the same in another process."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import cached_property, partial
from pathlib import PurePath
from types import FunctionType, MethodType

import numpy as np

_PLAIN = (str, bytes, int, float, type(None), np.generic, np.dtype, PurePath, datetime, range, type)


class _Unknown(Exception):
    pass


def fingerprint(value: object) -> str | None:
    """None if it holds a closure, or anything else whose state cannot be seen."""
    digest = hashlib.sha256()
    try:
        for part in _parts(value):
            digest.update(len(part).to_bytes(8, "little") + part)
    except (_Unknown, RecursionError):
        return None
    return digest.hexdigest()


def _parts(value: object) -> Iterator[bytes]:
    kind = type(value)
    yield kind.__name__.encode()
    if isinstance(value, _PLAIN):
        yield repr(value).encode()
    elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
        yield from (repr((value.dtype, value.shape)).encode(), value.tobytes())
    elif isinstance(value, (list, tuple)):
        yield str(len(value)).encode()
        for each in value:
            yield from _parts(each)
    elif isinstance(value, (set, frozenset)):
        yield from _parts(sorted(value))
    elif isinstance(value, Mapping):
        yield from _parts(list(value.items()))
    elif isinstance(value, partial):
        yield from _parts((value.func, value.args, value.keywords))
    elif isinstance(value, MethodType):
        yield from _parts((value.__func__, value.__self__))
    elif isinstance(value, FunctionType) and "<" not in value.__qualname__:
        yield f"{value.__module__.rpartition('.')[2]}.{value.__qualname__}".encode()
    elif kind.__module__.partition(".")[0] == __name__.partition(".")[0]:
        is_cached = {n: isinstance(getattr(kind, n, 0), cached_property) for n in vars(value)}
        yield from _parts({name: own for name, own in vars(value).items() if not is_cached[name]})
    else:
        raise _Unknown
