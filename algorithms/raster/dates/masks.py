"""Gives each date its cloud mask."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.formatting import natural_order
from ...common.i18n import tr
from ..image.alignment import AlignedReader
from ..image.source import Source
from .acquisition import band_datings
from .scenes import Layer, View


def with_masks(
    views: Sequence[View], sources: Sequence[Source], first: int, feedback: Feedback
) -> list[View]:
    """The masks are the bands of `sources` from the `first` on."""
    masks = [
        View(source.request.name, dating, (Layer(number, band),))
        for number, source in feedback.each(enumerate(sources[first:], first))
        for band, dating in zip(source.bands, band_datings(source))
    ]
    moments = [each.moment for each in (*views, *masks)]
    has_dates = all(moments) and len({moment.known for moment in moments if moment}) == 1
    # A file's date says nothing of its bands, and that of a shared folder nothing of its files.
    if has_dates and (len({mask.moment for mask in masks}) > 1 or len(masks) == 1):
        paired, rule = [_of_its_date(view, masks, sources) for view in views], tr("their dates")
    elif len(set(named := [_of_its_name(view, masks) for view in views]) - {None}) == len(views):
        paired, rule = list(filter(None, named)), tr("their names")
    elif len(masks) == len(views):
        paired, rule = masks, tr("their order")
    else:
        message = tr(
            "There are {masks} masks for {dates} dates: give one for each, in the same order or "
            "with its date in its name."
        )
        raise UserError(message.format(masks=len(masks), dates=len(views)))
    for view, mask in zip(views, paired):
        if not _overlaps(view, mask, sources):
            message = tr("The mask {mask} does not overlap {name}: check its CRS, and their order.")
            raise UserError(message.format(mask=mask.name, name=view.name))
    message = tr("The masks were paired with the images by {rule}: {mask} with {name}, and so on.")
    feedback.info(message.format(rule=rule, mask=paired[0].name, name=views[0].name))
    return [replace(view, mask=mask.layers[0]) for view, mask in zip(views, paired)]


def _of_its_date(view: View, masks: Sequence[View], sources: Sequence[Source]) -> View:
    """Of several on one day, such as those of two tiles, the one that is most plainly its own."""
    own, grid = view.layers[0].source, sources[view.layers[0].source].grid

    def likeness(mask: View) -> tuple[bool, bool, bool, int]:
        theirs = sources[mask.layers[0].source]
        shared = os.path.commonprefix([sources[own].request.uri, theirs.request.uri])
        is_near = _overlaps(view, mask, sources)
        return is_near, mask.moment == view.moment, theirs.grid == grid, len(shared)

    days = [mask for mask in masks if str(mask.moment) == str(view.moment)]
    if not days:
        message = tr("{name} has no mask of its date, {date}: add one, or leave that image out.")
        raise UserError(message.format(name=view.name, date=view.moment))
    if len(days) == 1:
        return days[0]
    best, second = sorted(days, key=likeness, reverse=True)[:2]
    if likeness(best) == likeness(second):
        message = tr("{first} and {second} are both masks of {date}: keep one.")
        raise UserError(message.format(first=best.name, second=second.name, date=view.moment))
    return best


def _of_its_name(view: View, masks: Sequence[View]) -> View | None:
    """The only one whose name has all the words of its own, as march_mask has of march."""
    words = set(natural_order(PurePath(view.name).stem))
    found = [mask for mask in masks if words <= set(natural_order(PurePath(mask.name).stem))]
    return found[0] if len(found) == 1 else None


def _overlaps(view: View, mask: View, sources: Sequence[Source]) -> bool:
    ours, theirs = (sources[each.layers[0].source] for each in (view, mask))
    return ours.grid == theirs.grid or AlignedReader(theirs, ours.grid).overlaps()
