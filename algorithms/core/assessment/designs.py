"""From reference points, and the way in which they were drawn, to strata."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..classes.legend import LandClass
from .area_counts import AreaCounts
from .estimates import OFF_THE_MAP, UNCLEAR, ProbabilitySample, Stratum

DESIGNS = ("auto", "stratified", "random", "none")


def sample_by_map_class(
    mapped: np.ndarray,
    reference: np.ndarray,
    area_counts: AreaCounts,
    classes: Sequence[LandClass],
    pool: bool,
) -> ProbabilitySample:
    """`reference` is negative where a point has no label."""
    cover, found = area_counts.whole, area_counts.whole.found
    strata = [Stratum(classes[i].name, cover.sizes[i], cover.pixels[i]) for i in found]
    mapped, reference = mapped[mapped != OFF_THE_MAP], reference[mapped != OFF_THE_MAP]
    stratum_of, used = np.searchsorted(found, mapped), reference >= 0
    if pool:
        strata, renumbered = _pooled(strata, np.bincount(stratum_of[used], minlength=len(strata)))
        stratum_of = renumbered[stratum_of]
    kinds = used, ~used, reference == UNCLEAR
    counts = (np.bincount(stratum_of[own], minlength=len(strata)).tolist() for own in kinds)
    strata = [
        stratum._replace(labelled=labelled, unlabelled=blank, cannot_tell=unclear)
        for stratum, labelled, blank, unclear in zip(strata, *counts)
    ]
    return ProbabilitySample(strata, stratum_of[used], mapped[used], reference[used])


def _pooled(strata: list[Stratum], points: np.ndarray) -> tuple[list[Stratum], np.ndarray]:
    """A random sample may all but miss the rare classes. They then become one stratum."""
    if points.min() >= 2:
        return strata, np.arange(len(strata))
    order = np.argsort(points, kind="stable")
    rare = order[: max(np.sum(points < 2), np.searchsorted(np.cumsum(points[order]), 2) + 1)]
    common = np.setdiff1d(order, rare)
    names, sizes, pixels = zip(*(strata[index][:3] for index in rare))
    renumbered = np.full(len(strata), len(common))
    renumbered[common] = np.arange(len(common))
    pool = Stratum(" + ".join(names), sum(sizes), sum(pixels))
    return [*(strata[index] for index in common), pool], renumbered
