"""Findings in plain language, the same in the log and at the top of a report."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from ...common.formatting import amount, percent
from ...common.i18n import tr
from ..classes.legend import LandClass, list_names
from .area_counts import AreaCounts
from .audit import Verdict
from .transitions import Transitions


def extent(size: float, area_counts: AreaCounts) -> str:
    if area_counts.in_hectares:
        return tr("{area} ha").format(area=amount(size))
    return tr("{count} pixels").format(count=f"{size:,.0f}")


def cover_summary(area_counts: AreaCounts, classes: Sequence[LandClass]) -> Iterator[str]:
    whole = area_counts.whole
    largest = max(whole.found, key=whole.sizes.__getitem__)
    yield tr("The largest class is {name}, with {area} ({share}).").format(
        name=classes[largest].name,
        area=extent(whole.sizes[largest], area_counts),
        share=percent(whole.sizes[largest] / whole.mapped),
    )
    yield mapped_area(area_counts)
    yield tr(
        "These areas count the map's pixels, errors included. For areas with confidence "
        "intervals, draw a reference sample and assess the accuracy."
    )


def mapped_area(area_counts: AreaCounts, is_assessed: bool = False) -> str:
    mapped, unmapped = area_counts.whole.mapped, area_counts.whole.unmapped
    if is_assessed:
        first = tr("The map covers {mapped}.")
    else:
        first = tr("Percentages are of the mapped area, {mapped}.")
    if unmapped:
        second = tr(
            "Another {unmapped}, or {share} of the whole area, is masked or unmapped, and no "
            "figure here describes it."
        )
    else:
        second = tr("Nothing is masked or unmapped.")
    return f"{first} {second}".format(
        mapped=extent(mapped, area_counts),
        unmapped=extent(unmapped, area_counts),
        share=percent(unmapped / (mapped + unmapped)),
    )


def change_summary(
    area_counts: AreaCounts, mapped: AreaCounts, transitions: Transitions, limit: str = ""
) -> Iterator[str]:
    """`area_counts` counts from-to pairs, and `mapped` the classes of the change map.

    `limit` names the map of changed land, if there is one.
    """
    if limit:
        yield tr(
            "Only land that {name} shows as changed was compared. The rest keeps its earlier class."
        ).format(name=limit)
    whole = area_counts.whole
    changes = [pair for pair in whole.found if len(set(transitions.ends(pair))) == 2]
    changed = sum(whole.sizes[pair] for pair in changes)
    yield tr("Unadjusted, the two maps differ on {area} ({share}).").format(
        area=extent(changed, area_counts), share=percent(changed / whole.mapped)
    )
    if changes:
        largest = max(changes, key=whole.sizes.__getitem__)
        before, after = transitions.ends(largest)
        yield tr("The largest change is from {before} to {after}: {area}.").format(
            before=before.name, after=after.name, area=extent(whole.sizes[largest], area_counts)
        )
    if transitions.is_grouped:
        sizes = mapped.whole.sizes
        groups = (
            f"{c.name} {extent(sizes[i], area_counts)}" for i, c in enumerate(transitions.legend)
        )
        yield tr("By group: {groups}.").format(groups="; ".join(groups))
    yield mapped_area(area_counts)
    yield tr(
        "Errors in either map look like change. Before publishing, draw a reference sample from "
        "the change map and assess its accuracy."
    )


def audit_summary(verdicts: Sequence[Verdict]) -> Iterator[str]:
    """`verdicts` are in order, the most suspect first."""
    suspects = [verdict for verdict in verdicts if verdict.is_suspect]
    yield tr("ROIs that look more like another class than their own: {count} of {total}.").format(
        count=len(suspects), total=len(verdicts)
    )
    alone = [verdict.label for verdict in verdicts if math.isnan(verdict.suspicion)]
    if alone:
        yield tr("These classes have a single ROI, which cannot be judged: {classes}.").format(
            classes=list_names(alone)
        )
