"""Prior probabilities of the classes."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ...common.errors import UserError
from ...common.i18n import tr
from ..classes.legend import Label, LandClass, label_key

PRIOR_RULES = ("auto", "equal", "proportional")


def class_priors(
    rule: str,
    weights: Sequence[Sequence[Label]],
    classes: Sequence[LandClass],
    pixel_counts: np.ndarray,
) -> np.ndarray | None:
    """From the user's table of weights if any, else by `rule`. None leaves it to the method."""
    if weights:
        priors = _from_table(weights, classes)
    elif rule == "proportional":
        priors = pixel_counts.astype(float)
    elif rule == "equal":
        priors = np.ones(len(classes))
    else:
        return None
    return priors / priors.sum()


def _from_table(weights: Sequence[Sequence[Label]], classes: Sequence[LandClass]) -> np.ndarray:
    """Every class must be listed: with shares such as 0.3, no default could be right.

    That also catches misspelt names, so rows for classes that this scene lacks can be ignored.
    """
    table = {label_key(label): _weight(label, weight) for label, weight in weights}
    found = [table.get(label_key(entry.name), table.get(entry.code)) for entry in classes]
    missing = [entry.name for entry, weight in zip(classes, found) if weight is None]
    if missing:
        raise UserError(
            tr("The table of priors has no row for {classes}: give every class a weight.").format(
                classes=", ".join(missing)
            )
        )
    return np.array(found, float)


def _weight(label: Label, typed: Label) -> float:
    try:
        weight = float(str(typed).replace(",", ".").replace("%", ""))
    except ValueError:
        weight = math.nan
    if not 0 < weight < math.inf:
        raise UserError(
            tr("The prior of {name} is “{value}”: give a number above zero.").format(
                name=label, value=typed
            )
        )
    return weight
