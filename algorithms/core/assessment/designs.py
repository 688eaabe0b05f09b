"""From reference points, and the way in which they were drawn, to strata."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..feedback import Feedback
from ..i18n import tr
from ..legend import Label, LandClass, label_key
from .census import Census
from .estimates import OFF_THE_MAP, ProbabilitySample, Stratum

DESIGNS = ("auto", "stratified", "random", "none")


class PointRecord(NamedTuple):
    """What `sample` stores with a point, as the layer now gives it."""

    stratum: Label
    name: Label
    hectares: Label
    pixels: Label
    total_pixels: Label


def probability_sample(
    design: str,
    mapped: np.ndarray,
    reference: np.ndarray,
    records: Sequence[PointRecord] | None,
    census: Census,
    classes: Sequence[LandClass],
    feedback: Feedback,
) -> ProbabilitySample:
    """`reference` is negative where a point has no label."""
    if records is None:
        strata, stratum_of = _map_classes(mapped, census, classes)
        if design == "random":
            strata, stratum_of = _pooled(strata, stratum_of, reference >= 0)
    else:
        strata, stratum_of = _recorded(records, census, feedback)
    used, unlabelled = (stratum_of >= 0) & (reference >= 0), (stratum_of >= 0) & (reference < 0)
    if not used.any():
        raise _damaged_records()
    counts = (np.bincount(stratum_of[own], minlength=len(strata)) for own in (used, unlabelled))
    strata = [
        stratum._replace(labelled=int(labelled), unlabelled=int(blank))
        for stratum, labelled, blank in zip(strata, *counts)
    ]
    return ProbabilitySample(strata, stratum_of[used], mapped[used], reference[used])


def _map_classes(
    mapped: np.ndarray, census: Census, classes: Sequence[LandClass]
) -> tuple[list[Stratum], np.ndarray]:
    cover, found = census.whole, census.whole.found
    strata = [Stratum(classes[i].name, cover.sizes[i], cover.pixels[i], 0, 0) for i in found]
    return strata, np.where(mapped == OFF_THE_MAP, -1, np.searchsorted(found, mapped))


def _pooled(
    strata: list[Stratum], stratum_of: np.ndarray, is_labelled: np.ndarray
) -> tuple[list[Stratum], np.ndarray]:
    """A random sample may all but miss the rare classes. They then become one stratum."""
    points = np.bincount(stratum_of[is_labelled & (stratum_of >= 0)], minlength=len(strata))
    order = np.argsort(points, kind="stable")
    if points.min() >= 2:
        return strata, stratum_of
    rare = order[: max(np.sum(points < 2), np.searchsorted(np.cumsum(points[order]), 2) + 1)]
    common = np.setdiff1d(order, rare)
    members = [strata[index] for index in rare]
    pool = Stratum(
        " + ".join(s.name for s in members),
        sum(s.size for s in members),
        sum(s.pixels for s in members),
        0,
        0,
    )
    renumbered = np.append(np.full(len(strata), len(common)), -1)
    renumbered[common] = np.arange(len(common))
    return [*(strata[index] for index in common), pool], renumbered[stratum_of]


def _recorded(
    records: Sequence[PointRecord], census: Census, feedback: Feedback
) -> tuple[list[Stratum], np.ndarray]:
    """Samples of several tiles may have been merged, so a stratum is more than its code."""
    keys: list[tuple[int, int, int] | None] = []
    strata = {}
    for record in records:
        key = _whole(record.total_pixels), _whole(record.stratum), _whole(record.pixels)
        total, code, pixels = key
        if label_key(record.pixels) is None:
            keys.append(None)
            continue
        if total is None or code is None or pixels is None:
            raise _damaged_records()
        keys.append((total, code, pixels))
        size = _number(record.hectares) if census.in_hectares else pixels
        if not (size > 0 and 0 < pixels <= total):
            raise _damaged_records()
        strata[total, code, pixels] = Stratum(str(record.name or code), size, pixels, 0, 0)
    if None in keys:
        feedback.warn(
            tr(
                "Points that were added to the sample are not in the adjusted figures: {count}."
            ).format(count=keys.count(None))
        )
    numbers = {key: number for number, key in enumerate(sorted(strata))}
    listed = [strata[key] for key in numbers]
    for total in {total for total, _, _ in strata}:
        own = [stratum for key, stratum in strata.items() if key[0] == total]
        pixels = sum(stratum.pixels for stratum in own)
        if missing := -pixels % total:
            size = sum(stratum.size for stratum in own) / pixels * missing
            listed.append(Stratum(tr("strata whose points were removed"), size, missing, 0, 0))
    return listed, np.array([numbers[key] if key else -1 for key in keys])


def _whole(value: Label) -> int | None:
    key = label_key(value)
    return key if isinstance(key, int) else None


def _number(value: Label) -> float:
    """A comma is a decimal one, unless it could be a separator of thousands."""
    try:
        return float(re.sub(r",(?!\d{3}$)", ".", str(value)))
    except ValueError:
        return np.nan


def _damaged_records() -> UserError:
    return UserError(
        tr(
            "The points' fields stratum, stratum_ha, stratum_px and total_px are not as they were "
            "drawn for this map: restore them, or remove them and choose the design."
        )
    )
