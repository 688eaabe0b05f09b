"""Round numbers to mark an axis with."""

from __future__ import annotations

import math


def ticks(low: float, high: float, most: int = 6) -> list[tuple[float, str]]:
    """Each tick's value and text."""
    rough = (high - low) / most
    exponent = math.floor(math.log10(rough))
    step = next(f * 10.0**exponent for f in (1, 2, 5, 10) if f * 10.0**exponent >= rough)
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    values = (n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1))
    return [(value, f"{value:.{decimals}f}".replace("-", "\N{MINUS SIGN}")) for value in values]
