"""The model contract: settings in the constructor, and a fit that is nothing but named arrays."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Literal, Union

import numpy as np

Kind = Literal["classification", "clustering", "compression"]
# A name in place of a length stands for any length, the same wherever it appears.
Shapes = dict[str, tuple[Union[int, str], ...]]


@dataclass(eq=False)
class Fittable(ABC):  # noqa: B024 - recipes and estimators each have their own
    """Subclasses are dataclasses. Their constructor's fields are the settings, as JSON values."""

    arrays: dict[str, np.ndarray] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def setting_names(cls) -> list[str]:
        return [entry.name for entry in fields(cls) if entry.init]

    def settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.setting_names()}

    def array_shapes(self, features: int, classes: int) -> Shapes:
        """The shape of each fitted array, when it is given this many features or bands."""
        return {}

    def is_consistent(self) -> bool:
        """Whether arrays of the right shapes also make sense, such as indices being in range."""
        return True

    def restore(self, arrays: dict[str, np.ndarray], features: int, classes: int) -> None:
        """Adopt arrays from a file. Raises ValueError unless a fit could have given them."""
        shapes = self.array_shapes(features, classes)
        lengths: dict[int | str, int] = {}
        fits = arrays.keys() == shapes.keys() and all(
            array.dtype.kind in "fiu"
            and np.isfinite(array).all()
            and array.ndim == len(shapes[name])
            and all(
                length
                == (lengths.setdefault(wanted, length) if isinstance(wanted, str) else wanted)
                for length, wanted in zip(array.shape, shapes[name])
            )
            for name, array in arrays.items()
        )
        self.arrays = arrays
        if not (fits and self.is_consistent()):
            raise ValueError("the arrays do not fit the bands, the classes or each other")


@dataclass(eq=False)
class Estimator(Fittable):
    """A classifier, a clusterer or a compressor."""

    method: ClassVar[str]
    kind: ClassVar[Kind]

    @staticmethod
    @abstractmethod
    def title() -> str:
        """The translated name."""

    @staticmethod
    @abstractmethod
    def summary() -> str:
        """One translated phrase for the help."""

    def require_packages(self, fitting: bool) -> None:
        """Refuse if something that fitting, or else applying, needs is not installed."""
