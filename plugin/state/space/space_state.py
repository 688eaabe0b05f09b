"""Turns the analyst's choices into the shapes that the views draw, in the background."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QTimer

from ....algorithms.common.errors import UserError
from ....algorithms.core.featurespace.selection import Lasso, Selection
from ....algorithms.core.featurespace.separability import best_three_bands
from ....algorithms.raster.featurespace.feature_space import count_scene
from ..layers import Layers
from ..model.learning import Learning
from ..model.preview import MOST_WITH_CONTEXT
from ..settings import Settings
from ..signals import Observable, watch_all
from ..tasks.cache import StageCache
from ..tasks.group import TaskGroup
from ..tasks.runner import TaskFeedback
from .analyser import Analyser, Question
from .analysis import MODEL_LAYERS, Analysis
from .camera import FACING_A_PAIR, Camera, clearest_view
from .scene_density import SceneDensity
from .shapes import Shapes, make_shapes
from .subject import ENGINE, Subject, read_subject

# Counting a large scene takes every core, so it waits for a pause in the editing.
_PAUSE_BEFORE_COUNTING = 600  # ms
_NEXT_AXES = object()


class SpaceState:
    def __init__(self, project: QgsProject) -> None:
        self.project = project
        self.settings = Observable(Settings())
        self.camera = Observable(Camera())
        self.selection: Observable[Selection | None] = Observable(None)
        self.subject: Observable[Subject | None] = Observable(None)
        self.shapes: Observable[Shapes | None] = Observable(None)
        self.density: Observable[SceneDensity | None] = Observable(None)
        self.active = Observable(False)  # a panel that is not showing does no work
        self.message = Observable("")  # what stands in the way, and what to do about it
        self.layers = Layers(project, self.settings)
        self.tasks = TaskGroup(self.message.set)
        self.learning = Learning(self.subject, self.settings, self.tasks)
        self.home = Camera()

        self._reading, self._reading_cache = self.tasks.new_runner(self._fail), StageCache()
        self._read: object = None
        self._analyser, self._refits = Analyser(), 0
        self._analysing, self._cache = self.tasks.new_runner(self._fail), StageCache()
        self._counting, self._searching = self.tasks.new_runner(), self.tasks.new_runner()
        self._requested: object = None
        self._lacks_labels = False  # what was requested was made from thinned labels
        self._aimed_at: object = None
        # One edit sends several signals, and this makes them one refresh.
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        self._count_later = QTimer(
            singleShot=True, interval=_PAUSE_BEFORE_COUNTING, timeout=self._count
        )
        self.layers.edited.connect(self._soon.start)
        watch_all(self._soon.start, self.settings, self.active)
        self.active.watch(self.learning.set_active)
        self.learning.learned.watch(lambda _: self._soon.start())
        self._selected_on = ""
        self.settings.watch(self._drop_selection_of_another_raster)

    @property
    def analysis(self) -> Analysis | None:
        return self.shapes.value.analysis if self.shapes.value else None

    @property
    def usable_selection(self) -> Selection | None:
        """The selection, unless it was drawn on other bands than are now shown."""
        selection, analysis = self.selection.value, self.analysis
        if selection and analysis and selection.bands == analysis.layers:
            return selection
        return None

    def change(self, **changes: Any) -> None:
        self.settings.set(replace(self.settings.value, **changes))

    def add_lasso(self, lasso: Lasso) -> None:
        if self.analysis:
            lasso = replace(lasso, encoder=self.analysis.space.grid.axes.encoder)
        if selection := self.usable_selection:
            self.selection.set(selection.then(lasso))
        elif self.analysis and lasso.mode != "subtract":
            self.selection.set(Selection(self.analysis.layers, (lasso,)))

    def choose_axes(self, chosen: Sequence[int | str]) -> None:
        """Band numbers, or the names of indices, which then join those in use."""
        settings = self.settings.value
        names = (each for each in chosen if isinstance(each, str))
        indices = tuple(dict.fromkeys((*settings.indices, *names)))
        self.change(axes="bands", indices=indices, axis_bands=self._numbers(chosen, indices))

    def refit_axes(self) -> None:
        self._refits += 1
        self._analyse()

    def choose_indices(self, indices: tuple[str, ...], index_bands: str) -> None:
        """Those on the axes stay there. A selection goes, since its bands may now be others."""
        settings = self.settings.value
        if (indices, index_bands) != (settings.indices, settings.index_bands):
            names = dict(zip(self._numbers(settings.indices, settings.indices), settings.indices))
            on_axes = self._numbers([names.get(n, n) for n in settings.axis_bands], indices)
            self.selection.set(None)
            self.change(indices=indices, index_bands=index_bands, axis_bands=on_axes)

    def _numbers(self, chosen: Sequence[int | str], indices: Sequence[str]) -> tuple[int, ...]:
        """None, if one of them is not among `indices`."""
        if not self.analysis or any(isinstance(c, str) and c not in indices for c in chosen):
            return ()
        first = len(self.analysis.image.stored_bands) + 1
        return tuple(first + indices.index(c) if isinstance(c, str) else c for c in chosen)

    def choose_best_bands(self) -> None:
        analysis = self.analysis
        if (
            analysis
            and analysis.pairs
            and not analysis.image.derived
            and (samples := analysis.space.samples)
        ):
            positions = analysis.image.positions
            self._searching.submit(
                lambda feedback: best_three_bands(samples.pixels, feedback),
                lambda best: self.change(
                    axes="bands", axis_bands=tuple(positions[i] + 1 for i in best)
                ),
            )

    def restore_camera(self, camera: Camera) -> None:
        """Keep `camera` for the coming shapes, in place of the clearest view."""
        self._aimed_at = _NEXT_AXES
        self.camera.set(camera)

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as refusal:
            self.message.set(str(refusal))

    def close(self) -> None:
        self.active.set(False)
        self._soon.stop()
        self._count_later.stop()
        self.layers.close()
        self.learning.close()
        self.tasks.close()

    def _drop_selection_of_another_raster(self, settings: Settings) -> None:
        if settings.raster_id != self._selected_on:
            self._selected_on = settings.raster_id
            self.selection.set(None)

    def _refresh(self) -> None:
        if not self.active.value:
            return
        try:
            inputs = self.layers.snapshot()
        except UserError as refusal:
            self._fail(str(refusal))
            return
        if replace(inputs, labels=None) != self._read:
            self._read = replace(inputs, labels=None)
            self._reading.submit(partial(read_subject, self._reading_cache, inputs), self._take)
        elif not self._reading.busy.value:
            self._analyse()

    def _take(self, subject: Subject) -> None:
        self._counting.cancel()
        self.subject.set(subject)
        self._analyse()

    def _analyse(self) -> None:
        subject, settings, shown = self.subject.value, self.settings.value, self.analysis
        if subject is None:
            return
        model = self.learning.model_for_axes(self._refits)
        wanted = subject, _geometry(settings), model and model.estimator, self._refits
        complete = self._lacks_labels and wanted == self._requested
        if complete or wanted != self._requested:
            self._requested, self._lacks_labels = wanted, False
            question = Question(subject, settings, model, self._refits, complete)
            self._analysing.submit(partial(self._make, question, shown), self._show)

    def _make(
        self, question: Question, shown: Analysis | None, feedback: TaskFeedback
    ) -> tuple[Shapes, SceneDensity | None, Camera]:
        """With the best view, and the scene's density if the axes are new."""
        analysis = self._analyser.answer(question, feedback)
        shapes = make_shapes(self._cache, analysis, question.settings, feedback)
        grid, density = analysis.space.grid, None
        if not (shown and shown.space.grid is grid):
            density = SceneDensity.of_sample(analysis.seen, grid)
            if shown and shown.seen is analysis.seen and analysis.points:
                shapes = replace(shapes, earlier_points=analysis.points_on(shown.space.grid))
        if grid.axes.kind == "pair":
            return shapes, density, FACING_A_PAIR
        gaussians = analysis.points and analysis.gaussians
        return (
            shapes,
            density,
            clearest_view(grid.to_cube(gaussians.means)) if gaussians else Camera(),
        )

    def _show(self, result: tuple[Shapes, SceneDensity | None, Camera]) -> None:
        (shapes, density, self.home), before = result, self.analysis
        analysis, selection = shapes.analysis, self.selection.value
        if (
            selection
            and selection.bands == MODEL_LAYERS
            and before
            and before.seen is not analysis.seen
        ):
            self.selection.set(None)
        if density:
            self._counting.cancel()
            self.density.set(density)
        self._count_later.start()
        self.shapes.set(shapes)
        self._aim_camera(analysis)
        self.message.set(" ".join(shapes.notes))
        self._lacks_labels = analysis.is_thinned
        if self._lacks_labels and self.active.value:
            self._analyse()

    def _aim_camera(self, analysis: Analysis) -> None:
        """New axes are seen from their best side. An edit leaves the camera alone."""
        if self._aimed_at is not _NEXT_AXES and self._aimed_at is not analysis.space.grid.axes:
            self.camera.set(self.home)
        self._aimed_at = analysis.space.grid.axes

    def _count(self) -> None:
        analysis, density = self.analysis, self.density.value
        if not (analysis and density and density.is_sampled) or analysis.is_thinned:
            return
        if self.tasks.busy.value:
            self._count_later.start()
        elif not (analysis.image.derived and analysis.image.extent.size > MOST_WITH_CONTEXT):
            image, grid = analysis.image, analysis.space.grid
            self._counting.submit(
                lambda feedback: SceneDensity.of(
                    count_scene(image, grid, ENGINE, feedback), grid, False
                ),
                self.density.set,
            )

    def _fail(self, message: str) -> None:
        self._read = self._requested = None
        self._reading.clear(self.subject)
        self._counting.clear(self.density)
        self._analysing.clear(self.shapes)
        self.message.set(message)


def _geometry(settings: Settings) -> tuple[object, ...]:
    """The settings that the shapes depend on. The others only change how they are shown."""
    axes = settings.axes, settings.axis_bands, settings.model_path, settings.bins
    return *axes, settings.smoothing, settings.share, settings.pair, settings.decision
