"""The classes of a change map: from-to pairs, or groups of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_CLASSES
from ..classes.colours import class_colours, hex_colour
from ..classes.legend import Label, LandClass, find_class, find_classes, label_key
from .matching import ARROW

_ANY = "*"
_STABLE, _LOSS, _GAIN, _OTHER = "#e6e3dc", "#d7301f", "#2166ac", "#8e6bbf"


@dataclass(frozen=True, eq=False)
class Grouping:
    groups: list[LandClass]
    group_of: np.ndarray  # (before, after) indices into `groups`


@dataclass(frozen=True, eq=False)
class Transitions:
    classes: tuple[LandClass, ...]  # of both dates
    legend: list[LandClass]  # of the change map
    entry_of: dict[int, int]  # from before * len(classes) + after to an index into `legend`
    is_grouped: bool

    def ends(self, pair: int) -> tuple[LandClass, LandClass]:
        before, after = divmod(pair, len(self.classes))
        return self.classes[before], self.classes[after]


def name_transitions(
    classes: tuple[LandClass, ...], pairs: Sequence[int], grouping: Grouping | None
) -> Transitions:
    """For the `pairs` that occur. A code is the two classes' codes, side by side."""
    if grouping:
        entry_of = {pair: int(grouping.group_of.flat[pair]) for pair in pairs}
        return Transitions(classes, grouping.groups, entry_of, True)
    if len(pairs) > MAX_CLASSES:
        raise UserError(
            tr("There are {count} transitions, and the limit is {limit}: group them.").format(
                count=len(pairs), limit=MAX_CLASSES
            )
        )
    codes = [entry.code for entry in classes]
    if not 0 <= min(codes) <= max(codes) < 10_000:
        codes = list(range(1, len(classes) + 1))
    base = 10 ** len(str(max(codes)))
    legend = []
    for before, after in (divmod(pair, len(classes)) for pair in pairs):
        start, end = np.array(classes[before].rgb), np.array(classes[after].rgb)
        # Stable land is pale, so that change stands out in the colour of what it became.
        colour = 0.22 * end + 0.78 * 250 if before == after else 0.75 * end + 0.15 * start
        legend.append(
            LandClass(
                codes[before] * base + codes[after],
                classes[before].name + ARROW + classes[after].name,
                hex_colour(*colour.astype(int).tolist()),
                is_made_up=classes[before].is_made_up or classes[after].is_made_up,
            )
        )
    return Transitions(classes, legend, {pair: index for index, pair in enumerate(pairs)}, False)


def possible_names(classes: Sequence[LandClass]) -> list[str]:
    """The classes' names. For a change map, also the transitions that it does not show."""
    names = [entry.name for entry in classes]
    ends = dict.fromkeys(end for name in names if ARROW in name for end in name.split(ARROW))
    unseen = (before + ARROW + after for before in ends for after in ends)
    return list(dict.fromkeys([*names, *islice(unseen, MAX_CLASSES)]))


def choose_grouping(
    classes: Sequence[LandClass],
    focus: str,
    rules: Sequence[Sequence[Label]],
    by_after: bool = False,
) -> Grouping | None:
    """Land that is unclassified at either date is neither lost nor gained, but its own group."""
    if by_after:
        grouping = _group_by_after(classes)
    elif focus or rules:
        grouping = _group_around(classes, focus) if focus else _group_by_rules(classes, rules)
    else:
        return None
    names = {"unclassified"} - {label_key(c) for r in rules for c in r}
    unknown = np.array([label_key(entry.name) in names for entry in classes])
    if not unknown.any():
        return grouping
    count = len(grouping.groups)
    groups = [*grouping.groups, LandClass(count + 1, "Unclassified", "#b0b0b0")]
    return Grouping(groups, np.where(unknown | unknown[:, None], count, grouping.group_of))


def _group_by_after(classes: Sequence[LandClass]) -> Grouping:
    """Stable land, and a group for each class that land became."""
    became = (LandClass(n, f"became {c.name}", c.colour) for n, c in enumerate(classes, start=2))
    group_of = np.where(np.eye(len(classes), dtype=bool), 0, np.arange(1, len(classes) + 1))
    return Grouping([LandClass(1, "stable", _STABLE), *became], group_of)


def _group_around(classes: Sequence[LandClass], typed: str) -> Grouping:
    """Loss, gain and stable land of the `typed` classes, taken together."""
    focus = find_classes(classes, typed)
    inside = np.array([entry in focus for entry in classes])
    name = " + ".join(entry.name for entry in focus)
    groups = [
        LandClass(1, f"{name} loss", _LOSS),
        LandClass(2, f"{name} gain", _GAIN),
        LandClass(3, f"stable {name}", "#a8d0a0"),
        LandClass(4, f"never {name}", _STABLE),
    ]
    return Grouping(groups, np.array([[3, 1], [0, 2]])[np.ix_(*[inside.astype(int)] * 2)])


def _group_by_rules(classes: Sequence[LandClass], rules: Sequence[Sequence[Label]]) -> Grouping:
    """Each rule is before, after and group. The first that fits counts, and * is any other."""
    size = len(classes)
    same = np.eye(size, dtype=bool)
    group_of = np.full((size, size), -1)
    names: dict[object, str] = {}

    def assign(cells: np.ndarray, name: str) -> None:
        names.setdefault(label_key(name), name.strip())
        group_of[cells & (group_of < 0)] = list(names).index(label_key(name))

    def side(typed: str) -> np.ndarray:
        chosen = classes if typed == _ANY else [find_class(classes, typed)]
        return np.array([entry in chosen for entry in classes])

    for rule in rules:
        if any(label_key(cell) is None for cell in rule):
            raise UserError(
                tr("Each row of the groups needs a class before, one after, and a name.")
            )
        before, after, name = (str(cell).strip() for cell in rule)
        assign(np.outer(side(before), side(after)) & ~(same & (_ANY in (before, after))), name)
    typed = len(names)
    colours = {}
    for cells, name, colour in ((same, "stable", _STABLE), (~same, "other change", _OTHER)):
        colours[name] = colour
        if (group_of[cells] < 0).any():
            assign(cells, name)
    loud = dict(zip(list(names.values())[:typed], (_LOSS, _GAIN)))
    styled = [colours.get(name) or loud.get(name, "") for name in names.values()]
    groups = enumerate(zip(names.values(), class_colours(list(names.values()), styled)), start=1)
    return Grouping([LandClass(code, *style) for code, style in groups], group_of)
