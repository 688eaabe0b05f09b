"""The limits of the methods' settings, for the dialogs and the Python API alike."""

from __future__ import annotations

import numbers
from typing import Any

from ...common.errors import UserError, unknown_choice
from ...common.i18n import tr
from ...common.limits import MAX_NEIGHBOURS, MAX_TREES, MAX_WINDOW

STANDARDISE_RULES = ("auto", "yes", "no")
# Whole numbers where the limits are.
RANGES: dict[str, tuple[Any, Any]] = {
    "window": (1, MAX_WINDOW),
    "reject": (0.0, 0.99),
    "trees": (1, MAX_TREES),
    "min_leaf": (1, 2**31 - 1),
    "cost": (0.0, 1e6),
    "gamma": (0.0, 1e3),
    "neighbours": (1, MAX_NEIGHBOURS),
    "tolerance": (0.1, 1e3),
    "seed": (0, 2**31 - 1),
}


def checked_setting(name: str, value: Any) -> Any:
    """As a plain value that a model file can hold."""
    if name == "standardise":
        if not (isinstance(value, str) and value in STANDARDISE_RULES):
            raise unknown_choice(f"{name}={value}", STANDARDISE_RULES)
        return value
    return checked_number(name, value, *RANGES[name])


def checked_number(name: str, value: Any, lowest: Any, highest: Any) -> Any:
    kind = type(lowest)
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if is_number and lowest <= value <= highest and kind(value) == value:
        return kind(value)
    if kind is int:
        message = tr("“{name}” must be a whole number from {lowest} to {highest}, not {value!r}.")
    else:
        message = tr("“{name}” must be a number from {lowest:g} to {highest:g}, not {value!r}.")
    raise UserError(message.format(name=name, lowest=lowest, highest=highest, value=value))
