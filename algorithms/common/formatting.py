"""Numbers as they are written in the log and in reports."""

from __future__ import annotations

import math
import re

from .i18n import tr


def percent(share: float) -> str:
    """Never rounded to all or nothing."""
    if math.isnan(share):
        return tr("undefined")
    return (
        "<0.1%" if 1e-9 < share < 5e-4 else ">99.9%" if 1e-9 < 1 - share < 5e-4 else f"{share:.1%}"
    )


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
