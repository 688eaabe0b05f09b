"""Numbers as they are written in the log and in reports."""

from __future__ import annotations

import math
import re

from .i18n import tr


def percent(share: float, decimals: int = 1) -> str:
    """Never rounded to all or nothing."""
    if math.isnan(share):
        return tr("undefined")
    step = 10.0 ** -(decimals + 2)
    if 1e-9 < share <= step / 2:
        return f"<{step:.{decimals}%}"
    if 1e-9 < 1 - share <= step / 2 + 1e-12:
        return f">{1 - step:.{decimals}%}"
    return f"{share:.{decimals}%}"


def amount(value: float) -> str:
    """With three significant digits, and every digit before the point."""
    if math.isnan(value):
        return tr("undefined")
    decimals = min(max(2 - math.floor(math.log10(abs(value))), 0), 4) if value else 0
    return f"{value:,.{decimals}f}"


def natural_order(text: str) -> list[str]:
    """A key that puts B2 before B10, and B8A after B08."""
    return [
        p.zfill(20) if p.isdecimal() else p for p in re.findall(r"\d+|[^\W\d_]+", text.casefold())
    ]
