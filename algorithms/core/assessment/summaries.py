"""Findings in plain language, the same in the log and at the top of a report."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from ...common.formatting import amount, percent
from ...common.i18n import tr
from ..classes.legend import LandClass, list_names
from .area_counts import AreaCounts
from .audit import Verdict
from .estimates import Estimate, Estimates
from .findings import Assessment
from .matrix import ErrorMatrix
from .transitions import Transitions

_LISTED = 8


def extent(size: float, area_counts: AreaCounts) -> str:
    if area_counts.in_hectares:
        return tr("{area} ha").format(area=amount(size))
    return tr("{count} pixels").format(count=f"{size:,.0f}")


def accuracy_summary(assessment: Assessment) -> Iterator[str]:
    matrix, estimates = assessment.matrix, assessment.estimates
    if estimates:
        yield from _adjusted_summary(estimates, matrix.classes, assessment.area_counts)
    if assessment.counts_points:
        message = tr(
            "Counted, not adjusted for area: {right:,} of {count:,} points agree ({share})."
        )
    else:
        message = tr(
            "Counted, not adjusted for area: {right:,} of {count:,} pixels agree ({share})."
        )
    yield message.format(
        right=matrix.counts.trace(), count=matrix.total, share=percent(matrix.overall)
    )
    yield from commonest_error(matrix)
    yield sampling_assumption(assessment.design)


def sampling_assumption(design: str) -> str:
    return {
        "none": tr(
            "The reference is not taken to be a probability sample, so these figures describe only "
            "its places and not the whole map, and no area is estimated."
        ),
        "sample": tr(
            "The adjusted figures assume the stratified random sample that is recorded in the "
            "points, and describe the land from which it was drawn."
        ),
        "stratified": tr(
            "The adjusted figures assume that the points were drawn at random within each class "
            "of this map."
        ),
        "random": tr(
            "The adjusted figures assume that the points were drawn at random from the whole map. "
            "They are weighted by the areas of its classes."
        ),
    }[design]


def gaps_in_sample(estimates: Estimates) -> Iterator[str]:
    strata = estimates.strata
    unlabelled = [f"{s.name} {s.unlabelled}" for s in strata if s.unlabelled]
    empty = [s.name for s in strata if not s.labelled and (s.unlabelled or not s.outside)]
    single = [s.name for s in strata if s.labelled == 1 < s.pixels and not s.outside]
    if unlabelled:
        yield tr(
            "Unlabelled or removed points are left out, which is fair only if they are like "
            "the others. In each stratum: {strata}."
        ).format(strata=", ".join(unlabelled))
    if empty:
        message = tr("These strata have no labelled point, so only bounds can be given: {strata}.")
        yield message.format(strata=", ".join(empty))
    if single:
        yield tr(
            "These strata have only one labelled point, so standard intervals are undefined: "
            "{strata}."
        ).format(strata=", ".join(single))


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


def mapped_area(area_counts: AreaCounts) -> str:
    return tr(
        "Percentages are of the mapped area, {mapped}. Unmapped (nodata, or beyond the raster): "
        "{unmapped}."
    ).format(
        mapped=extent(area_counts.whole.mapped, area_counts),
        unmapped=extent(area_counts.whole.unmapped, area_counts),
    )


def change_summary(
    area_counts: AreaCounts, mapped: AreaCounts, transitions: Transitions
) -> Iterator[str]:
    """`area_counts` counts from-to pairs, and `mapped` the classes of the change map."""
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


def _adjusted_summary(
    estimates: Estimates, classes: Sequence[LandClass], area_counts: AreaCounts
) -> Iterator[str]:
    overall = estimates.overall
    yield tr(
        "The map is right on {low} to {high} of its area (robust 95% bounds). The area-adjusted "
        "estimate is {value}."
    ).format(low=percent(overall.low), high=percent(overall.high), value=percent(overall.value))

    def bounded(entry: LandClass, area: Estimate) -> str:
        return tr("{name} {low} to {high}").format(
            name=entry.name, low=amount(area.low), high=extent(area.high, area_counts)
        )

    if len(classes) <= _LISTED:
        yield tr("The true areas, within robust 95% bounds: {areas}.").format(
            areas="; ".join(map(bounded, classes, estimates.areas))
        )


def commonest_error(matrix: ErrorMatrix) -> Iterator[str]:
    if worst := matrix.worst_confusion():
        mapped, true, count = worst
        yield tr("The commonest error is {true} mapped as {mapped} (count: {count:,}).").format(
            true=true.name, mapped=mapped.name, count=count
        )
