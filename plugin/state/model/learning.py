"""Fits the chosen method after every edit, as `classify` or `cluster` would, and then tests it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from qgis.PyQt.QtCore import QTimer

from ....algorithms.core.assessment.findings import Validation
from ....algorithms.core.clusterers import CLUSTERERS
from ....algorithms.core.featurespace.axes import MODEL
from ....algorithms.core.models.model import Model
from ....algorithms.raster.assessment.validation import ValidationOptions, validate
from ....algorithms.raster.labels.scenes import Scene
from ....algorithms.raster.models.context_training import DescribedScenes
from ....algorithms.raster.models.training import TrainingSet
from ....algorithms.workflows.cluster import Clustering
from ....algorithms.workflows.parts.training import TrainingInput
from ..settings import Settings
from ..signals import Observable, watch_all
from ..space.subject import ENGINE, Subject
from ..tasks.cache import StageCache
from ..tasks.group import TaskGroup
from ..tasks.runner import TaskFeedback

_PAUSE_BEFORE_TESTING = 150  # ms without other work, so that the preview comes first


@dataclass(frozen=True, eq=False)
class Learned:
    subject: Subject
    model: Model
    training: TrainingSet | None = None  # none for clusters


class Tested(NamedTuple):
    subject: Subject
    training: TrainingSet
    validation: Validation

    @property
    def accuracies(self) -> dict[str, float]:
        """The share of each tested class's pixels that came out right."""
        matrix = self.validation.matrix
        tested = zip(matrix.classes, matrix.producers.tolist(), matrix.reference)
        return {entry.name: share for entry, share, count in tested if count}


class Learning:
    """Each result stays until the next replaces it, so that nothing flickers."""

    def __init__(
        self, subject: Observable[Subject | None], settings: Observable[Settings], tasks: TaskGroup
    ) -> None:
        self.learned: Observable[Learned | None] = Observable(None)
        self.settled: Observable[Learned | None] = Observable(None)  # the same, after a pause
        self.tested: Observable[Tested | None] = Observable(None)
        self.problem = Observable("")
        self._subject, self._settings, self._tasks = subject, settings, tasks
        self._fitting, self._cache = tasks.new_runner(self._withdraw), StageCache()
        self._testing = tasks.new_runner(self.problem.set, quiet=True)
        self._test_later = QTimer(
            singleShot=True, interval=_PAUSE_BEFORE_TESTING, timeout=self._test
        )
        self._requested: object = None
        self._latest: Learned | None = None  # none while another is being fitted
        self._is_asked_for = self._is_active = False
        self._on_axes: tuple[object, Model | None] = None, None
        watch_all(self._refresh, subject, settings)

    @property
    def is_possible(self) -> bool:
        subject = self._subject.value
        if subject is None or self._settings.value.method in CLUSTERERS:
            return subject is not None
        return subject.labels is not None and len(subject.labels.classes) > 1

    @property
    def is_fresh(self) -> bool:
        return self.learned.value is not None and self.learned.value is self._latest

    @property
    def is_at_rest(self) -> bool:
        """Whether all that follows from the last edit is known."""
        return self._tasks.is_idle and not self._test_later.isActive()

    def ask(self) -> None:
        """For labels that are learned only on request."""
        self._is_asked_for = True
        self._refresh()

    def model_for_axes(self, refits: int) -> Model | None:
        """The same one while ROIs are edited."""
        learned, settings = self.learned.value, self._settings.value
        if learned is None or settings.axes != MODEL:
            self._on_axes = None, None
        elif self.is_fresh:
            method = settings.method, settings.pretrained
            occasion = learned.subject.scene, settings.sources, method, len(learned.model.classes)
            if self._on_axes[0] != (occasion, refits):
                self._on_axes = (occasion, refits), learned.model
        return self._on_axes[1]

    def set_active(self, is_active: bool) -> None:
        """A fit or a test that is cut short starts again when the panel shows."""
        self._is_active = is_active
        if is_active:
            self._refresh()
        elif self._fitting.busy.value or self._testing.busy.value or self._test_later.isActive():
            self._requested = None
            self._fitting.cancel()
            self._stop_testing()

    def close(self) -> None:
        self._test_later.stop()

    def _refresh(self) -> None:
        subject, settings = self._subject.value, self._settings.value
        clusters = settings.method in CLUSTERERS
        is_shown = settings.preview or settings.uncertainty or settings.axes == MODEL
        # Clusters have no accuracy to show, and a class raster may be large.
        is_wanted = (
            is_shown or self._is_asked_for or bool(subject and subject.origins and not clusters)
        )
        if not (subject and self.is_possible and is_wanted):
            self._requested = None
            self._withdraw("")
            return
        pretrained = settings.pretrained if settings.method == "auto" else ""
        wanted = subject.scene if clusters else subject, settings.method, pretrained
        if wanted != self._requested and self._is_active:
            if self.learned.value and self.learned.value.subject.scene is not subject.scene:
                self._withdraw("")
            self._requested, self._latest = wanted, None
            self._stop_testing()
            self._fitting.submit(partial(self._fit, subject, *wanted[1:]), self._show)

    def _fit(self, subject: Subject, name: str, pretrained: str, feedback: TaskFeedback) -> Learned:
        image = subject.scene.image
        if name in CLUSTERERS or subject.labels is None:
            return Learned(subject, Clustering(method=name).fit(image, ENGINE, feedback).model)
        request = TrainingInput(method=name, pretrained=pretrained)
        training = request.gather([Scene(image, subject.labels)], ENGINE, feedback.part(0, 0.1))
        key = subject.scene, training.scenes[0].image, pretrained
        training.described = self._cache.run("described", key, DescribedScenes)
        model = training.fit(request.chosen_method, ENGINE, feedback.part(0.1, 1))
        return Learned(subject, model, training)

    def _show(self, learned: Learned) -> None:
        self._latest = learned
        self.problem.set("")
        self.learned.set(learned)
        self._test_later.start()

    def _test(self) -> None:
        if self._tasks.busy.value:
            self._test_later.start()
            return
        learned = self.learned.value
        self.settled.set(learned)
        if not (learned and (training := learned.training)):
            self.tested.set(None)
            return
        method = TrainingInput(method=self._settings.value.method).chosen_method
        self._testing.submit(
            partial(validate, training, method, ValidationOptions(), ENGINE),
            lambda validation: self.tested.set(Tested(learned.subject, training, validation)),
        )

    def _stop_testing(self) -> None:
        self._test_later.stop()
        self._testing.cancel()

    def _withdraw(self, problem: str) -> None:
        self._stop_testing()
        self._fitting.clear(self.learned)
        self.settled.set(None)
        self.tested.set(None)
        self.problem.set(problem)
