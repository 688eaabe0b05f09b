"""One half of a compressor, compiled."""

import numpy as np
from numba import njit

_STRETCH = 512

_kernel = njit(nogil=True, cache=True, fastmath={"contract"}, error_model="numpy")


@_kernel
def _tanh(values: np.ndarray) -> None:
    """In place, to float32's precision. Unlike the library's, it vectorises.

    p / q is the Padé approximant at half the value. Doubling the angle shrinks its error.
    """
    f = np.float32
    for index in range(len(values)):
        x = min(max(values[index] * f(0.5), f(-4.9)), f(4.9))
        square = x * x
        p = x * (f(135135) + square * (f(17325) + square * (f(378) + square)))
        q = f(135135) + square * (f(62370) + square * (f(3150) + square * f(28)))
        values[index] = f(2) * p * q / (p * p + q * q)


@_kernel
def _add_multiple(total: np.ndarray, factor: float, values: np.ndarray) -> None:
    for index in range(len(total)):
        total[index] += factor * values[index]


@_kernel
def forward(
    values: np.ndarray, centre: np.ndarray, first: np.ndarray, second: np.ndarray
) -> np.ndarray:
    """Without the offset. `first` has the linear path, then the units; constants come last."""
    inputs, outputs = len(centre), len(second)
    results = np.empty((outputs, values.shape[1]), np.float32)
    centred = np.zeros((inputs, _STRETCH), np.float32)
    sums, unit = np.empty((outputs, _STRETCH), np.float32), np.empty(_STRETCH, np.float32)
    for start in range(0, values.shape[1], _STRETCH):
        length = min(_STRETCH, values.shape[1] - start)
        for band in range(inputs):
            for index in range(length):
                centred[band, index] = values[band, start + index] - centre[band]
        for row in range(len(first)):
            total = sums[row] if row < outputs else unit
            total[:] = first[row, inputs]
            for band in range(inputs):
                _add_multiple(total, first[row, band], centred[band])
            if row >= outputs:
                _tanh(unit)
                for output in range(outputs):
                    _add_multiple(sums[output], second[output, row - outputs], unit)
        for output in range(outputs):
            for index in range(length):
                results[output, start + index] = sums[output, index]
    return results
