"""What a style says about a class map's codes, and whether it was made for an older file."""

from __future__ import annotations

import re
import zlib
from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from .legend import ClassStyle, Label, is_name, label_key

Styles = Mapping[int, ClassStyle]  # by code

_NUMBERS = re.compile(r"[\d.,<>=\s+-]+|\binf\b")


class MapStyle(NamedTuple):
    """Of a layer, or of a .qml file."""

    band: int = 0  # the one that it shows, or 0 if it draws no classes
    classes: Styles = MappingProxyType({})

    @classmethod
    def of(cls, band: int, entries: Iterable[tuple[Label, str, str]], is_ramp: bool) -> MapStyle:
        """`entries` are each a value, a label and a colour."""
        keyed = [(label_key(value), ClassStyle(name, colour)) for value, name, colour in entries]
        # QGIS labels a ramp by itself, with numbers, ranges and a unit.
        if is_ramp and len({_NUMBERS.sub("", style.name) for _, style in keyed}) < 2:
            return cls(band)
        return cls(band, {code: style for code, style in keyed if isinstance(code, int)})


def renamed(style: Styles, own: Styles) -> Styles:
    """The entries of `style` that name a code otherwise than the file does."""
    return {
        code: entry
        for code, entry in style.items()
        if is_name(entry.name) and label_key(entry.name) != _name_of(code, own)
    }


def is_stale(style: Styles, own: Styles, older: Collection[str], found: Collection[int]) -> bool:
    """Whether `style` was made for another map than one with these names and `found` codes.

    `older` has the `marks` of the legends that the map has replaced. A style that only renames
    or swaps classes is the analyst's own work.
    """
    codes = {label_key(entry.name): code for code, entry in own.items()}
    changed = renamed(style, own)
    is_swap = keeps_colours(style, own) and (
        {_name_of(code, style) for code in changed} == {_name_of(code, own) for code in changed}
    )
    for code, entry in changed.items():
        owner = None if is_swap else codes.get(label_key(entry.name))
        has_moved = owner is not None and _name_of(owner, style) != label_key(entry.name)
        is_unknown = _name_of(code, own) is None and code not in found
        if has_moved or is_unknown or not (marks({code: entry}) - marks(own)).isdisjoint(older):
            return True
    return False


def keeps_colours(style: Styles, own: Styles) -> bool:
    return all(code in own and own[code].colour == entry.colour for code, entry in style.items())


def marks(legend: Styles) -> set[str]:
    """Fingerprints by which to know a legend again, even if a class has been renamed since."""
    return {
        f"{zlib.crc32(f'{code} {entry.colour} {name}'.encode()):08x}"
        for code, entry in legend.items()
        if entry.name
        for name in (entry.name, "")
    }


def restyled(own: Styles, style: Styles) -> Styles:
    """A palette that QGIS labels with bare numbers does not erase the file's names."""
    merged = dict(own)
    for code, entry in style.items():
        known = own.get(code, ClassStyle())
        name = entry.name if is_name(entry.name) else known.name
        merged[code] = ClassStyle(name, entry.colour or known.colour, known.is_made_up)
    return merged


def _name_of(code: int, styles: Styles) -> object:
    return label_key(styles[code].name) if code in styles else None
