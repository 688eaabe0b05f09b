"""Which classes of a map and of its reference data, or of two maps, are the same."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..colours import class_colours
from ..errors import UserError
from ..feedback import Feedback
from ..i18n import tr
from ..legend import LabelKey, LandClass, label_key, list_names

ARROW = " → "
# Few keyboards have the arrow in a change map's class names.
_TYPED_ARROW = re.compile(r"\s*(?:[-=\u2013]*>|→)\s*| to ")


@dataclass(frozen=True, eq=False)
class ClassUnion:
    classes: tuple[LandClass, ...]  # the map's, and then those that only the other has
    indices: np.ndarray  # into `classes`, for each of the other's
    added: int
    by_code: tuple[LandClass, ...]  # matched by code, though one side has names


def match_labels(mapped: Sequence[LandClass], labels: Sequence[LandClass]) -> ClassUnion:
    """For labels from a field: text matches by name, and whole numbers by code."""
    return _unite(mapped, labels, [_key(entry.label) for entry in labels])


def match_rasters(
    first: Sequence[LandClass], second: Sequence[LandClass], by_code: bool = False
) -> ClassUnion:
    """By name where both rasters have names, and otherwise by code."""
    by_name = not by_code and all(any(map(_is_named, legend)) for legend in (first, second))
    union = _unite(
        first, second, [_key(entry.name) if by_name else entry.code for entry in second], by_name
    )
    classes = list(union.classes)
    for index, entry in zip(union.indices, second):
        if _is_named(entry) and not _is_named(classes[index]):
            classes[index] = replace(entry, code=classes[index].code)
    return replace(union, classes=tuple(classes))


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
    if union.by_code:
        feedback.warn(
            tr(
                "Classes were matched by code. Check that {second} means the same: {classes}."
            ).format(second=names[1], classes=list_names(union.by_code, with_codes=True))
        )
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
) -> ClassUnion:
    known = {_key(entry.name): index for index, entry in enumerate(first)}
    if not names_decide:
        known.update((entry.code, index) for index, entry in enumerate(first))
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
        first[index]: None
        for key, entry in zip(keys, second)
        if isinstance(key, int) and (index := known[key]) < len(first)
        if _is_named(entry) or _is_named(first[index])
    }
    return ClassUnion(
        tuple(replace(entry, colour=colour) for entry, colour in zip(classes, colours)),
        np.array([known[key] for key in keys]),
        len(classes) - len(first),
        tuple(by_code),
    )


def _key(text: str) -> LabelKey | None:
    key = label_key(text)
    return _TYPED_ARROW.sub(ARROW, key) if isinstance(key, str) else key


def _is_named(entry: LandClass) -> bool:
    return isinstance(label_key(entry.name), str)
