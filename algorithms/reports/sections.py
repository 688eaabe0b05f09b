"""Sections that several reports have."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..common.formatting import amount, percent
from ..common.i18n import tr
from ..core.arithmetic import ratio
from ..core.assessment.area_counts import UNMAPPED, AreaCounts
from ..core.assessment.matrix import ErrorMatrix
from ..core.classes.legend import LandClass
from .figures import areas_figure
from .maps import class_map_figure, scale_note
from .page import HeatMap, Section, Table, embedded

MOST_DRAWN = 24
MOST_ROWS = 200
_MOST_IN_A_MATRIX = 20


def largest(sizes: Sequence[float] | np.ndarray, count: int) -> list[int]:
    """The indices of the `count` largest, in their own order."""
    return sorted(np.argsort(-np.nan_to_num(sizes), kind="stable")[:count].tolist())


def with_note(text: str, shown: int, total: int) -> str:
    note = tr("The {shown} largest of {total} are shown.").format(shown=shown, total=total)
    return f"{text} {note}" if shown < total else text


def unit_of(area_counts: AreaCounts) -> str:
    return tr("Hectares") if area_counts.in_hectares else tr("Pixels")


def map_section(area_counts: AreaCounts, classes: Sequence[LandClass]) -> Section:
    found = area_counts.whole.found
    listed = largest([area_counts.whole.sizes[index] for index in found], MOST_DRAWN)
    note = scale_note(area_counts.frame)
    if len(listed) < len(found):
        message = tr("The legend has the {shown} largest of {total} classes.")
        note += " " + message.format(shown=len(listed), total=len(found))
    has_gaps = (area_counts.inside & (area_counts.thumbnail == UNMAPPED)).any()
    return Section(
        tr("Map"),
        note,
        embedded(class_map_figure(area_counts, classes)),
        [classes[found[index]] for index in listed],
        hatched=tr("masked or unmapped") if has_gaps else "",
    )


def cover_sections(
    area_counts: AreaCounts, classes: Sequence[LandClass], title: str, most: int = MOST_ROWS
) -> Iterator[Section]:
    """The table has the `most` largest classes."""
    whole, every = area_counts.whole, area_counts.whole.found
    found = [every[n] for n in largest([whole.sizes[index] for index in every], most)]
    sizes = [whole.sizes[index] for index in found]
    drawn, mapped = largest(sizes, MOST_DRAWN), whole.mapped
    figure = areas_figure(
        [classes[found[n]] for n in drawn], [sizes[n] for n in drawn], unit_of(area_counts)
    )
    rows = [
        (
            classes[i],
            str(classes[i].code),
            f"{whole.pixels[i]:,}",
            amount(area_counts.hectares(size)),
            percent(size / mapped),
        )
        for i, size in zip(found, sizes)
    ]
    headings = [tr("Class"), tr("Code"), tr("Pixels"), tr("Hectares"), tr("Of the mapped area")]
    note = with_note(tr("Counted on the map, errors included."), len(drawn), len(every))
    yield Section(title, note, embedded(figure), table=Table(headings, rows))
    if area_counts.zones:
        yield _zone_section(area_counts, classes)


def heat_map(
    title: str,
    note: str,
    classes: Sequence[LandClass],
    values: np.ndarray,
    written: Callable[[float], str],
    sides: tuple[str, str] | None = None,
) -> Section:
    """A cell's depth is its share of its row. The `sides` are by default an error matrix's."""
    sizes = values.sum(axis=0) + values.sum(axis=1)
    present = np.flatnonzero(sizes)
    shown = present[largest(sizes[present], _MOST_IN_A_MATRIX)]
    depths = np.sqrt(np.nan_to_num(ratio(values, values.sum(axis=1, keepdims=True))))
    cells = [
        [(written(values[r, c]) if values[r, c] else "·", depths[r, c]) for c in shown]
        for r in shown
    ]
    totals = [[written(total) for total in values.sum(axis=axis)[shown]] for axis in (1, 0)]
    entries = [classes[index] for index in shown]
    heat = HeatMap(*sides or (tr("Map"), tr("Reference")), entries, cells, tr("Total"), *totals)
    return Section(title, with_note(note, len(shown), len(present)), heat_map=heat)


def matrix_sections(
    matrix: ErrorMatrix, counted: str, titles: tuple[str, str]
) -> Iterator[Section]:
    """`counted` says what the counts are. The `titles` are of the accuracies and of the matrix."""
    note = tr(
        "Overall {overall}, kappa {kappa}, quantity disagreement {quantity}, allocation "
        "disagreement {allocation}."
    ).format(
        overall=percent(matrix.overall, 0),
        kappa=tr("undefined") if np.isnan(matrix.kappa) else f"{round(matrix.kappa, 2) + 0:.2f}",
        quantity=percent(matrix.quantity_disagreement, 0),
        allocation=percent(matrix.allocation_disagreement, 0),
    )
    shares = np.column_stack([matrix.users, matrix.producers, matrix.f1])
    rows = [
        (entry, *(percent(share, 0) for share in own), f"{mapped:,}", f"{true:,}")
        for entry, own, mapped, true in zip(matrix.classes, shares, matrix.mapped, matrix.reference)
    ]
    headings = [tr("Class"), tr("User's"), tr("Producer's"), tr("F1")]
    table = Table([*headings, tr("Mapped as it"), tr("In the reference")], rows)
    yield Section(titles[0], f"{counted} {note} {accuracy_meaning()}", table=table)
    note = tr("Rows are map classes, and columns reference classes. Errors are red.")
    yield heat_map(titles[1], f"{counted} {note}", matrix.classes, matrix.counts, "{:,}".format)


def accuracy_meaning() -> str:
    return tr(
        "User's accuracy is how often the map is right where it shows a class. Producer's accuracy "
        "is how much of a class the map finds."
    )


def _zone_section(area_counts: AreaCounts, classes: Sequence[LandClass]) -> Section:
    rows: list[Sequence[str | LandClass]] = []
    for zone in area_counts.zones:
        mapped = zone.mapped
        rows += [
            (zone.name, classes[i], amount(zone.sizes[i]), percent(zone.sizes[i] / mapped))
            for i in zone.found
        ]
        rows.append((zone.name, tr("unmapped"), amount(zone.unmapped), ""))
        if len(rows) > MOST_ROWS:
            break
    note = tr("Percentages are of each zone's mapped area.")
    if zone is not area_counts.zones[-1]:
        note += " " + tr("The table output has the remaining zones.")
    headings = [tr("Zone"), tr("Class"), unit_of(area_counts), tr("Of the mapped area")]
    return Section(tr("By zone"), note, table=Table(headings, rows, 2))
