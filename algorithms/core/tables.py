"""Tables and layers of results, as plain values."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from .classes.legend import LandClass


class Table:
    """`pandas.DataFrame(table.records())` makes a data frame of it."""

    sizes: Mapping[str, tuple[int, int]] = {}  # the width and precision of copied fields

    def __init__(self, columns: Mapping[str, type], rows: Iterable[Sequence[Any]]) -> None:
        self.columns = columns  # with their types. The names are not translated
        self._rows = rows

    @cached_property
    def rows(self) -> list[tuple[Any, ...]]:
        """With None where a value is undefined."""
        return [tuple(map(plain, row)) for row in self._rows]

    def records(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row)) for row in self.rows]

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "rows": self.rows, "_rows": ()}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self.rows)} rows: {', '.join(self.columns)}>"


class Layer(Table):
    """A table with a geometry for each row. Its records have that under "geometry", as WKB."""

    is_plain = False  # see `of_plain`

    def __init__(
        self,
        columns: Mapping[str, type],
        features: Iterable[tuple[bytes, Sequence[Any]]],
        geometry_type: int,
        crs: str,
        classes: Sequence[LandClass] = (),
    ) -> None:
        listed = list(features)
        super().__init__(columns, [values for _, values in listed])
        self.geometries = [wkb for wkb, _ in listed]  # empty where there is none
        self.geometry_type, self.crs = geometry_type, crs  # as in ISO WKB, and as WKT
        self.classes = classes  # that its features may be labelled with

    @classmethod
    def of_plain(
        cls,
        columns: Mapping[str, type],
        geometries: list[bytes],
        rows: list[tuple[Any, ...]],
        *details: Any,
    ) -> Layer:
        """For very many features, of Python's own types. None lacks anything but a float."""
        layer = cls(columns, (), *details)
        layer.geometries, layer.rows, layer.is_plain = geometries, rows, True
        return layer

    def records(self) -> list[dict[str, Any]]:
        shapes = (wkb or None for wkb in self.geometries)
        return [{**record, "geometry": wkb} for record, wkb in zip(super().records(), shapes)]


def plain(value: Any) -> Any:
    """No NumPy type, and None for what is undefined."""
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and math.isnan(value) else value
