"""Reads a typed table that says which class each cluster is."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from .legend import Label, LandClass, is_name, label_key
from .typed_text import MADE_UP_HEADING, refuse_garbled, unquoted_separator

_CODE = r"-?\d{1,9}"
_ITEM = rf"({_CODE})(?:\s*[-\u2013]\s*({_CODE}))?"
_LIST = re.compile(rf"{_ITEM}(?:\s*[,;\s]\s*{_ITEM})*")
_CLUSTER_HEADING = re.compile("cluster", re.IGNORECASE)
_CLUSTER_WORD = re.compile(r"^\s*clusters?\s*(?=\d)", re.IGNORECASE)
_CLASS_HEADING = re.compile("cla[s]|klass|label|cover|name", re.IGNORECASE)

Rows = Sequence[Sequence[Label]]


def classes_from_table(
    rows: Rows,
    clusters: Sequence[LandClass],
    columns: tuple[int | None, int | None],
    feedback: Feedback,
) -> dict[int, Label]:
    """The class of each cluster code. The first row holds the field names, which may be data.

    `columns` are those of the cluster and of the class, where the user has named them.
    """
    by_name = {label_key(entry.name): entry.code for entry in clusters}
    codes = [entry.code for entry in clusters]

    def listed(cell: Label) -> list[int] | None:
        """A cell may hold `3`, `Cluster 3`, `1, 2` or `4-6`."""
        key = label_key(_CLUSTER_WORD.sub("", cell) if isinstance(cell, str) else cell)
        if isinstance(key, int):
            return [key]
        if label_key(cell) in by_name:
            return [by_name[label_key(cell)]]
        if not (isinstance(key, str) and _LIST.fullmatch(key)):
            return None
        ranges = [(int(low), int(high or low)) for low, high in re.findall(_ITEM, key)]
        return [code for code in codes if any(low <= code <= high for low, high in ranges)]

    start = next((n for n, row in enumerate(rows) if any(listed(cell) for cell in row)), len(rows))
    # Whatever follows the headings is data, so that a mistyped first row is not passed over.
    heading = next((n for n, row in enumerate(rows[:start]) if _is_heading(row)), None)
    start = start if heading is None else heading + 1
    body = [row for row in rows[start:] if any(label_key(cell) is not None for cell in row)]
    headings = [str(cell or "") for cell in rows[heading or 0]]
    filled = [n for n in range(len(rows[0])) if any(label_key(row[n]) is not None for row in body)]
    numbered = [n for n in filled if 2 * sum(bool(listed(row[n])) for row in body) > len(body)]
    cluster_column, class_column = columns
    if cluster_column is None:
        cluster_column = _only(
            [n for n in numbered if n != class_column], headings, _CLUSTER_HEADING
        )
    if class_column is None:
        class_column = _only([n for n in filled if n != cluster_column], headings, _CLASS_HEADING)

    _refuse_split_cells(body, cluster_column, class_column)
    found: dict[int, Label] = {}
    for row in body:
        cell, label = row[cluster_column], row[class_column]
        refuse_garbled([label])
        if label_key(label) is None:
            continue
        named = listed(cell)
        if named is None:
            raise UserError(
                tr(
                    "The row for “{name}” has “{cell}” for its cluster: write the cluster's number."
                ).format(name=label, cell=cell or "")
            )
        if not set(named) & set(codes):
            feedback.warn(
                tr("The table lists cluster {cell}, which the map does not have.").format(cell=cell)
            )
        for code in set(named) & set(codes):
            if label_key(found.setdefault(code, label)) != label_key(label):
                raise UserError(
                    tr(
                        "The table gives cluster {code} two classes, {first} and {second}: "
                        "keep one."
                    ).format(code=code, first=found[code], second=label)
                )
    return found


def _refuse_split_cells(body: Rows, cluster_column: int, class_column: int) -> None:
    """A comma typed without quotes pushes the rest of its row into a column of notes."""
    mostly_names = 2 * sum(_is_wordy(row[class_column]) for row in body) >= len(body)
    rests: dict[object, set[object]] = {}
    for row in body:
        label, rest = row[class_column], next(iter(row[class_column + 1 :]), None)
        if class_column + 1 == cluster_column or label_key(rest) is None:
            rest = None
        is_spaced = str(rest).startswith(" ") and not str(label).startswith(" ")
        rests.setdefault(label_key(label), set()).add(label_key(rest) if is_spaced else None)
        is_list = bool(_LIST.fullmatch(str(label_key(label))))
        if (is_list and rest is not None and (mostly_names or is_name(label))) or (
            label_key(label) is not None and len(rests[label_key(label)]) > 1
        ):
            raise unquoted_separator(row)


def _is_wordy(cell: Label) -> bool:
    return isinstance(cell, str) and any(map(str.isalpha, cell))


def _is_heading(row: Sequence[Label]) -> bool:
    """Not a title in one cell, nor the names that GDAL makes up for columns."""
    return sum(bool(cell) and not MADE_UP_HEADING.fullmatch(str(cell)) for cell in row) > 1


def _only(candidates: list[int], headings: list[str], heading: re.Pattern[str]) -> int:
    if len(candidates) > 1:
        candidates = [index for index in candidates if heading.search(headings[index])]
    if len(candidates) != 1:
        raise UserError(
            tr(
                "The table needs one column of cluster numbers and one of classes, with no title "
                "above them and no empty column before them: correct it, "
                "or choose “Cluster column” and “Class column”."
            )
        )
    return candidates[0]
