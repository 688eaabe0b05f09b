"""Chi-square quantiles, because a stock QGIS may have no SciPy."""

import math


def upper_quantile(probability: float, freedom: int) -> float:
    """The value that a chi-square variable exceeds with this probability."""
    low, high = 0.0, float(freedom)
    while _survival(high, freedom) > probability:
        high *= 2
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if _survival(middle, freedom) > probability else (low, middle)
    return high


def _survival(value: float, freedom: int) -> float:
    """For whole degrees of freedom the tail is a finite sum."""
    half = value / 2
    odd = freedom % 2
    powers = (term + odd / 2 for term in range(freedom // 2))
    tail = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return tail + odd * math.erfc(math.sqrt(half))
