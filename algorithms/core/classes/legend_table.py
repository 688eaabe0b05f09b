"""Reads a typed table of code, name and colour."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_CLASSES
from .colour_names import typed_colour
from .colours import class_colours, hex_colour
from .legend import MAX_CODE, Label, LandClass, label_key, tidy
from .typed_text import refuse_garbled

# For each role, the likeliest heading first. Colours go first, as "colour code" is one.
_HEADINGS = {
    "colour": ("colo|couleur|farbe|rgb|hex",),
    "code": ("c[oó]d", "value|valor", "(?<![a-z])id$|^id"),
    "name": ("nam|nom", "label", "clas|klass|cover"),
}
_CHANNELS = re.compile(r"(?:rgba?\()?(\d{1,3})[,; ]+(\d{1,3})[,; ]+(\d{1,3})(?:[,; ]+[\d.]+)?\)?")


def legend_from_table(rows: Sequence[Sequence[Label]]) -> tuple[LandClass, ...]:
    """In order of code. The first row holds the field names."""
    rows = [row for row in rows if any(label_key(cell) is not None for cell in row)]
    start, columns = _headings(rows)
    found: dict[int, tuple[str, str]] = {}
    for row in rows[start + 1 :]:
        code, name = label_key(row[columns["code"]]), tidy(str(row[columns["name"]] or ""))
        if code is None and not name:
            continue
        if not (isinstance(code, int) and abs(code) <= MAX_CODE and name):
            message = tr("The legend's row “{code}, {name}” needs a whole-number code and a name.")
            raise UserError(message.format(code=row[columns["code"]] or "", name=name))
        refuse_garbled([name])
        if label_key(found.setdefault(code, (name, _colour(row, columns)))[0]) != label_key(name):
            raise UserError(
                tr("The legend has the code {code} twice: keep one row.").format(code=code)
            )
        if len(found) > MAX_CLASSES:
            raise UserError(
                tr("The legend has more than {limit} classes.").format(limit=MAX_CLASSES)
            )
    names, colours = ([entry[part] for _, entry in sorted(found.items())] for part in (0, 1))
    keys = list(map(label_key, names))
    if twice := [name for name, key in zip(names, keys) if keys.count(key) > 1]:
        raise UserError(
            tr("The legend has the class “{name}” twice: keep one row.").format(name=twice[0])
        )
    if not found:
        raise _no_columns()
    return tuple(map(LandClass, sorted(found), names, class_colours(names, colours)))


def _headings(rows: Sequence[Sequence[Label]]) -> tuple[int, dict[str, int]]:
    """The row of the headings, and the column of each."""
    for number, row in enumerate(rows):
        cells = [str(cell or "").strip().lower() for cell in row]
        columns = {
            name: cells.index(word)
            for name in ("red", "green", "blue")
            for word in (name, name[0])
            if word in cells
        }
        for role, patterns in _HEADINGS.items():
            free = (
                n
                for pattern in patterns
                for n, cell in enumerate(cells)
                if n not in columns.values() and re.search(pattern, cell)
            )
            if (column := next(free, None)) is not None:
                columns[role] = column
        if {"code", "name"} <= columns.keys():
            return number, columns
    raise _no_columns()


def _colour(row: Sequence[Label], columns: dict[str, int]) -> str:
    parts = [name for name in ("red", "green", "blue") if name in columns]
    parts = ["colour"] if "colour" in columns else parts
    text = " ".join(
        str(key) for name in parts if (key := label_key(row[columns[name]])) is not None
    )
    if "colour" in columns and isinstance(cell := row[columns["colour"]], str):
        text = cell.strip().lower()
    if (channels := _CHANNELS.fullmatch(text)) and max(
        values := list(map(int, channels.groups()))
    ) < 256:
        return hex_colour(*values)
    # Spreadsheets drop the zeros of 008000. Fewer digits are the start of an unquoted 50,110,200.
    colour = text and (
        typed_colour(text) or (typed_colour("#" + text.zfill(6)) if text[3:] else "")
    )
    if text and not colour:
        raise UserError(
            tr("“{text}” is not a colour: write it like #2c7f49, or leave it empty.").format(
                text=text
            )
        )
    return colour


def _no_columns() -> UserError:
    return UserError(
        tr(
            "The legend needs a row for each class, under the headings code, name and colour, with "
            "no title above them and no empty column before them."
        )
    )
