"""Faults to plant in the labels of real ROIs, each with a test of the advice that names it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Optional

import numpy as np

from ..algorithms.core.advice.advice import Advice

Labels = dict[int, str]  # by position among the ROIs. One that is missing was deleted
# The changed labels, and whether a list of advice is right. None if the scene has too few classes.
Planted = Optional[tuple[Labels, Callable[[Sequence[Advice]], bool]]]


def swapped(labels: Labels, rng: np.random.Generator) -> Planted:
    roi = int(rng.choice(list(labels)))
    wrong = str(rng.choice(sorted(set(labels.values()) - {labels[roi]})))
    return labels | {roi: wrong}, _first("mislabelled", lambda advice: roi in advice.rois)


def merged(labels: Labels, rng: np.random.Generator, share: float = 1) -> Planted:
    if len(set(labels.values())) < 3:
        return None
    kept, lost = _classes(labels, 2, rng)
    changed = {roi: name for roi, name in labels.items() if name not in (kept, lost)}
    for name in (kept, lost):
        rois = _shuffled(labels, name, rng)
        changed |= dict.fromkeys(rois[: max(round(share * len(rois)), 2)], kept)
    return changed, _first("two_kinds", lambda advice: advice.subject.name == kept)


def merged_and_thinned(labels: Labels, rng: np.random.Generator) -> Planted:
    """With half its ROIs, so that their number does not give the class away."""
    return merged(labels, rng, 0.5)


def split(labels: Labels, rng: np.random.Generator) -> Planted:
    (name,) = _classes(labels, 1, rng)
    rois = _shuffled(labels, name, rng)
    changed = labels | dict.fromkeys(rois[: len(rois) // 2], "twin")
    return changed, _first(
        "inseparable", lambda advice: {advice.subject.name, advice.other.name} == {name, "twin"}
    )


def cut(labels: Labels, rng: np.random.Generator) -> Planted:
    (name,) = _classes(labels, 1, rng)
    changed = _without(labels, _shuffled(labels, name, rng)[1:])
    return changed, _first("few_rois", lambda advice: advice.subject.name == name)


def subsampled(labels: Labels, rng: np.random.Generator) -> Planted:
    """No fault. Each class keeps 60 to 100% of its ROIs, and the test is for a false alarm."""
    share = rng.uniform(0.6, 1)
    for name in sorted(set(labels.values())):
        rois = _shuffled(labels, name, rng)
        labels = _without(labels, rois[max(round(share * len(rois)), 2) :])
    return labels, lambda found: any(advice.cause == "mislabelled" for advice in found)


FAULTS = {
    "swapped": swapped,
    "merged": merged,
    "split": split,
    "one ROI": cut,
    "thin merged": merged_and_thinned,
    "false alarm": subsampled,
}


def _first(cause: str, is_named: Callable[[Advice], bool]) -> Callable[[Sequence[Advice]], bool]:
    return lambda found: bool(found) and found[0].cause == cause and is_named(found[0])


def _classes(labels: Labels, count: int, rng: np.random.Generator) -> list[str]:
    return rng.choice(sorted(set(labels.values())), count, replace=False).tolist()


def _shuffled(labels: Labels, name: str, rng: np.random.Generator) -> list[int]:
    return rng.permutation([roi for roi in labels if labels[roi] == name]).tolist()


def _without(labels: Labels, rois: Sequence[int]) -> Labels:
    return {roi: name for roi, name in labels.items() if roi not in rois}
