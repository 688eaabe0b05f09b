"""How classes are stored in a raster: its type, and the codes that no class has."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from .legend import UNCLASSIFIED, LandClass

_TYPES = ("uint8", "int8", "uint16", "int16", "int32")


@dataclass(frozen=True)
class ClassCoding:
    classes: tuple[LandClass, ...]
    dtype: str
    nodata: int
    unclassified: LandClass | None
    unused: tuple[LandClass, ...] = ()  # of a fixed legend

    @property
    def legend(self) -> list[LandClass]:
        return [*self.classes, *filter(None, [self.unclassified])]

    def of_only(self, classes: Sequence[LandClass]) -> ClassCoding:
        """With the same type and special codes, so that maps of a fixed legend can be joined."""
        unused = tuple(entry for entry in self.classes if entry not in classes)
        return replace(self, classes=tuple(classes), unused=unused)

    def encode(self, indices: np.ndarray) -> np.ndarray:
        """The codes of class indices. The index after the last class means "Unclassified"."""
        codes = [entry.code for entry in self.legend]
        if codes == list(range(codes[0], codes[0] + len(codes))):
            # The usual case, and many times faster than a look-up.
            return indices.astype(self.dtype) + np.array(codes[0], self.dtype)
        return np.array(codes, self.dtype).take(indices)


def choose_coding(classes: Sequence[LandClass], with_unclassified: bool) -> ClassCoding:
    """The smallest integer type that holds every code and has room for the special ones."""
    taken = {entry.code for entry in classes}
    for dtype in _TYPES:
        low, high = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
        if (
            low <= min(taken)
            and max(taken) <= high
            and len(taken) + with_unclassified <= high - low
        ):
            break
    nodata = next(code for code in chain([0], range(high, low - 1, -1)) if code not in taken)
    unclassified = None
    if with_unclassified:
        after_last = chain(range(max(taken) + 1, high + 1), range(high, low - 1, -1))
        code = next(code for code in after_last if code not in taken and code != nodata)
        unclassified = LandClass(code, UNCLASSIFIED, "#b0b0b0")
    return ClassCoding(tuple(classes), dtype, nodata, unclassified)
