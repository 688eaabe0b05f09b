"""Merges, renames and renumbers classes, from a typed table of old and new."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from ...common.errors import UserError
from ...common.i18n import tr
from .colours import class_colours
from .legend import MAX_CODE, Label, LandClass, find_classes, is_name, label_key, tidy
from .typed_text import refuse_garbled

NODATA = "nodata"


def recoded(
    classes: Sequence[LandClass], rows: Sequence[Sequence[Label]]
) -> dict[LandClass, LandClass]:
    """What each of `classes` becomes, unless nodata. All rows apply at once, so two can swap."""
    wanted = _wanted(classes, rows)
    if not class_named(classes, NODATA):
        classes = [entry for entry in classes if label_key(wanted.get(entry)) != NODATA]
        wanted = {old: new for old, new in wanted.items() if old in classes}
    if not classes:
        raise UserError(tr("The recoding turns every class into nodata: keep one."))
    numbers = {old: key for old, new in wanted.items() if isinstance(key := label_key(new), int)}
    numbers = {old: code for old, code in numbers.items() if code != old.code}
    names = {old: tidy(str(new)) for old, new in wanted.items() if is_name(new)}
    legend = {entry.code: entry for entry in classes if entry not in numbers}
    for code in set(numbers.values()) - legend.keys():
        legend[code] = _renumbered([old for old in numbers if numbers[old] == code], code)
    codes, asked_for = dict(numbers), set(map(label_key, names.values()))
    for old, name in names.items():
        same = class_named(legend.values(), name)
        if same == old or (same is None and label_key(old.name) not in asked_for):
            same = replace(old, name=name)
        elif same is None:  # other pixels are about to take its old name, code and colour
            same = new_class(name, legend.values())
        legend[same.code], codes[old] = same, same.code
    return {entry: legend[codes.get(entry, entry.code)] for entry in classes}


def class_named(classes: Iterable[LandClass], name: Label) -> LandClass | None:
    key = label_key(name)
    return next((entry for entry in classes if label_key(entry.name) == key), None)


def new_class(label: Label, others: Collection[LandClass], colour: str = "") -> LandClass:
    """Of a name or a code that none of the `others` has."""
    key, taken = label_key(label), {entry.code for entry in others}
    if isinstance(key, int):
        code, name = key, str(key)
    else:
        after_last = chain(range(max(0, *taken) + 1, MAX_CODE + 1), range(1, MAX_CODE))
        code, name = next(code for code in after_last if code not in taken), tidy(str(label))
    *_, colour = class_colours(
        [*(entry.name for entry in others), name], [*(entry.colour for entry in others), colour]
    )
    return LandClass(code, name, colour, is_made_up=code != key)


def refuse_if_no_class(label: Label) -> None:
    refuse_garbled([label])
    key = label_key(label)
    if isinstance(key, float) or (isinstance(key, int) and abs(key) > MAX_CODE):
        message = tr("“{value}” cannot be a class: give a name, or a whole number up to {limit}.")
        raise UserError(message.format(value=label, limit=MAX_CODE))


def _wanted(
    classes: Sequence[LandClass], rows: Sequence[Sequence[Label]]
) -> Mapping[LandClass, Label]:
    wanted: dict[LandClass, Label] = {}
    for row in rows:
        (old, new), keys = row, list(map(label_key, row))
        if keys == [None, None]:
            continue
        if None in keys:
            message = tr("The row “{row}” of the recoding needs both an old and a new class.")
            raise UserError(message.format(row=new if keys[0] is None else old))
        refuse_if_no_class(new)
        for entry in find_classes(classes, str(old)):
            if label_key(wanted.setdefault(entry, new)) != keys[1]:
                message = tr("The recoding turns {name} into both {first} and {second}: keep one.")
                first, second = (tidy(str(e)).removesuffix(".0") for e in (wanted[entry], new))
                raise UserError(message.format(name=entry.name, first=first, second=second))
    return wanted


def _renumbered(merged: Sequence[LandClass], code: int) -> LandClass:
    """Names and colours go with their pixels to a code that is free."""
    name = " + ".join(entry.name for entry in merged if is_name(entry.name))
    return LandClass(code, name or str(code), merged[0].colour)
