"""The parts of the scene's cloud that no ROI covers, and the one that is shown on the map."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np

from ....algorithms.core.featurespace.unexplored import Unexplored, find_unexplored
from ....algorithms.raster.models.training import TrainingSet
from ..signals import Observable, watch_all
from ..space.analysis import Analysis
from ..space.space_state import SpaceState
from ..space.subject import ENGINE, Subject
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback

_MOST_PIXELS = 16_000  # of the scene, so that a region has the more points the larger it is


class Rule(NamedTuple):
    unexplored: Unexplored
    bands: tuple[int, ...]  # its own, among the subject's

    def regions_of(self, pixels: np.ndarray) -> np.ndarray:
        return self.unexplored.regions_of(pixels[list(self.bands)])


class Region(NamedTuple):
    rule: Rule
    number: int
    share: float  # of the scene
    points: np.ndarray  # (n, 3) in the cube
    spectra: np.ndarray  # (bands, n) of those
    middle: np.ndarray  # (3,)


class UnexploredRegions:
    def __init__(self, state: SpaceState) -> None:
        self.regions: Observable[list[Region] | None] = Observable(None)
        self.chosen: Observable[Region | None] = Observable(None)
        self._state, self._cache = state, StageCache()
        self._runner = state.tasks.new_runner(quiet=True)
        self._requested: object = None
        self._grid: object = None
        watch_all(self._refresh, state.shapes, state.settings, state.learning.settled)

    def toggle(self, region: Region) -> None:
        self.chosen.set(None if self.is_chosen(region) else region)

    def is_chosen(self, region: Region) -> bool:
        chosen = self.chosen.value
        return chosen is not None and chosen.rule is region.rule and chosen.number == region.number

    def _refresh(self) -> None:
        state = self._state
        shapes, learned = state.shapes.value, state.learning.settled.value
        is_wanted = state.settings.value.show_unexplored and shapes and not shapes.intersection
        if not (
            is_wanted
            and shapes
            and learned
            and learned.training
            and learned.subject.scene is shapes.analysis.subject.scene
        ):
            self._requested = None
            self._runner.clear(self.regions)
            self.chosen.set(None)
        elif (learned, shapes.analysis.space.grid) != self._requested:
            if self._grid is not shapes.analysis.space.grid:
                self.regions.set(None)
            self._grid = shapes.analysis.space.grid
            self._requested = learned, self._grid
            find = partial(self._find, shapes.analysis, learned.subject, learned.training)
            self._runner.submit(find, self._show)

    def _show(self, regions: list[Region]) -> None:
        if not any(map(self.is_chosen, regions)):
            self.chosen.set(None)
        self.regions.set(regions)

    def _find(
        self, analysis: Analysis, subject: Subject, training: TrainingSet, feedback: TaskFeedback
    ) -> list[Region]:
        def make_rule() -> Rule:
            scene, groups = subject.scene, training.holdout(ENGINE, feedback).groups
            bands = list(map(scene.image.positions.index, training.scenes[0].image.positions))
            found = find_unexplored(scene.pixels[bands], training.samples.pixels, groups, feedback)
            return Rule(found, tuple(bands))

        rule = self._cache.run("rule", training, make_rule)
        some = np.s_[:, :: analysis.spectra.shape[1] // _MOST_PIXELS + 1]
        spectra, points = analysis.spectra[some], analysis.in_cube(analysis.seen.pixels[some])
        numbers, regions = rule.regions_of(spectra), []
        for number, share in enumerate(rule.unexplored.shares.tolist()):
            if (own := numbers == number).any():
                # What lies beyond the cube, as cloud often does, is drawn on its walls.
                shown = points[own].clip(-0.5, 0.5)
                regions.append(
                    Region(rule, number, share, shown, spectra[:, own], np.median(shown, axis=0))
                )
        return regions
