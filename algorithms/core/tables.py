"""Tables and layers of results, as plain values."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from .classes.legend import LandClass

Batch = tuple[list[bytes], list[tuple[Any, ...]]]  # geometries, and their rows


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

    def batches(self) -> Iterator[Batch]:
        """For writing."""
        yield [b""] * len(self.rows), self.rows

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "rows": self.rows, "_rows": ()}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self.rows)} rows: {', '.join(self.columns)}>"


class Layer(Table):
    """A table with a geometry for each row. Its records have that under "geometry", as WKB."""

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

    def batches(self) -> Iterator[Batch]:
        yield self.geometries, self.rows

    def records(self) -> list[dict[str, Any]]:
        shapes = (wkb or None for wkb in self.geometries)
        return [{**record, "geometry": wkb} for record, wkb in zip(super().records(), shapes)]


class StreamedLayer(Layer):
    """It is written while later features are still being made, and holds those seen so far.

    Each has a geometry, and values of Python's own types, of which only floats may be None.
    """

    is_kept = True  # or else a feature is forgotten once it is written

    def __init__(self, columns: Mapping[str, type], coming: Iterator[Batch], *details: Any) -> None:
        super().__init__(columns, (), *details)
        self._coming = coming

    def batches(self) -> Iterator[Batch]:
        for geometries, rows in self._coming:
            if self.is_kept:
                self.geometries += geometries
                self.rows += rows
            yield geometries, rows

    def finish(self) -> None:
        """Takes the features that no writer has asked for."""
        for _ in self.batches():
            pass
        self._coming = iter(())


def plain(value: Any) -> Any:
    """No NumPy type, and None for what is undefined."""
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and math.isnan(value) else value
