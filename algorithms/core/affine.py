"""A float32 affine map of pixels, evaluated in chunks that stay in the processor's cache."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

_CHUNK_VALUES = 2**19
_MAX_CHUNK = 2**15
# OpenBLAS starts threads above this many multiplications, and they fight the block workers.
_SERIAL_PRODUCT = 2**18
_MIN_SLAB = 256
_PART_ROWS, WIDEST_PART = 16, 1024


class AffineMap:
    """`matrix @ pixel + offset`, with `matrix` (outputs, bands) and `offset` (outputs,).

    Pixels are first moved by `centre`, a typical pixel, so that values far from zero keep their
    precision in float32.
    """

    def __init__(self, matrix: np.ndarray, offset: np.ndarray, centre: np.ndarray) -> None:
        self.centre = centre.astype(np.float32)
        constant = matrix @ self.centre.astype(np.float64) + offset
        self.weights = np.column_stack([matrix, constant]).astype(np.float32)

    def chunks(self, pixels: np.ndarray) -> Iterator[tuple[slice, np.ndarray]]:
        """Yield each stretch of pixels and its (outputs, length) result, in a reused buffer.

        Every product has the same shape, so a pixel's rounding does not depend on its position.
        """
        outputs, inputs = self.weights.shape
        size = max(_MIN_SLAB, min(_MAX_CHUNK, _power_of_two(_CHUNK_VALUES // (outputs + inputs))))
        slab = min(size, serial_columns(self.weights))
        centred = np.ones((inputs, size), np.float32)
        result = np.empty((outputs, size), np.float32)
        centred_slabs = centred.reshape(inputs, -1, slab).transpose(1, 0, 2)
        result_slabs = result.reshape(outputs, -1, slab).transpose(1, 0, 2)
        for start in range(0, pixels.shape[1], size):
            chunk = pixels[:, start : start + size]
            length = chunk.shape[1]
            slabs = -(-length // slab)
            np.subtract(chunk, self.centre[:, None], out=centred[:-1, :length])
            np.matmul(self.weights, centred_slabs[:slabs], out=result_slabs[:slabs])
            yield slice(start, start + length), result[:, :length]

    def of_layers(self, values: np.ndarray) -> np.ndarray:
        """From (bands, height, width) to (outputs, …). Values that are not finite spread."""
        layers = np.empty((len(self.weights), values[0].size), np.float32)
        with np.errstate(all="ignore"):
            for stretch, found in self.chunks(values.reshape(len(values), -1)):
                layers[:, stretch] = found
        return layers.reshape(-1, *values.shape[1:])


def serial_columns(matrix: np.ndarray) -> int:
    """How many pixels BLAS multiplies by `matrix` on the calling thread."""
    return max(_MIN_SLAB, _power_of_two(_SERIAL_PRODUCT // matrix.size))


def serial_product(matrix: np.ndarray, columns: np.ndarray, out: np.ndarray) -> None:
    """`matrix @ columns` in parts that BLAS does on the calling thread, however large the matrix.

    The number of columns must be a multiple of `WIDEST_PART`.
    """
    inputs, rows = len(columns), min(len(matrix), _PART_ROWS)
    width = min(max(_power_of_two(_SERIAL_PRODUCT // (rows * inputs)), _PART_ROWS), WIDEST_PART)
    slabs, whole = columns.reshape(inputs, -1, width).swapaxes(0, 1), len(matrix) // rows * rows
    for part, height in ((slice(whole), rows), (slice(whole, None), len(matrix) - whole)):
        if height:
            results = out[part].reshape(-1, height, len(slabs), width).swapaxes(1, 2)
            np.matmul(matrix[part].reshape(-1, 1, height, inputs), slabs, out=results)


def _power_of_two(at_most: int) -> int:
    return 1 << max(at_most.bit_length() - 1, 0)
