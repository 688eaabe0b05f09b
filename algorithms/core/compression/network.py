"""One half of a compressor, in NumPy."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import cached_property

import numpy as np

from ..affine import AffineMap, serial_columns


@dataclass(frozen=True, eq=False)
class Network:
    """`linear @ d + output @ tanh(hidden @ d + bias) + offset`, with d = input - centre."""

    centre: np.ndarray  # (inputs,)
    linear: np.ndarray  # (outputs, inputs)
    hidden: np.ndarray  # (units, inputs); PCA has no units
    bias: np.ndarray  # (units,)
    output: np.ndarray  # (outputs, units)
    offset: np.ndarray  # (outputs,)

    @classmethod
    def plain(cls, matrix: np.ndarray) -> Network:
        outputs, inputs = matrix.shape
        none = np.zeros((0, inputs)), np.zeros(0), np.zeros((outputs, 0))
        return cls(np.zeros(inputs), matrix, *none, np.zeros(outputs))

    @staticmethod
    def shapes(
        inputs: int | str, units: int | str, outputs: int | str
    ) -> dict[str, tuple[int | str, ...]]:
        sizes = (
            (inputs,),
            (outputs, inputs),
            (units, inputs),
            (units,),
            (outputs, units),
            (outputs,),
        )
        return {entry.name: size for entry, size in zip(fields(Network), sizes)}

    def after(self, matrix: np.ndarray, centre: np.ndarray) -> Network:
        """This network, fed with `matrix @ (input - centre)`."""
        return replace(
            self,
            centre=centre,
            linear=self.linear @ matrix,
            hidden=self.hidden @ matrix,
            bias=self.bias - self.hidden @ self.centre,
            offset=self.offset - self.linear @ self.centre,
        )

    def among(self, rows: list[int], typical: np.ndarray) -> Network:
        """This network, fed with these `rows` of more inputs, which are like `typical`."""
        centre, picks = typical.copy(), np.eye(len(typical))[rows]
        centre[rows] = self.centre
        return replace(self, centre=centre, linear=self.linear @ picks, hidden=self.hidden @ picks)

    def then(self, matrix: np.ndarray, shift: np.ndarray) -> Network:
        """This network, followed by `matrix @ output + shift`."""
        linear, output, offset = (matrix @ part for part in (self.linear, self.output, self.offset))
        return replace(self, linear=linear, output=output, offset=offset + shift)

    def __call__(self, values: np.ndarray, dtype: type = np.float32) -> np.ndarray:
        """From (inputs, n) to (outputs, n). The work is in float32, but for adding the offset."""
        count, weights = len(self.offset), self.output.astype(np.float32)
        results: np.ndarray = np.empty((count, values.shape[1]), dtype)
        offset: np.ndarray = self.offset.astype(dtype)[:, None]
        for stretch, sums in self._first_layer.chunks(values):
            if len(self.bias):
                np.tanh(sums[count:], out=sums[count:])
                slab = serial_columns(weights)
                for start in range(0, sums.shape[1], slab):
                    part = sums[:, start : start + slab]
                    part[:count] += weights @ part[count:]
            np.add(sums[:count], offset, out=results[:, stretch])
        return results

    @cached_property
    def _first_layer(self) -> AffineMap:
        matrix = np.vstack([self.linear, self.hidden])
        constants = np.append(np.zeros(len(self.offset)), self.bias) - matrix @ self.centre
        return AffineMap(matrix, constants, self.centre)
