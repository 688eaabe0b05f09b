"""What can be wrong with text and tables as people save them."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...common.i18n import tr
from .legend import Label

MADE_UP_HEADING = re.compile(r"field_?\d+", re.IGNORECASE)  # by GDAL, for a column without one

_FIRST_OF_UTF8 = re.compile("[\xc2-\xc5\xce-\xd1\xd7-\xd9\xe0-\xef]")
_COLUMN_PAIRS = (
    (r"(.*[ _.:-])?(lon|long|lng|longitude?)([ _(].*)?", r"(.*[ _.:-])?(lat|latitude?)([ _(].*)?"),
    (r"x|easting|point_x|x_?coord", r"y|northing|point_y|y_?coord"),
)


def refuse_garbled(labels: Iterable[Label]) -> None:
    """No encoding is guessed: a wrong guess would be as wrong, and harder to see."""
    for label in dict.fromkeys(labels):
        if isinstance(label, str) and not label.isascii() and _is_garbled(label):
            message = tr(
                "“{name}” has unreadable letters, because its file is read in another encoding "
                "than it was saved in: set the encoding in the layer's properties or its .cpg "
                "file, or save it as GeoPackage or CSV UTF-8."
            )
            raise UserError(message.format(name=label))


def readable(text: str) -> str:
    """GDAL hands over bytes that are no UTF-8 in a form that cannot even be printed."""
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def refuse_extra_cells(path: Path) -> None:
    """GDAL drops the cells beyond a CSV file's last heading, without a word."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        separator = max(",;\t", key=file.readline().count)
        file.seek(0)
        rows = csv.reader(file, delimiter=separator)
        try:
            width = len(next(rows, ()))
            longer = next((row for row in rows if "".join(row[width:]).strip()), None)
        except csv.Error:  # such as a polygon too long for a cell, which GDAL reads
            return
    if longer and width > 1:
        raise unquoted_separator(longer, separator)


def unquoted_separator(row: Sequence[Label], separator: str = ",") -> UserError:
    message = tr(
        "The row “{row}” has more cells than it should: put quotes around a cell that holds a "
        "“{separator}”, with no space before them."
    )
    typed = separator.join(str(cell) for cell in row if cell is not None)
    return UserError(message.format(row=typed[:100], separator=separator))


def no_such_field(layer: str, field: str, fields: Sequence[str]) -> UserError:
    if not fields:
        message = tr("{layer} has no fields: add one for the class.")
    elif 2 * sum(bool(MADE_UP_HEADING.fullmatch(name)) for name in fields) >= len(fields):
        message = tr(
            "The first row of {layer} does not name its columns ({fields}): remove any title row "
            "above the headings."
        )
    elif field:
        message = tr("{layer} has no field “{field}”: choose one of {fields}.")
    else:
        message = tr("Choose the field of {layer} that holds the class: one of {fields}.")
    return UserError(message.format(layer=layer, field=field, fields=", ".join(fields)))


class CoordinateColumns(NamedTuple):
    """Of a table that has no geometry."""

    x: int
    y: int
    in_degrees: bool  # of WGS 84; otherwise they have no CRS

    @classmethod
    def find(cls, layer: str, fields: Sequence[str]) -> CoordinateColumns:
        for pair in _COLUMN_PAIRS:
            x, y = (
                [n for n, name in enumerate(fields) if re.fullmatch(pattern, name.strip().lower())]
                for pattern in pair
            )
            if len(x) == len(y) == 1:
                return cls(x[0], y[0], pair is _COLUMN_PAIRS[0])
        message = tr("{layer} has no geometry: give it one column named lon and one named lat.")
        raise UserError(message.format(layer=layer))

    def point(self, x: Label, y: Label) -> tuple[float, float] | None:
        """From a row's two cells. None if either is empty."""
        cells = [str("" if cell is None else cell).strip() for cell in (x, y)]
        if not all(cells):
            return None
        try:
            east, north = (float(cell.replace(",", ".").replace("\u2212", "-")) for cell in cells)
            if not self.in_degrees or (abs(east) <= 360 and abs(north) <= 90):
                return east, north
        except ValueError:
            pass
        message = tr(
            "“{x}, {y}” is no place: write coordinates as plain numbers, such as 9.25, 45.1."
        )
        raise UserError(message.format(x=x, y=y))


def _is_garbled(text: str) -> bool:
    """With the mark of an undecodable byte, or UTF-8 that was read as a Western encoding."""
    if "\ufffd" in text:
        return True
    try:
        b"".join(c.encode("latin-1" if c < "\u0100" else "cp1252") for c in text).decode("utf-8")
    except UnicodeError:
        return False
    return bool(_FIRST_OF_UTF8.search(text))
