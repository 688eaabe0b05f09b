"""Chooses the axes, and holds them still while the ROIs are edited. For one background thread."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ....algorithms.core.featurespace.axes import ENCODED, MODEL
from ....algorithms.core.featurespace.overlap import ClassPair
from ....algorithms.core.featurespace.space import SpaceOptions
from ....algorithms.core.featurespace.voxels import VoxelGrid
from ....algorithms.core.models.model import Model
from ....algorithms.raster.featurespace.feature_space import on_axes_of
from ....algorithms.raster.featurespace.model_view import as_model_sees
from ....algorithms.raster.survey import SceneSample
from ..settings import Settings
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback
from .analysis import Analysis, analyse, thinned_if_large
from .encoder import find_encoder
from .subject import ENGINE, Subject


class Question(NamedTuple):
    subject: Subject
    settings: Settings
    model: Model | None  # whose view the model axes show
    refits: int  # how often the analyst has asked for fresh axes
    complete: bool  # or else large labels that have not been read yet are thinned


class Analyser:
    def __init__(self) -> None:
        self._cache = StageCache()
        self._held: dict[str, tuple[object, VoxelGrid]] = {}

    def answer(self, question: Question, feedback: TaskFeedback) -> Analysis:
        subject, settings, stage = question.subject, question.settings, self._cache.run
        seen, options, notes = self._axes(question, feedback)
        # Another class calls for other axes.
        count = len(subject.labels.classes) if subject.labels else 0
        occasion = seen, options, settings.sources, count, question.refits

        def of_all() -> Analysis:
            labels = subject.labels
            used = labels if question.complete else thinned_if_large(labels, seen.image)
            held = replace(options, held=self._held_for("all", occasion))
            found = analyse(subject, seen, used, held, TaskFeedback(feedback))
            if len(found.classes) == count:
                self._held["all"] = occasion, found.space.grid
            return replace(found, notes=[*subject.notes, *notes, *found.notes])

        analysis = stage("all", (subject, occasion), of_all, again=question.complete)
        pair = chosen_pair(analysis, settings)
        if not (pair and analysis.space.pairs_have_axes and (labels := analysis.labels)):
            return analysis

        def of_pair() -> Analysis:
            held = self._held_for("pair", (occasion, pair.names))
            space = on_axes_of(pair, analysis.space, seen.image, labels, ENGINE, feedback, held)
            self._held["pair"] = (occasion, pair.names), space.grid
            return replace(analysis, space=space)

        return stage("pair", (analysis, pair), of_pair)

    def _held_for(self, name: str, occasion: object) -> VoxelGrid | None:
        last, grid = self._held.get(name, (None, None))
        return grid if last == occasion else None

    def _axes(
        self, question: Question, feedback: TaskFeedback
    ) -> tuple[SceneSample, SpaceOptions, list[str]]:
        scene, settings, stage = question.subject.scene, question.settings, self._cache.run
        bands = tuple(n - 1 for n in settings.axis_bands) if settings.axes == "bands" else ()
        options = SpaceOptions(settings.axes, bands, settings.bins, shows_scene=True)
        if settings.axes == ENCODED:
            path = settings.model_path
            encoder, notes = stage(
                "encoder", (scene, path), lambda: find_encoder(scene, path, feedback)
            )
            return scene, replace(options, axes="auto", encoder=encoder), notes
        if settings.axes != MODEL:
            return scene, options, []
        if (model := question.model) is None:
            return scene, replace(options, axes="auto"), []
        used = [scene.image.positions.index(position) for position in model.bands.used]
        seen = stage(
            "model",
            (scene, model.estimator),
            lambda: as_model_sees(scene.image, used, model, 0, ENGINE, feedback),
        )
        return seen, options, []


def chosen_pair(analysis: Analysis, settings: Settings) -> ClassPair | None:
    return next((p for p in analysis.pairs if set(p.names) == set(settings.pair)), None)
