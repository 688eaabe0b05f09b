"""Colours for classes that have no style, so that water is not red nor forest pink."""

from __future__ import annotations

import colorsys
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import count

_BY_MEANING = {
    "#3a7dc9": "water|lake|river|ocean|^sea|agua|^eau|wasser",
    "#2c7f49": "forest|wood|tree|bosque|for[eê]t|floresta|wald",
    "#d9534f": "urban|built|develop|village|settle|city|town|building",
    "#a6c945": "grass|herb|past[uo]|meadow|prair",
    "#e0b526": "crop|agri|farm|cultiv|arable",
    "#c08a52": "bare|barren|soil|sand|sediment|clear|dry",
    "#35b5ac": "wetland|marsh|swamp|mangrove",
}
# Louder than any class, so that highlights show on top of imagery and of the ROIs themselves.
SELECTION_COLOUR = "#ff1f6b"
PAIR_COLOURS = ("#ff00f0", "#00e5ff")
DOUBT_COLOUR = "#ff5a00"
INTERSECTION_COLOUR = "#ffd800"

_PALETTE = ("#8e6bbf", "#ef7f31", *_BY_MEANING, "#e283b8", "#5b6b8c", "#7a1f4d", "#6e4a26")


def hex_colour(red: int, green: int, blue: int) -> str:
    return f"#{red:02x}{green:02x}{blue:02x}"


def is_colour(text: str) -> bool:
    """As `hex_colour` writes one."""
    return re.fullmatch("#[0-9a-f]{6}", text) is not None


def class_colours(names: Sequence[str], styled: Sequence[str]) -> list[str]:
    """`styled` with its blanks filled by colours that no other class has."""
    colours = list(styled)
    for colour, words in _BY_MEANING.items():
        fitting = (
            index
            for index, name in enumerate(names)
            if not colours[index] and re.search(words, name, re.IGNORECASE)
        )
        if colour not in colours and (index := next(fitting, None)) is not None:
            colours[index] = colour
    # A class's first choice follows from its own name, so adding another seldom changes it.
    for index, name in enumerate(names):
        first = int(name) - 1 if name.isdecimal() else zlib.crc32(name.casefold().encode())
        if not colours[index] and _PALETTE[first % len(_PALETTE)] not in colours:
            colours[index] = _PALETTE[first % len(_PALETTE)]
    taken = set(colours)
    spare = (colour for colour in _all_colours() if colour not in taken)
    return [colour or next(spare) for colour in colours]


def _all_colours() -> Iterator[str]:
    yield from _PALETTE
    for index in count():
        golden_hue = index * 0.618034 % 1
        channels = colorsys.hsv_to_rgb(golden_hue, 0.5 + index % 3 * 0.2, 0.9 - index % 4 * 0.12)
        yield hex_colour(*(round(255 * channel) for channel in channels))
