"""The reports of `areas` and `change`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..common.formatting import amount
from ..common.i18n import tr
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.summaries import change_summary, cover_summary
from ..core.assessment.tables import balance, from_to_sizes
from ..core.assessment.transitions import Transitions
from ..core.classes.legend import LandClass
from .maps import scale_note
from .methods import areas_methods, change_methods
from .page import Report, Section, Table
from .sections import MOST_DRAWN, cover_sections, heat_map, map_section, unit_of


def areas_report(map_name: str, area_counts: AreaCounts, classes: Sequence[LandClass]) -> Report:
    return Report(
        tr("Areas in {map}").format(map=map_name),
        list(cover_summary(area_counts, classes)),
        list(areas_methods(map_name, area_counts)),
        [
            map_section(area_counts, classes),
            *cover_sections(area_counts, classes, tr("Areas, counted")),
        ],
    )


def change_report(
    names: tuple[str, str],
    pairs: AreaCounts,
    mapped: AreaCounts,
    transitions: Transitions,
    limit: str = "",
) -> Report:
    """`pairs` counts from-to pairs, and `mapped` the classes of the change map."""
    classes, unit = transitions.classes, unit_of(pairs)
    sizes = from_to_sizes(pairs.whole, len(classes))
    sides = tr("Before"), tr("After")
    note = tr("{unit}. Rows are the classes before, and columns after. Change is red.")
    rows = [(c, *map(amount, row)) for c, row in zip(classes, balance(pairs.whole, len(classes)))]
    headings = [tr("Class"), *sides, tr("Loss"), tr("Gain"), tr("Net")]
    sections = [
        _change_map(mapped, transitions),
        heat_map(
            tr("From and to, unadjusted"), note.format(unit=unit), classes, sizes, amount, sides
        ),
        Section(tr("Each class, unadjusted"), f"{unit}.", table=Table(headings, rows)),
        *cover_sections(
            mapped, transitions.legend, tr("Classes of the change map, unadjusted"), MOST_DRAWN
        ),
    ]
    title = tr("Change from {before} to {after}").format(before=names[0], after=names[1])
    summary = list(change_summary(pairs, mapped, transitions, limit))
    return Report(title, summary, list(change_methods(names, pairs)), sections)


def _change_map(mapped: AreaCounts, transitions: Transitions) -> Section:
    section = map_section(mapped, transitions.legend)
    if transitions.is_grouped:
        return section
    note = tr("Stable land is pale. Changed land has a darker shade of the class that it became.")
    if len(transitions.legend) > MOST_DRAWN >= len(transitions.classes):  # too many pairs to list
        section = replace(section, text=scale_note(mapped.frame), legend=transitions.classes)
    return replace(section, text=f"{note} {section.text}")
