"""The advice on confused pairs, the buttons that act on it, and what that did to the accuracy."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from ....algorithms.common.i18n import tr
from ....algorithms.core.advice.advice import Advice
from ....algorithms.core.featurespace.axes import MODEL
from ....algorithms.raster.assessment.diagnosis import diagnose
from ..layers import Origin
from ..rois.class_editor import ClassEditor
from ..rois.drawing import Drawing
from ..signals import Observable, watch_all
from ..space.space_state import SpaceState
from ..space.subject import ENGINE, Subject
from .comparison import before_and_after, in_words
from .learning import Tested
from .suggestions import Suggestions


class Diagnosis(NamedTuple):
    subject: Subject
    advice: list[Advice]  # what is most worth doing comes first


class Remedy(NamedTuple):
    title: str
    apply: Callable[[], None]


class Advisor:
    def __init__(
        self, state: SpaceState, editor: ClassEditor, drawing: Drawing, suggestions: Suggestions
    ) -> None:
        self.diagnosis: Observable[Diagnosis | None] = Observable(None)
        self.outcome = Observable("")  # of the last remedy
        self._state, self._editor, self._learning = state, editor, state.learning
        self._drawing, self._suggestions = drawing, suggestions
        self._runner = state.tasks.new_runner(quiet=True)
        self._requested: object = None
        self._merged: dict[str, str] = {}  # the class into which each went
        self._before: tuple[Tested, Mapping[str, str]] | None = None
        watch_all(self._diagnose, self._learning.settled, state.shapes)
        self._learning.tested.watch(self._compare)

    @property
    def current(self) -> Advice | None:
        """That on the chosen pair, or with none, the first."""
        pair, diagnosis = set(self._state.settings.value.pair), self.diagnosis.value
        advice = diagnosis.advice if diagnosis else []
        if not (self._state.shapes.value and self._state.shapes.value.intersection):
            return advice[0] if advice else None
        return next((a for a in advice if {a.subject.name, a.other.name} == pair), None)

    @property
    def is_fresh(self) -> bool:
        """Whether the advice is about the ROIs as they are now."""
        diagnosis, tested = self.diagnosis.value, self._learning.tested.value
        subject = self._state.subject.value
        return bool(diagnosis and tested and diagnosis.subject is tested.subject is subject)

    def rois_of(self, advice: Advice) -> list[Origin]:
        diagnosis = self.diagnosis.value
        return [diagnosis.subject.origins[roi] for roi in advice.rois] if diagnosis else []

    def remedies(self, advice: Advice) -> list[Remedy]:
        """Each changes the ROIs or the settings in one step of Undo, or else changes nothing."""
        editor, settings, rois = self._editor, self._state.settings.value, self.rois_of(advice)
        subject, other = advice.subject.name, advice.other.name

        def remedy(title: str, act: Callable[[], object], joined: Mapping[str, str] = {}) -> Remedy:
            return Remedy(title, partial(self._apply, act, joined))

        found = []
        if advice.cause == "mislabelled" and rois:
            if editor.can_edit:
                found.append(remedy(tr("Relabel"), partial(editor.relabel, rois, other)))
            if editor.can_delete(rois):
                found.append(remedy(tr("Delete"), partial(editor.delete, rois)))
        elif advice.cause == "two_kinds" and rois and editor.can_edit:
            new = next(name for n in count(2) if not editor.find(name := f"{subject} {n}"))
            found.append(remedy(tr("Split"), partial(editor.relabel, rois, new), {new: subject}))
        elif advice.cause == "few_rois":
            found.append(remedy(tr("Go to a good place"), partial(self._go_to_place, subject)))
        elif advice.cause == "index":
            title = tr("Use {index}").format(index=advice.index.upper())
            indices = (*settings.indices, advice.index)
            found.append(remedy(title, partial(editor.change_settings, title, indices=indices)))
        elif advice.cause == "context" and settings.method != "auto":
            title = tr("Use context")
            found.append(remedy(title, partial(editor.change_settings, title, method="auto")))
        elif advice.cause == "context" and settings.axes != MODEL:
            show = partial(self._state.change, axes=MODEL, pair=(subject, other))
            found.append(Remedy(tr("See it with context"), show))
        elif advice.cause == "inseparable" and editor.can_edit:
            merge = partial(editor.rename, subject, other)
            found.append(remedy(tr("Merge"), merge, {subject: other}))
        return found

    def _apply(self, act: Callable[[], object], joined: Mapping[str, str]) -> None:
        if tested := self._learning.tested.value:
            self._before = tested, joined
        self._merged |= {lost: kept for lost, kept in joined.items() if self._editor.find(lost)}
        self.outcome.set("")
        self._state.change(pair=())
        act()

    def _go_to_place(self, name: str) -> None:
        self._editor.current.set(name)
        self._suggestions.suggest_next(name)
        if self._editor.can_draw:
            self._drawing.tool.set(self._drawing.tool.value or "brush")

    def _compare(self, tested: Tested | None) -> None:
        if tested is None and self._learning.is_possible:
            return  # other bands are being learned
        before, self._before = self._before, None
        shares = before_and_after(before[0], tested, before[1]) if before and tested else None
        self.outcome.set(in_words(*shares) if shares else "")

    def _diagnose(self) -> None:
        learned, analysis = self._learning.settled.value, self._state.analysis
        if not (learned and analysis and (training := learned.training)):
            self._requested = None
            self._runner.clear(self.diagnosis)
        elif learned.subject is not analysis.subject or analysis.is_thinned:
            self._runner.cancel()
        elif (wanted := (learned, analysis.pairs)) != self._requested:
            self._requested = wanted
            uses_context = learned.model.recipe.sees_scene
            self._runner.submit(
                partial(diagnose, training, analysis.pairs, uses_context, ENGINE),
                partial(self._show, learned.subject),
            )

    def _show(self, subject: Subject, advice: list[Advice]) -> None:
        names = {entry.name for entry in self._editor.classes.value}
        merged = {kept for lost, kept in self._merged.items() if lost not in names}
        # It does not advise splitting what it has had merged.
        kept = [a for a in advice if not (a.cause == "two_kinds" and a.subject.name in merged)]
        self.diagnosis.set(Diagnosis(subject, kept))
