"""Findings as the tables that the algorithms write. docs/assessment.md lists the columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..bands import Band
from ..classes.legend import LandClass
from ..tables import Table
from .area_counts import AreaCounts, Cover
from .estimates import UNDEFINED, Estimates
from .findings import Assessment
from .matrix import ErrorMatrix
from .transitions import Transitions

_CLASS = {"code": int, "name": str}
_COUNTED = {"users": float, "producers": float, "f1": float, "n_map": int, "n_reference": int}
_COVER = {
    "pixels": int,
    "area_ha": float,
    "percent": float,
    "mapped_ha": float,
    "unmapped_ha": float,
}


def counted_table(matrix: ErrorMatrix) -> Table:
    figures = zip(matrix.users, matrix.producers, matrix.f1, matrix.mapped, matrix.reference)
    rows = [(entry.code, entry.name, *row) for entry, row in zip(matrix.classes, figures)]
    return Table(_CLASS | _COUNTED, rows)


def accuracy_table(assessment: Assessment) -> Table:
    counted = counted_table(assessment.matrix)
    estimates = assessment.estimates
    area_counts = assessment.area_counts
    adjusted = [
        *("area_ha", "area_ci95_ha", "area_low_ha", "area_high_ha"),
        *("adjusted_users", "users_ci95", "users_low", "users_high"),
        *("adjusted_producers", "producers_ci95", "producers_low", "producers_high"),
        "pixel_count_ha",
    ]
    rows = []
    for index, row in enumerate(counted.rows):
        area = users = producers = UNDEFINED
        if estimates:
            area = estimates.areas[index].times(area_counts.hectares(1))
            users, producers = estimates.users[index], estimates.producers[index]
        rows.append(
            (*row, *area, *users, *producers, area_counts.hectares(area_counts.whole.sizes[index]))
        )
    return Table({**counted.columns, **dict.fromkeys(adjusted, float)}, rows)


def matrix_table(matrix: ErrorMatrix, estimates: Estimates | None = None) -> Table:
    shares = estimates.shares if estimates else np.full(matrix.counts.shape, np.nan)
    rows = (
        (mapped.name, true.name, matrix.counts[row, column], shares[row, column])
        for row, mapped in enumerate(matrix.classes)
        for column, true in enumerate(matrix.classes)
    )
    return Table({"map": str, "reference": str, "count": int, "adjusted_share": float}, rows)


def strata_table(assessment: Assessment) -> Table:
    strata = assessment.estimates.strata if assessment.estimates else []
    return Table(
        {"stratum": str, "area_ha": float, "labelled": int, "unlabelled": int},
        [
            (s.name, assessment.area_counts.hectares(s.size), s.labelled, s.unlabelled)
            for s in strata
        ],
    )


def areas_table(area_counts: AreaCounts, classes: Sequence[LandClass]) -> Table:
    return _cover_table(area_counts, _CLASS, {i: (c.code, c.name) for i, c in enumerate(classes)})


def change_table(area_counts: AreaCounts, transitions: Transitions) -> Table:
    keys = {
        pair: (*(c.name for c in transitions.ends(pair)), entry.code, entry.name, "unadjusted")
        for pair, index in transitions.entry_of.items()
        for entry in [transitions.legend[index]]
    }
    return _cover_table(area_counts, {"before": str, "after": str, **_CLASS, "estimate": str}, keys)


def balance_table(area_counts: AreaCounts, transitions: Transitions) -> Table:
    figures = balance(area_counts.whole, len(transitions.classes)) * area_counts.hectares(1)
    columns = dict.fromkeys(("before_ha", "after_ha", "loss_ha", "gain_ha", "net_ha"), float)
    rows = [(entry.code, entry.name, *row) for entry, row in zip(transitions.classes, figures)]
    return Table(_CLASS | columns, rows)


def from_to_sizes(cover: Cover, class_count: int) -> np.ndarray:
    sizes = np.zeros((class_count, class_count))
    sizes.flat[cover.found] = [cover.sizes[pair] for pair in cover.found]
    return sizes


def balance(cover: Cover, class_count: int) -> np.ndarray:
    """For each class: its size before and after, its loss, its gain and the difference."""
    sizes = from_to_sizes(cover, class_count)
    before, after, kept = sizes.sum(axis=1), sizes.sum(axis=0), sizes.diagonal()
    return np.column_stack([before, after, before - kept, after - kept, after - before])


def signature_table(
    classes: Sequence[LandClass], bands: Sequence[Band], signatures: np.ndarray
) -> Table:
    rows = (
        (entry.code, entry.name, band.stored_name, mean, deviation)
        for entry, signature in zip(classes, signatures)
        for band, (mean, deviation) in zip(bands, signature.T)
    )
    return Table({**_CLASS, "band": str, "mean": float, "deviation": float}, rows)


def importance_table(bands: Sequence[Band], importance: np.ndarray | None) -> Table:
    rows = zip((band.stored_name for band in bands), () if importance is None else importance)
    return Table({"band": str, "importance": float}, rows)


def _cover_table(
    area_counts: AreaCounts, columns: dict[str, type], keys: dict[int, tuple[Any, ...]]
) -> Table:
    def rows(cover: Cover) -> Iterator[tuple[Any, ...]]:
        mapped = cover.mapped
        totals = area_counts.hectares(mapped), area_counts.hectares(cover.unmapped)
        for key in cover.found:
            size = cover.sizes[key]
            yield (
                *keys[key],
                cover.pixels[key],
                area_counts.hectares(size),
                100 * size / mapped,
                *totals,
            )
        if not cover.found:  # a zone must not vanish for being unmapped
            yield *[None] * len(columns), 0, area_counts.hectares(0), None, *totals

    if not area_counts.zones:
        return Table(columns | _COVER, rows(area_counts.whole))
    by_zone = ((zone.name, *row) for zone in area_counts.zones for row in rows(zone))
    return Table({"zone": str, **columns, **_COVER}, by_zone)
