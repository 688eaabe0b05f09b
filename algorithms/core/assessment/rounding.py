"""Estimates, written with only the digits that their intervals support."""

from __future__ import annotations

import math
from typing import NamedTuple

from ...common.formatting import percent
from ...common.i18n import tr
from .estimates import Estimate

_SLACK = 1e-9


class Rounded(NamedTuple):
    value: str
    low: str
    high: str
    half_width: str

    @property
    def interval(self) -> str:
        if self.low == self.high:
            return self.low
        return tr("{low} to {high}").format(low=self.low, high=self.high)

    def __str__(self) -> str:
        return self.value if self.low == self.high else f"{self.value} ({self.interval})"


def rounded_share(share: Estimate) -> Rounded:
    decimals = min(max(_decimals(share) - 2, 0), 1)
    return Rounded(*(percent(figure, decimals) for figure in _outwards(share, decimals + 2)))


def rounded_size(size: Estimate) -> Rounded:
    decimals = _decimals(size)

    def written(figure: float) -> str:
        if math.isnan(figure):
            return tr("undefined")
        # However wide its interval, a small area keeps a digit and does not become nothing.
        own = max(decimals, -math.floor(math.log10(figure))) if figure > 0 else 0
        return f"{round(figure, own):,.{max(own, 0)}f}"

    return Rounded(*map(written, _outwards(size, decimals)))


def _decimals(estimate: Estimate) -> int:
    """Such that the interval is 4 to 40 steps of the last digit wide. Negative for tens and up."""
    width = estimate.high - estimate.low
    return -math.floor(math.log10(width / 4)) if width > _SLACK else 0


def _outwards(estimate: Estimate, decimals: int) -> tuple[float, float, float, float]:
    """Rounding never narrows an interval."""
    value, half_width, low, high = map(float, estimate)
    if high >= low:
        scale = 10.0**decimals
        low, high = (
            math.floor(low * scale + _SLACK) / scale,
            math.ceil(high * scale - _SLACK) / scale,
        )
    return value, low, high, half_width
