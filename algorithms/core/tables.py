"""A table of results, as plain values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple


class Table(NamedTuple):
    columns: Mapping[str, type]  # str, int or float. The names are not translated
    rows: Iterable[Sequence[Any]]  # None or NaN where a value is undefined
