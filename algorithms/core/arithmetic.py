"""Division in which NaN stands for undefined."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike


def ratio(part: ArrayLike, whole: ArrayLike) -> np.ndarray:
    return np.asarray(part) / np.where(np.asarray(whole) > 0, whole, np.nan)
