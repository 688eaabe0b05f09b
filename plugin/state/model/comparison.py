"""The held-out accuracy before and after a change, on the same pixels and classes."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ....algorithms.common.i18n import tr
from .learning import Tested

_CHANCE = 0.015  # about what dealing the ROIs into other folds changes


def before_and_after(
    before: Tested, after: Tested, joined: Mapping[str, str]
) -> tuple[float, float] | None:
    """`joined` names the classes that count as another in both, as after a merge or a split.

    Only pixels that both tested under one label count, so dropping hard ROIs gains nothing.
    """
    old, new = (each.training.samples.pixels.flat_indices for each in (before, after))
    _, *shared = np.intersect1d(old, new, assume_unique=True, return_indices=True)
    labels, found = [], []
    for tested, own in zip((before, after), shared):
        samples, predicted = tested.training.samples, tested.validation.predicted
        if predicted is None:
            return None
        # The last is for the pixels that were not tested.
        names = np.array([*(joined.get(c.name, c.name) for c in samples.classes), ""])
        labels.append(names[samples.pixels.labels[own]])
        found.append(names[predicted[own]])
    counted = (labels[0] == labels[1]) & (found[0] != "") & (found[1] != "")
    if not counted.any():
        return None
    first, second = (float(np.mean((each == labels[0])[counted])) for each in found)
    return first, second


def in_words(before: float, after: float) -> str:
    message = tr("Held-out accuracy, not counting changed labels: {:.0%} before, {:.0%} after.")
    caveat = tr("That is within chance.") if abs(after - before) < _CHANCE else ""
    return f"{message.format(before, after)} {caveat}".rstrip()
