"""Which classes of a map and of its reference data, or of two maps, are the same."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ..classes.colours import class_colours
from ..classes.legend import (
    UNCLASSIFIED,
    LabelKey,
    LandClass,
    is_name,
    label_key,
    list_names,
    look_made_up,
)

MATCHING_RULES = ("auto", "code")
ARROW = " → "
# Few keyboards have the arrow in a change map's class names.
_TYPED_ARROW = re.compile(r"\s*(?:[-=\u2013]*>|→)\s*| to ")


@dataclass(frozen=True, eq=False)
class ClassUnion:
    classes: tuple[LandClass, ...]  # the map's, and then those that only the other has
    indices: np.ndarray  # into `classes`, for each of the other's
    added: int
    by_code: tuple[LandClass, ...]  # matched by code, though one side has names
    is_guess: bool = False  # whether that is by codes that mean nothing outside their map


def match_labels(mapped: Sequence[LandClass], labels: Sequence[LandClass]) -> ClassUnion:
    """For labels from a field: text matches by name, and whole numbers by code."""
    names = {_key(entry.name) for entry in mapped}
    # A layer's style may name a label such as "F", as it did when the map was made.
    keys = [
        _key(entry.name if is_name(entry.label) and _key(entry.label) not in names else entry.label)
        for entry in labels
    ]
    return _unite(mapped, labels, keys)


def match_reference(
    mapped: Sequence[LandClass],
    labels: Sequence[LandClass],
    other_fields: Iterable[Mapping[int, str]],
    by_code: bool,
) -> ClassUnion:
    """As `match_labels`, but numbers go by their names where their codes would mislead.

    Those come from the layer's style, or from `other_fields`, which give each number one name.
    """
    union = match_labels(mapped, labels)
    if by_code:
        return replace(union, is_guess=False)
    codes = _codes_by_name(mapped)
    numbered = [entry for entry in labels if not is_name(entry.label)]
    namings: list[Mapping[int, str]] = [{c.code: c.name for c in numbered if _is_named(c)}]
    is_contradicted = any(codes.get(_key(name), n) != n for n, name in namings[0].items())
    if not (numbered and (is_contradicted or any(entry.is_made_up for entry in mapped))):
        return union

    def matches(naming: Mapping[int, str]) -> dict[int, int]:
        return {n: codes[_key(name)] for n, name in naming.items() if _key(name) in codes}

    if not matches(namings[0]):
        namings = [each for each in other_fields if 2 * len(matches(each)) >= len(numbered)]
    if not namings or any(matches(each) != matches(namings[0]) for each in namings):
        return union
    named = [
        entry
        if is_name(entry.label)
        else replace(entry, name=namings[0].get(entry.code, entry.name))
        for entry in labels
    ]
    return _unite(mapped, named, [_key(entry.name) for entry in named], names_decide=True)


def has_codes_of(
    mapped: Sequence[LandClass], legend: Mapping[int, str], pixels_agree: Callable[[], bool]
) -> bool:
    """Whether a map is coded as the one that had `legend`. Common names say, or else its pixels."""
    codes = _codes_by_name(mapped)
    alike = [codes[_key(name)] == code for code, name in legend.items() if _key(name) in codes]
    return all(alike) if alike else pixels_agree()


def named_after(legend: Mapping[int, str], labels: Sequence[LandClass]) -> list[LandClass]:
    is_made_up = look_made_up(legend)
    return [
        replace(entry, name=legend[entry.code], is_made_up=is_made_up)
        if entry.code in legend and not is_name(entry.label)
        else entry
        for entry in labels
    ]


def match_rasters(
    first: Sequence[LandClass], second: Sequence[LandClass], by_code: bool = False
) -> ClassUnion:
    """By name where both rasters have names, and otherwise by code."""
    by_name = not by_code and all(any(map(_is_named, legend)) for legend in (first, second))
    keys = [_key(c.name) if by_name or c.name == UNCLASSIFIED else c.code for c in second]
    union = _unite(first, second, keys, by_name, numbers_are_codes=by_code)
    classes = list(union.classes)
    for index, entry in zip(union.indices, second):
        if _is_named(entry) and not _is_named(classes[index]):
            classes[index] = replace(entry, code=classes[index].code)
    return replace(union, classes=tuple(classes), is_guess=union.is_guess and not by_code)


def within_legend(
    union: ClassUnion, labels: Sequence[LandClass]
) -> tuple[tuple[LandClass, ...], np.ndarray]:
    """Those of a fixed legend's classes that `labels` have, and each label's index among them."""
    size = len(union.classes) - union.added
    if unknown := [entry for entry, index in zip(labels, union.indices) if index >= size]:
        raise UserError(
            tr("The legend lacks {classes}: add them to it, or correct the labels.").format(
                classes=list_names(unknown)
            )
        )
    used, first, indices = np.unique(union.indices, return_index=True, return_inverse=True)
    return tuple(
        replace(union.classes[n], label=labels[k].label) for n, k in zip(used, first)
    ), indices


def check_union(union: ClassUnion, names: tuple[str, str], feedback: Feedback) -> None:
    """Refuse if nothing matched, and name what did not. `names` are those of both layers."""
    own = len(union.classes) - union.added
    first, second = union.classes[:own], union.classes[own:]
    if (union.indices >= own).all():
        raise UserError(
            tr(
                "{first} has the classes {classes}, and {second} has {others}. None match: "
                "use the same names, or the same codes."
            ).format(
                first=names[0],
                classes=list_names(first, with_codes=True),
                second=names[1],
                others=list_names(second),
            )
        )
    matched = list_names(union.by_code, with_codes=True)
    if union.is_guess:
        raise UserError(
            tr(
                "{first} and {second} have only numbers in common, and Spectravox made up these: "
                "{classes}. Use class names in both. If the numbers do mean the same, set “Match "
                "classes” (MATCH_CLASSES) to code."
            ).format(first=names[0], second=names[1], classes=matched)
        )
    if matched:
        feedback.info(tr("Classes were matched by code: {classes}.").format(classes=matched))
    if second:
        feedback.warn(
            tr(
                "{second} has classes that {first} lacks. Check their spelling, or whether "
                "they are nodata: {classes}."
            ).format(first=names[0], second=names[1], classes=list_names(second))
        )


def _unite(
    first: Sequence[LandClass],
    second: Sequence[LandClass],
    keys: Sequence[LabelKey | None],
    names_decide: bool = False,
    numbers_are_codes: bool = False,
) -> ClassUnion:
    known = {_key(entry.name): index for index, entry in enumerate(first)}
    if not names_decide:
        codes: dict[LabelKey | None, int] = {
            c.code: index for index, c in enumerate(first) if c.name != UNCLASSIFIED
        }
        # A class may be named "2" and have another code.
        known = {**known, **codes} if numbers_are_codes else {**codes, **known}
    classes, taken = list(first), {entry.code for entry in first}
    spare = max(entry.code for entry in (*first, *second)) + 1
    for key, entry in zip(keys, second):
        if key not in known:
            known[key] = len(classes)
            is_free = entry.code not in taken and (names_decide or key == entry.code)
            code, spare = (entry.code, spare) if is_free else (spare, spare + 1)
            is_distinct = all(entry.colour != other.colour for other in classes)
            classes.append(replace(entry, code=code, colour=entry.colour if is_distinct else ""))
            taken.add(code)
    colours = class_colours([c.name for c in classes], [c.colour for c in classes])
    by_code = {
        (first[index] if _is_named(first[index]) else entry): None
        for key, entry in zip(keys, second)
        if isinstance(key, int) and (index := known[key]) < len(first)
        if _is_named(entry) or _is_named(first[index])
    }
    return ClassUnion(
        tuple(replace(entry, colour=colour) for entry, colour in zip(classes, colours)),
        np.array([known[key] for key in keys]),
        len(classes) - len(first),
        tuple(by_code),
        any(entry.is_made_up for entry in by_code),
    )


def _codes_by_name(mapped: Sequence[LandClass]) -> dict[LabelKey | None, int]:
    return {_key(entry.name): entry.code for entry in mapped if _is_named(entry)}


def _key(text: str) -> LabelKey | None:
    key = label_key(text)
    return _TYPED_ARROW.sub(ARROW, key) if isinstance(key, str) else key


def _is_named(entry: LandClass) -> bool:
    return is_name(entry.name) and entry.name != UNCLASSIFIED
