"""What an accuracy assessment found, in plain language for the log and the report."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ...common.formatting import percent
from ...common.i18n import tr
from ..classes.legend import list_names
from .findings import Assessment
from .rounding import rounded_share, rounded_size
from .summaries import mapped_area
from .weaknesses import baseline, commonest_error, weak_classes

_LISTED = 8
_WORTH_TELLING = 0.02  # of accuracy that hangs on the unlabelled points


def accuracy_summary(assessment: Assessment) -> Iterator[str]:
    matrix, estimates = assessment.matrix, assessment.estimates
    yield f"{_headline(assessment)} {baseline(matrix, estimates)}"
    if not estimates:
        yield tr(
            "The reference is not taken to be a probability sample, so these figures describe only "
            "its places and not the whole map. They have no lower bound, and no area is estimated."
        )
    yield from weak_classes(matrix, estimates)
    found = assessment.area_counts.whole.found
    if unseen := [matrix.classes[index] for index in found if not matrix.reference[index]]:
        message = tr("The map has classes that the reference never confirms: {classes}.")
        yield message.format(classes=list_names(unseen))
    yield from commonest_error(matrix, estimates)
    yield mapped_area(assessment.area_counts, is_assessed=True)


def area_summary(assessment: Assessment) -> Iterator[str]:
    """For the log. A report has a table."""
    classes, estimates = assessment.matrix.classes, assessment.estimates
    if estimates and len(classes) <= _LISTED:
        if assessment.area_counts.in_hectares:
            message = tr("Estimated hectares, with 95% intervals: {areas}.")
        else:
            message = tr("Estimated pixels, with 95% intervals: {areas}.")
        areas = (f"{c.name} {rounded_size(area)}" for c, area in zip(classes, estimates.areas))
        yield message.format(areas="; ".join(areas))


def sampling_assumption(assessment: Assessment) -> Iterator[str]:
    if assessment.estimates:
        yield {
            "sample": tr(
                "The adjusted figures assume the stratified random sample that is recorded in the "
                "points, and describe the land from which it was drawn."
            ),
            "stratified": tr(
                "The adjusted figures assume that the points were drawn at random within each "
                "class of this map."
            ),
            "random": tr(
                "The adjusted figures assume that the points were drawn at random from the whole "
                "map. They are weighted by the areas of its classes."
            ),
        }[assessment.design]


def gaps_in_sample(assessment: Assessment) -> Iterator[str]:
    if assessment.unlabelled:
        yield " ".join(_unlabelled_points(assessment))
    strata = assessment.strata if assessment.estimates else []
    empty = [s.name for s in strata if not s.labelled and (s.unlabelled or not s.outside)]
    single = [s.name for s in strata if s.labelled == 1 < s.pixels and not s.outside]
    if empty:
        message = tr("These strata have no labelled point, so only bounds can be given: {strata}.")
        yield message.format(strata=", ".join(empty))
    if single:
        yield tr(
            "These strata have only one labelled point, so standard intervals are undefined: "
            "{strata}."
        ).format(strata=", ".join(single))


def _headline(assessment: Assessment) -> str:
    matrix, estimates = assessment.matrix, assessment.estimates
    if not estimates:
        if assessment.points:
            message = tr("The map agrees with {share} of the {count:,} reference points.")
        else:
            message = tr("The map agrees with {share} of the {count:,} reference pixels.")
        return message.format(share=percent(matrix.overall, 0), count=matrix.total)
    if math.isnan(estimates.overall.value):
        message = tr(
            "The map's accuracy cannot be estimated from these {count:,} points, and may be as "
            "low as {low} (95% interval: {low} to {high})."
        )
    else:
        message = tr(
            "The map's overall accuracy is {value}, and may be as low as {low} (95% interval: "
            "{low} to {high}, from {count:,} points)."
        )
    return message.format(**rounded_share(estimates.overall)._asdict(), count=assessment.labelled)


def _unlabelled_points(assessment: Assessment) -> Iterator[str]:
    strata, missing = assessment.strata, assessment.unlabelled
    unclear, total = sum(s.cannot_tell for s in strata), assessment.labelled + missing
    yield tr(
        "Points without a class: {count:,} of {total:,} (“cannot tell”: {unclear:,}; not reached "
        "or removed: {blank:,}). They are left out, which is fair only if they are like the others."
    ).format(count=missing, total=total, unclear=unclear, blank=missing - unclear)
    right = assessment.matrix.counts.trace()
    estimates = assessment.estimates
    low, high = estimates.extremes if estimates else (right / total, (right + missing) / total)
    if high - low >= _WORTH_TELLING:
        yield tr(
            "If the map were wrong at all of them, its accuracy would be {low}, and if right at "
            "all, {high}."
        ).format(low=percent(low, 0), high=percent(high, 0))
    gaps = sorted((s for s in strata if s.unlabelled), key=lambda s: -s.unlabelled)
    listed = [f"{s.name} {s.unlabelled:,}" for s in gaps[:_LISTED]]
    if rest := sum(s.unlabelled for s in gaps[_LISTED:]):
        listed.append(tr("all others {count:,}").format(count=rest))
    message = tr("By stratum: {strata}.") if estimates else tr("By map class: {strata}.")
    yield message.format(strata="; ".join(listed))
