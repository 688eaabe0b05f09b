"""Turns the analyst's choices into the shapes that the views draw, in the background."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QTimer

from ....algorithms.common.errors import UserError
from ....algorithms.common.i18n import tr
from ....algorithms.core.featurespace.selection import Lasso, Selection
from ....algorithms.core.featurespace.separability import best_three_bands
from ....algorithms.raster.featurespace.feature_space import count_scene
from ..layers import Layers, LayersSnapshot
from ..settings import Settings
from ..signals import Observable, watch_all
from ..tasks.cache import StageCache
from ..tasks.group import TaskGroup
from ..tasks.runner import TaskFeedback
from .analysis import ENGINE, Analysis
from .camera import Camera, clearest_view
from .scene_density import SceneDensity
from .shapes import Shapes, make_shapes

# Counting a large scene takes every core, so it waits for a pause in the editing.
_PAUSE_BEFORE_COUNTING = 600  # ms


class SpaceState:
    def __init__(self, project: QgsProject) -> None:
        self.project = project
        self.settings = Observable(Settings())
        self.camera = Observable(Camera())
        self.selection: Observable[Selection | None] = Observable(None)
        self.shapes: Observable[Shapes | None] = Observable(None)
        self.density: Observable[SceneDensity | None] = Observable(None)
        self.active = Observable(False)  # a panel that is not showing does no work
        self.message = Observable("")  # what stands in the way, and what to do about it
        self.layers = Layers(project, self.settings)
        self.tasks = TaskGroup(self.message.set)
        self.home = Camera()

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
        self._selected_on = ""
        self.settings.watch(self._drop_selection_of_another_raster)

    @property
    def analysis(self) -> Analysis | None:
        return self.shapes.value.analysis if self.shapes.value else None

    @property
    def usable_selection(self) -> Selection | None:
        """The selection, unless it was drawn on other bands than are now shown."""
        selection, analysis = self.selection.value, self.analysis
        if selection and analysis and selection.bands == analysis.image.positions:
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
            self.selection.set(Selection(self.analysis.image.positions, (lasso,)))

    def choose_axes(self, chosen: Sequence[int | str]) -> None:
        """Band numbers, or the names of indices, which then join those in use."""
        settings = self.settings.value
        names = (each for each in chosen if isinstance(each, str))
        indices = tuple(dict.fromkeys((*settings.indices, *names)))
        self.change(axes="bands", indices=indices, axis_bands=self._numbers(chosen, indices))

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
        if analysis and analysis.pairs and (samples := analysis.space.samples):
            positions = analysis.image.positions
            self._searching.submit(
                lambda feedback: best_three_bands(samples.pixels, feedback),
                lambda best: self.change(
                    axes="bands", axis_bands=tuple(positions[i] + 1 for i in best)
                ),
            )

    def restore_camera(self, camera: Camera) -> None:
        """Keep `camera` for the coming shapes, in place of the clearest view."""
        self._aimed_at = _subject(self.settings.value)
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
        self.tasks.close()

    def _drop_selection_of_another_raster(self, settings: Settings) -> None:
        if settings.raster_id != self._selected_on:
            self._selected_on = settings.raster_id
            self.selection.set(None)

    def _refresh(self) -> None:
        if not self.active.value:
            return
        settings = self.settings.value
        try:
            inputs = self.layers.snapshot()
        except UserError as refusal:
            self._analysing.cancel()
            self._fail(str(refusal))
            return
        wanted = replace(inputs, labels=None), _geometry(settings)
        complete = self._lacks_labels and wanted == self._requested
        if complete or wanted != self._requested:
            self._requested, self._lacks_labels = wanted, False
            self._analysing.submit(
                lambda feedback: self._make(inputs, settings, complete, feedback), self._show
            )

    def _make(
        self, inputs: LayersSnapshot, settings: Settings, complete: bool, feedback: TaskFeedback
    ) -> tuple[Shapes, SceneDensity | None]:
        shapes = make_shapes(self._cache, inputs, settings, complete, feedback)
        analysis = shapes.analysis
        if analysis is self.analysis:
            return shapes, None
        is_sampled = analysis.image.extent.size > analysis.space.scene_pixels.shape[1]
        return shapes, SceneDensity.of(analysis.sampled_counts, analysis.space.grid, is_sampled)

    def _show(self, result: tuple[Shapes, SceneDensity | None]) -> None:
        shapes, density = result
        analysis = shapes.analysis
        if density:
            self._counting.cancel()
            self._count_later.start()
            self.density.set(density)
            self._aim_camera(analysis)
        self.shapes.set(shapes)
        advice = tr("Choose ROIs or a class map under Classes, or draw ROIs in the Classes tab.")
        self.message.set(" ".join(shapes.notes) or ("" if analysis.classes else advice))
        self._lacks_labels = analysis.is_thinned
        if self._lacks_labels:
            self._refresh()

    def _aim_camera(self, analysis: Analysis) -> None:
        """A new subject is seen from its best side. An edit leaves the camera alone."""
        if analysis.gaussians:
            self.home = clearest_view(analysis.space.grid.to_cube(analysis.gaussians.means))
        if self._aimed_at != _subject(self.settings.value):
            self.restore_camera(self.home)

    def _count(self) -> None:
        analysis, density = self.analysis, self.density.value
        if analysis and density and density.is_sampled and not analysis.is_thinned:
            image, grid = analysis.image, analysis.space.grid
            self._counting.submit(
                lambda feedback: SceneDensity.of(
                    count_scene(image, grid, ENGINE, feedback), grid, False
                ),
                self.density.set,
            )

    def _fail(self, message: str) -> None:
        self._requested = None
        self._counting.clear(self.density)
        self.shapes.set(None)
        self.message.set(message)


def _subject(settings: Settings) -> tuple[object, ...]:
    return settings.sources, settings.axes, settings.axis_bands, settings.model_path


def _geometry(settings: Settings) -> tuple[object, ...]:
    """The settings that the shapes depend on. The others only change how they are shown."""
    shaping = settings.bins, settings.smoothing, settings.share, settings.pair, settings.decision
    return *_subject(settings), *shaping
