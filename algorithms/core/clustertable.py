"""Reads a typed table that says which class each cluster is."""

from __future__ import annotations

import re
from collections.abc import Sequence

from .errors import UserError
from .feedback import Feedback
from .i18n import tr
from .legend import Label, LandClass, label_key

_CODE = r"-?\d{1,9}"
_ITEM = rf"({_CODE})(?:\s*[-\u2013]\s*({_CODE}))?"
_LIST = re.compile(rf"{_ITEM}(?:\s*[,;\s]\s*{_ITEM})*")
_CLUSTER_HEADING = re.compile("cluster", re.IGNORECASE)
_CLUSTER_WORD = re.compile(r"^\s*clusters?\s*(?=\d)", re.IGNORECASE)
_MADE_UP_NAME = re.compile(r"field_?\d+", re.IGNORECASE)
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

    found: dict[int, Label] = {}
    for row in body:
        cell, label = row[cluster_column], row[class_column]
        if "\ufffd" in str(label):
            raise UserError(
                tr(
                    "The class “{name}” has unreadable letters: save the table as CSV UTF-8."
                ).format(name=label)
            )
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


def _is_heading(row: Sequence[Label]) -> bool:
    """Not a title in one cell, nor the names that GDAL makes up for columns."""
    return sum(bool(cell) and not _MADE_UP_NAME.fullmatch(str(cell)) for cell in row) > 1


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
