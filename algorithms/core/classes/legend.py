"""Classes, and how the labels that users type become them."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Union

import numpy as np

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_CLASSES
from ..valuesets import ValueSet
from .colours import class_colours

Label = Union[str, int, float, None]
LabelKey = Union[str, int, float]

MAX_CODE = 2**31 - 2
UNCLASSIFIED = "Unclassified"

_NAMES_LISTED = 30
_CODE_RANGES = re.compile(r"[\d\s.\u2013-]+")
_NUMBER = re.compile(r"[+-]?\d{1,18}(\.\d+|,\d\d?)?")


@dataclass(frozen=True)
class LandClass:
    code: int
    name: str
    colour: str  # "#rrggbb"
    label: str = field(default="", compare=False)  # as in the ROIs' field, whatever the style says
    is_made_up: bool = field(default=False, compare=False)  # its code means nothing elsewhere

    @property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return red, green, blue


@dataclass(frozen=True)
class ClassStyle:
    """What a layer's style or attribute table says about one label."""

    name: str = ""
    colour: str = ""
    is_made_up: bool = False


def label_key(label: Label) -> LabelKey | None:
    """What all spellings of a label share: `3`, `3.0` and `"3"`, or `"Forest"` and `"forest "`."""
    if label is None:
        return None
    if isinstance(label, str):
        text = tidy(label)
        if not _NUMBER.fullmatch(text):
            return text.casefold() or None
        whole, _, fraction = text.replace(",", ".").partition(".")
        # "1.1" and "1.10" are different entries of a hierarchical legend.
        return text if fraction.strip("0") else int(whole)
    if not math.isfinite(label):
        return None
    return int(label) if label == int(label) else float(label)


def is_name(label: Label) -> bool:
    """Text, and not a number."""
    return isinstance(label_key(label), str)


def find_class(classes: Sequence[LandClass], typed: str) -> LandClass:
    """By name, however it is spelled, or else by code."""
    key = label_key(typed)
    found = [entry for entry in classes if label_key(entry.name) == key]
    found += [entry for entry in classes if entry.code == key]
    if not found:
        raise UserError(
            tr("There is no class “{name}” with valid pixels: choose from {classes}.").format(
                name=typed, classes=list_names(classes)
            )
        )
    return found[0]


def find_classes(classes: Sequence[LandClass], typed: str) -> list[LandClass]:
    """From a list of names, codes and ranges of codes. A name may itself hold commas."""
    names = {label_key(entry.name) for entry in classes}
    items = [item for item in re.split("[,;]", typed) if item.strip()]
    found: list[LandClass] = []
    while items:
        joined = (",".join(items[:end]) for end in range(len(items), 0, -1))
        item = next((text for text in joined if label_key(text) in names), items[0])
        items = items[item.count(",") + 1 :]
        if label_key(item) not in names and _CODE_RANGES.fullmatch(item):
            codes = ValueSet.parse(item).contains(np.array([entry.code for entry in classes]))
            if codes.any():
                found += compress(classes, codes)
                continue
        found.append(find_class(classes, item.strip()))
    return list(dict.fromkeys(found))


def list_names(classes: Sequence[LandClass], with_codes: bool = False) -> str:
    """For a message, so only the first few."""
    names = [
        f"{entry.name} ({entry.code})"
        if with_codes and entry.name != str(entry.code)
        else entry.name
        for entry in classes[:_NAMES_LISTED]
    ]
    return ", ".join(names + ["…"] * (len(classes) > _NAMES_LISTED))


def build_legend(
    labels: Iterable[Label], styles: Mapping[LabelKey, ClassStyle], origin: str
) -> dict[LabelKey, LandClass]:
    """The class of each label key, in order of code. `origin` names the field or raster."""
    spellings: defaultdict[LabelKey, Counter[str]] = defaultdict(Counter)
    counts = Counter(labels)
    _refuse_leading_zeros(counts, origin)
    for label, count in counts.items():
        key = label_key(label)
        if key is not None:
            spelling = tidy(label) if isinstance(key, str) and isinstance(label, str) else key
            spellings[key][str(spelling)] += count
    _refuse_if_not_classes(list(spellings), origin)

    numbers = sorted(key for key in spellings if isinstance(key, int) and abs(key) <= MAX_CODE)
    others = sorted(spellings.keys() - numbers, key=str)
    if others and not any(isinstance(key, str) for key in others):
        raise UserError(
            tr("{origin} has class codes beyond {limit}: use smaller codes, or names.").format(
                origin=origin, limit=MAX_CODE
            )
        )
    # After the last number, so that no code of the analyst's own scheme is taken by chance.
    last = max([0, *numbers])
    first = last + 1 if last <= MAX_CODE - len(others) else 1
    free = (code for code in range(first, MAX_CODE + 1) if code not in numbers)
    coded = [*zip(numbers, numbers), *zip(free, others)]
    codes: dict[LabelKey, int] = {key: code for code, key in sorted(coded, key=lambda c: c[0])}

    names = {key: _name(spellings[key], styles.get(key, ClassStyle())) for key in codes}
    uses = Counter(names.values())
    colours = class_colours(
        list(names.values()), [styles.get(key, ClassStyle()).colour for key in codes]
    )
    return {
        key: LandClass(
            codes[key],
            f"{name} ({key})" if uses[name] > 1 else name,
            colour,
            _commonest(spellings[key]),
            codes[key] != key or styles.get(key, ClassStyle()).is_made_up,
        )
        for (key, name), colour in zip(names.items(), colours)
    }


def look_made_up(names: Mapping[int, str]) -> bool:
    """For the names, by code, of a map or model that does not say: text is coded by the alphabet.

    Codes may be missing, because classes with no pixel are counted too.
    """
    codes = sorted(code for code, name in names.items() if name != UNCLASSIFIED)
    keys = [str(label_key(names[code])) for code in codes]
    return (
        any(is_name(names[code]) for code in codes)
        and 1 <= codes[0] <= codes[-1] <= 2 * len(codes)
        and keys == sorted(keys)
    )


def _refuse_leading_zeros(labels: Iterable[Label], origin: str) -> None:
    """01 is code 1, but 011 and 11 may be different entries of a hierarchical legend."""
    seen: dict[int, str] = {}
    for label in labels:
        if isinstance(label, str) and isinstance(key := label_key(label), int):
            digits = re.split("[.,]", tidy(label))[0].lstrip("+")
            if seen.setdefault(key, digits) != digits:
                message = tr(
                    "{origin} has both {first} and {second}, which are the same number: write "
                    "them alike if they are one class, or else give them different codes."
                )
                raise UserError(message.format(origin=origin, first=seen[key], second=digits))


def _name(spellings: Counter[str], style: ClassStyle) -> str:
    # QGIS labels a category with its value, unless the analyst types something better.
    if is_name(style.name) and tidy(style.name) not in spellings:
        return tidy(style.name)
    return _commonest(spellings)


def _commonest(spellings: Counter[str]) -> str:
    return min(spellings, key=lambda spelling: (-spellings[spelling], spelling))


def _refuse_if_not_classes(keys: list[LabelKey], origin: str) -> None:
    fraction = next((key for key in keys if isinstance(key, float)), None)
    if fraction is not None:
        raise UserError(
            tr(
                "{origin} holds measurements such as {value:g}, not classes: "
                "choose class names or whole-number codes."
            ).format(origin=origin, value=fraction)
        )
    if len(keys) > MAX_CLASSES:
        raise UserError(
            tr(
                "{origin} has more than {limit} different values, so they are not classes: "
                "choose class names or whole-number codes."
            ).format(origin=origin, limit=MAX_CLASSES)
        )


def tidy(text: str) -> str:
    """Composed accents, single spaces, and none of the invisible marks that pasting leaves."""
    visible = re.sub("[\u200b\ufeff\x00-\x08\x0e-\x1b]", "", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())
