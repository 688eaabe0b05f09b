"""Sets of raster values, such as nodata or the values that a mask keeps."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

import numpy as np

from ..common.errors import UserError
from ..common.i18n import tr

_NUMBER = r"-?(?:\d+(?:\.\d+)?|\.\d+)"
_ITEM = re.compile(rf"({_NUMBER})(?:(?:-|\.\.)({_NUMBER}))?")


@dataclass(frozen=True)
class ValueSet:
    ranges: tuple[tuple[float, float], ...] = ()  # each includes both its ends

    @classmethod
    def of(cls, *values: float | None) -> ValueSet:
        return cls(tuple((v, v) for v in values if v is not None and not math.isnan(v)))

    @classmethod
    def outside(cls, low: float, high: float, dtype: np.dtype) -> ValueSet:
        """The values of this type below `low` and above `high`."""
        precision = dtype if dtype.kind == "f" else np.dtype(float)
        with np.errstate(over="ignore"):
            ends = np.array([low, high]).astype(precision)
        below, above = np.nextafter(ends, np.array([-np.inf, np.inf], precision)).tolist()
        return cls(((-math.inf, below), (above, math.inf)))

    @classmethod
    def parse(cls, text: str) -> ValueSet:
        """Read numbers and ranges such as `4, 5, 8-10`."""
        joined = re.sub(r"\s*(?:\u2013|\.\.|- )\s*", "..", text.strip("[]() "))
        ranges = []
        for item in filter(None, re.split(r"[,;\s]+", joined)):
            match = _ITEM.fullmatch(item)
            if not match:
                raise UserError(
                    tr(
                        "“{item}” is not a number or a range: write the values like 4, 5, 8-10."
                    ).format(item=item)
                )
            low, high = sorted([float(match[1]), float(match[2] or match[1])])
            ranges.append((low, high))
        return cls(tuple(ranges))

    def __bool__(self) -> bool:
        return bool(self.ranges)

    def __or__(self, other: ValueSet) -> ValueSet:
        return ValueSet(tuple(dict.fromkeys(self.ranges + other.ranges)))

    def unscaled(self, scale: float, offset: float) -> ValueSet:
        """The stored values that scale and offset turn into these."""
        if (scale, offset) == (1, 0):
            return self
        ends = (sorted(round((end - offset) / scale, 3) for end in pair) for pair in self.ranges)
        return ValueSet(tuple((low, high) for low, high in ends))

    def contains(self, values: np.ndarray) -> np.ndarray:
        """Which of `values` are in the set, compared at their own type's precision."""
        found = None
        for ends in self.ranges:
            low, high = _in_type(ends, values.dtype)
            if low <= high:
                inside = values == low if low == high else (values >= low) & (values <= high)
                found = inside if found is None else found | inside
        return np.zeros(values.shape, bool) if found is None else found


def _in_type(ends: tuple[float, float], dtype: np.dtype) -> tuple[float, float]:
    if dtype.kind == "f":
        largest = float(np.finfo(dtype).max)
        low, high = (dtype.type(min(max(end, -largest), largest)) for end in ends)
        return low, high
    limits = np.iinfo(dtype)
    if ends[0] > limits.max or ends[1] < limits.min:
        return 1, 0
    return math.ceil(max(ends[0], limits.min)), math.floor(min(ends[1], limits.max))
