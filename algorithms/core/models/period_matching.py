"""Finds the bands of one year's stack of periods in another year's."""

from __future__ import annotations

from collections.abc import Sequence

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ..bands import Band, some_titles
from ..dates.periods import Period, periods_of

_FARTHEST_MONTHS = 3  # between a period that is missing and the one that stands in


def match_periods(
    source: Sequence[Band], needed: Sequence[Band], offered: Sequence[Band], feedback: Feedback
) -> list[int] | None:
    """The index in `offered` of each `needed` band of `source`. None unless both are stacks."""
    ours, theirs = (periods_of([band.name for band in bands]) for bands in (source, offered))
    if not (ours and theirs):
        return None
    own, other = (sorted({period for _, period in each}) for each in (ours, theirs))
    if len(own) == len(other) == 1:  # such as the bands of one year, which wavelengths match
        return None
    if own[0].months != other[0].months:
        message = tr(
            "The model was trained on other periods ({ours}) than the image has ({theirs}): make "
            "the composite with the same period."
        )
        raise UserError(message.format(ours=some_titles(needed), theirs=some_titles(offered)))
    year, names = own[0].in_a_year, _names(ours, theirs)

    def shared(years: int) -> tuple[int, int]:
        return len({Period(m, n + years * year) for m, n in own} & set(other)), -abs(years)

    years = max(range(-150, 151), key=shared)
    rows, found, missing = {key: row for row, key in enumerate(theirs)}, [], dict[str, None]()
    for band in needed:
        name, (months, number) = ours[band.position]
        wanted = Period(months, number + years * year)
        nearest = min(max(wanted, other[0]), other[-1])
        is_near = months * abs(nearest.number - wanted.number) <= _FARTHEST_MONTHS
        for twin in (Period(months, wanted.number + step) for step in (year, -year)):
            if wanted not in other and twin in other and year > 1:  # its year starts elsewhere
                nearest, is_near = twin, True
        if not (is_near and (names.get(name), nearest) in rows):
            message = tr(
                "The model needs {band}, or the same of another year, and the image has {bands}: "
                "make the composite of the same bands and times of year."
            )
            raise UserError(message.format(band=band.title, bands=some_titles(offered)))
        found.append(rows[names[name], nearest])
        missing |= {f"{wanted} → {nearest}": None} if nearest != wanted else {}
    message = tr("The model's bands were matched by period: {ours} = {theirs}, and so on.")
    feedback.info(message.format(ours=needed[0].title, theirs=offered[found[0]].title))
    message = tr("The image lacks these periods, so others stand in: {periods}.")
    feedback.warn_if_any(message, periods=", ".join(missing))
    return found


def _names(
    ours: Sequence[tuple[str, Period]], theirs: Sequence[tuple[str, Period]]
) -> dict[str, str]:
    """Their name for each of our bands: the same, or if they share none, the one in its place."""
    own, other = (list(dict.fromkeys(name for name, _ in each)) for each in (ours, theirs))
    is_by_position = len(own) == len(other) and not set(own) & set(other)
    return dict(zip(own, other if is_by_position else own))
