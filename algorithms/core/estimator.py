"""The model contract: settings in the constructor, and a fit that is nothing but named arrays."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar

import numpy as np


@dataclass(eq=False)
class Estimator(ABC):
    """Subclasses are dataclasses. Their constructor's fields are the settings, as JSON values."""

    method: ClassVar[str]

    arrays: dict[str, np.ndarray] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def setting_names(cls) -> list[str]:
        return [entry.name for entry in fields(cls) if entry.init]

    def settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.setting_names()}

    @abstractmethod
    def array_shapes(self, bands: int, classes: int) -> dict[str, tuple[int, ...]]:
        """The shape of each fitted array."""

    def restore(self, arrays: dict[str, np.ndarray], bands: int, classes: int) -> None:
        """Adopt arrays from a file. Raises ValueError unless a fit could have given them."""
        if {name: array.shape for name, array in arrays.items()} != self.array_shapes(
            bands, classes
        ):
            raise ValueError("the arrays do not fit the bands and classes")
        if not all(
            array.dtype.kind in "fiu" and np.isfinite(array).all() for array in arrays.values()
        ):
            raise ValueError("an array is not made of finite numbers")
        self.arrays = arrays
