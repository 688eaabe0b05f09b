"""Colours for classes that have no style: they suit the names, and are easy to tell apart."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from .colour_vision import appearances, differences
from .cover_colours import cover_colour

# Louder than any class, so that highlights show on top of imagery and of the ROIs themselves.
SELECTION_COLOUR = "#ff1f6b"
PAIR_COLOURS = ("#ff00f0", "#00e5ff")
DOUBT_COLOUR = "#ff5a00"
INTERSECTION_COLOUR = "#ffd800"

# For names that say nothing. Like the covers' colours, they are apart in every vision.
_PALETTE = (
    *("#7b6395", "#dd8919", "#0085e9", "#3c784f", "#b9261b", "#b2e27a"),
    *("#e392bb", "#3d978e", "#89345d", "#b1cfff", "#1f369f", "#a4966e"),
)
_BACKGROUNDS = ("#ffffff", "#202226")  # of the views, in a light and a dark theme
# Differences, about as in CIEDE2000.
_APART, _WELL_APART, _FROM_RESERVED = 10, 16, 17
_DARKEST = 27  # a lightness below which a shaded surface is lost in a dark view
_HUE_TOLERANCE = 0.4  # radians
_GREY = 8  # a chroma up to which a colour has no hue to speak of
_PULL = 0.1  # of the wanted colour, against the push of those that are taken


def hex_colour(red: int, green: int, blue: int) -> str:
    return f"#{red:02x}{green:02x}{blue:02x}"


def is_colour(text: str) -> bool:
    """As `hex_colour` writes one."""
    return re.fullmatch("#[0-9a-f]{6}", text) is not None


def class_colours(names: Sequence[str], styled: Sequence[str]) -> list[str]:
    """`styled` with its blanks filled by colours that look like no other class's.

    The colour that a class wants follows from its own name, so adding another seldom changes it.
    """
    colours = list(styled)
    blanks = [index for index, colour in enumerate(colours) if not colour]
    if not blanks:
        return colours
    covers = {index: colour for index in blanks if (colour := cover_colour(names[index]))}
    others = {index: _by_name(names[index]) for index in blanks if index not in covers}
    choice = _Choice([*covers.values(), *others.values()])
    for colour in filter(None, styled):
        choice.take(colour)
    for wishes in (covers, others):
        for index, wanted in wishes.items():
            if choice.is_free(wanted):
                colours[index] = choice.take(wanted)
        for index, wanted in wishes.items():
            if not colours[index]:
                colours[index] = choice.take(choice.instead_of(wanted, index in covers))
    return colours


def _by_name(name: str) -> str:
    digits = re.search(r"\d{1,9}$", name)
    number = int(digits[0]) - 1 if digits else zlib.crc32(name.casefold().encode())
    return _PALETTE[number % len(_PALETTE)]


class _Choice:
    """The colours on offer, and how far each is from those taken, in the vision that sees least."""

    def __init__(self, wanted: Sequence[str]) -> None:
        own, (spare, looks) = sorted(set(wanted)), _spare_colours()
        self._colours, self._looks = [*own, *spare], np.concatenate([appearances(own), looks])
        self._gaps = np.full(len(self._colours), np.inf)

    def take(self, colour: str) -> str:
        gaps = differences(self._looks, appearances([colour])[0]).min(axis=1)
        np.minimum(self._gaps, gaps, out=self._gaps)
        return colour

    def is_free(self, wanted: str) -> bool:
        return bool(self._gaps[self._colours.index(wanted)] >= _APART)

    def instead_of(self, wanted: str, keeps_hue: bool) -> str:
        """The nearest that is well apart from those taken, or else the one most apart."""
        look = self._looks[self._colours.index(wanted)]
        steps = differences(self._looks[:, :1], look[:1])[:, 0]
        # In proportion, so that the push still wins when hundreds are taken.
        merits = np.minimum(self._gaps, _WELL_APART) * (1 - _PULL * steps / _WELL_APART)
        if keeps_hue and (fitting := self._of_hue(look) & (self._gaps >= _APART)).any():
            merits[~fitting] = 0
        return self._colours[merits.argmax()]

    def _of_hue(self, look: np.ndarray) -> np.ndarray:
        tints, own = self._looks[:, 0, 1:] @ [1, 1j], look[0, 1:] @ [1, 1j]
        if abs(own) <= _GREY:
            return abs(tints) <= _GREY
        return (abs(np.angle(tints / own)) < _HUE_TOLERANCE) & (abs(tints) > abs(own) / 2)


@cache
def _spare_colours() -> tuple[list[str], np.ndarray]:
    """Thousands that look like no highlight and no background, with their appearances."""
    colours = [hex_colour(*channels) for channels in product(range(0, 256, 15), repeat=3)]
    looks = appearances(colours)
    highlights = appearances([SELECTION_COLOUR, *PAIR_COLOURS, DOUBT_COLOUR, INTERSECTION_COLOUR])
    gaps = [differences(looks, each)[:, 0] for each in highlights]
    gaps += [differences(looks, each).min(axis=1) for each in appearances(_BACKGROUNDS)]
    kept = np.flatnonzero(np.min(gaps, axis=0) >= _FROM_RESERVED)
    kept = kept[looks[kept, 0, 0] >= _DARKEST]
    return [colours[index] for index in kept], looks[kept]
