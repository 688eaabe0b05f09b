"""The classes of a map while it is edited: recoded, and then joined by those of corrections."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_CLASSES
from .legend import ClassStyle, Label, LandClass, is_name, label_key, tidy
from .recoding import class_named, new_class, recoded, refuse_if_no_class


class EditedLegend:
    """A label means a class of the recoded map, or else one that the recoding did away with."""

    def __init__(self, classes: Sequence[LandClass], recode: Sequence[Sequence[Label]]) -> None:
        self.outcomes = recoded(classes, recode)  # of the map's classes, but those that go
        self.added: list[LandClass] = []

    @property
    def classes(self) -> list[LandClass]:
        return sorted({*self.outcomes.values(), *self.added}, key=lambda entry: entry.code)

    def sources(self, label: Label) -> list[LandClass]:
        """The map's own classes that `label` stands for."""
        if found := _find(self.classes, label):
            return [old for old, new in self.outcomes.items() if new == found]
        return list(filter(None, [_find(list(self.outcomes), label)]))

    def target(self, label: Label, style: ClassStyle) -> LandClass:
        """Added, if it is new. `style` is what the label's layer says of it."""
        refuse_if_no_class(label)
        # Codes differ from map to map, so the name that the layer gives one comes first.
        name = style.name if is_name(style.name) and not is_name(label) else None
        for each in (name, label):
            if found := _find(self.classes, each):
                return found
            if found := _find(list(self.outcomes), each):
                return self.outcomes[found]
        if len(self.classes) >= MAX_CLASSES:
            message = tr("The corrections would make more than {limit} classes: check their field.")
            raise UserError(message.format(limit=MAX_CLASSES))
        entry = new_class(label, self.classes, style.colour)
        self.added.append(replace(entry, name=tidy(name)) if name else entry)
        return self.added[-1]


def _find(classes: Sequence[LandClass], label: Label) -> LandClass | None:
    key = label_key(label)
    return class_named(classes, label) or next((e for e in classes if e.code == key), None)
