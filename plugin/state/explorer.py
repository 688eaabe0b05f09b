"""The panel's state: turns the analyst's choices into what is drawn, in the background."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QTimer

from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.core.featurespace.selection import Lasso, Selection
from ...algorithms.core.featurespace.separability import best_three_bands
from ...algorithms.raster.featurespace.feature_space import count_scene
from .analysis import ENGINE, Analysis
from .camera import Camera, clearest_view
from .events import Observable
from .haze import Haze
from .lane import Lane, Ticket
from .layers import Layers
from .picture import Inputs, Picture, PictureMaker
from .settings import Settings

# Counting a large scene takes every core, so it waits for a pause in the editing.
_PAUSE_BEFORE_COUNTING = 600  # ms


class Explorer:
    def __init__(self, project: QgsProject) -> None:
        self.project = project
        self.settings = Observable(Settings())
        self.camera = Observable(Camera())
        self.selection: Observable[Selection | None] = Observable(None)
        self.picture: Observable[Picture | None] = Observable(None)
        self.haze: Observable[Haze | None] = Observable(None)
        self.active = Observable(False)  # a panel that is not showing does no work
        self.busy = Observable(False)
        self.message = Observable("")  # what stands in the way, and what to do about it
        self.layers = Layers(project, self.settings)
        self.home = Camera()

        self._lanes: list[Lane] = []
        self._loud: list[Lane] = []
        self._drawing = self.new_lane(self._fail)
        self._counting, self._searching = self.new_lane(), self.new_lane()
        self._maker = PictureMaker()
        self._requested: object = None
        self._lacks_labels = False  # only a first look was made of what was requested
        self._framed: object = None
        # One edit sends several signals, and this makes them one refresh.
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        self._count_later = QTimer(
            singleShot=True, interval=_PAUSE_BEFORE_COUNTING, timeout=self._count
        )
        self.layers.edited.listen(self._soon.start)
        self.settings.watch(lambda _: self._soon.start())
        self._selected_on = ""
        self.settings.watch(self._drop_selection_of_another_raster)
        self.active.watch(lambda _: self._soon.start())

    @property
    def analysis(self) -> Analysis | None:
        return self.picture.value.analysis if self.picture.value else None

    @property
    def usable_selection(self) -> Selection | None:
        """The selection, unless it was drawn on other bands than are now shown."""
        selection, analysis = self.selection.value, self.analysis
        return (
            selection
            if selection and analysis and selection.bands == analysis.image.positions
            else None
        )

    @property
    def fraction_done(self) -> float:
        return min((lane.fraction_done for lane in self._loud if lane.busy.value), default=1.0)

    def change(self, **changes: Any) -> None:
        self.settings.set(replace(self.settings.value, **changes))

    def add_lasso(self, lasso: Lasso) -> None:
        if self.analysis:
            lasso = replace(lasso, encoder=self.analysis.space.grid.axes.encoder)
        if selection := self.usable_selection:
            self.selection.set(selection.then(lasso))
        elif self.analysis and lasso.mode != "subtract":
            self.selection.set(Selection(self.analysis.image.positions, (lasso,)))

    def choose_best_bands(self) -> None:
        analysis = self.analysis
        if analysis and analysis.pairs and (samples := analysis.space.samples):
            positions = analysis.image.positions
            self._searching.submit(
                lambda ticket: best_three_bands(samples.pixels, ticket),
                lambda best: self.change(
                    axes="bands", axis_bands=tuple(positions[i] + 1 for i in best)
                ),
            )

    def restore_camera(self, camera: Camera) -> None:
        """Keep `camera` for the coming picture, in place of the clearest view."""
        self._framed = _subject(self.settings.value)
        self.camera.set(camera)

    def new_lane(
        self, on_failure: Callable[[str], None] | None = None, quiet: bool = False
    ) -> Lane:
        """It is closed with the explorer. Unless `quiet`, the panel shows when it is busy."""
        lane = Lane(on_failure or self.message.set)
        self._lanes.append(lane)
        if not quiet:
            self._loud.append(lane)
            lane.busy.watch(lambda _: self.busy.set(any(each.busy.value for each in self._loud)))
        return lane

    def close(self) -> None:
        self.active.set(False)
        self._soon.stop()
        self._count_later.stop()
        self.layers.close()
        for lane in self._lanes:
            lane.cancel()
        for lane in self._lanes:
            lane.close()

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
            self._drawing.cancel()
            self._fail(str(refusal))
            return
        wanted = replace(inputs, labels=None), _geometry(settings)
        complete = self._lacks_labels and wanted == self._requested
        if complete or wanted != self._requested:
            self._requested, self._lacks_labels = wanted, False
            self._drawing.submit(
                lambda ticket: self._make(inputs, settings, complete, ticket), self._show
            )

    def _make(
        self, inputs: Inputs, settings: Settings, complete: bool, ticket: Ticket
    ) -> tuple[Picture, Haze | None]:
        picture = self._maker.make(inputs, settings, complete, ticket)
        analysis = picture.analysis
        if analysis is self.analysis:
            return picture, None
        is_sampled = analysis.image.extent.size > analysis.space.scene_pixels.shape[1]
        return picture, Haze.of(analysis.sampled_counts, analysis.space.grid, is_sampled)

    def _show(self, result: tuple[Picture, Haze | None]) -> None:
        picture, haze = result
        analysis = picture.analysis
        if haze:
            self._counting.cancel()
            self._count_later.start()
            self.haze.set(haze)
            self._frame(analysis)
        self.picture.set(picture)
        advice = tr("Choose ROIs or a class map under Classes, or draw ROIs in the Classes tab.")
        self.message.set(" ".join(picture.notes) or ("" if analysis.classes else advice))
        self._lacks_labels = analysis.is_first_look
        if self._lacks_labels:
            self._refresh()

    def _frame(self, analysis: Analysis) -> None:
        """A new subject is seen from its best side. An edit leaves the camera alone."""
        if analysis.gaussians:
            self.home = clearest_view(analysis.space.grid.to_cube(analysis.gaussians.means))
        if self._framed != _subject(self.settings.value):
            self.restore_camera(self.home)

    def _count(self) -> None:
        analysis, haze = self.analysis, self.haze.value
        if analysis and haze and haze.is_sampled and not analysis.is_first_look:
            image, grid = analysis.image, analysis.space.grid
            self._counting.submit(
                lambda ticket: Haze.of(count_scene(image, grid, ENGINE, ticket), grid, False),
                self.haze.set,
            )

    def _fail(self, message: str) -> None:
        self._requested = None
        self._counting.cancel()
        self.haze.set(None)
        self.picture.set(None)
        self.message.set(message)


def _subject(settings: Settings) -> tuple[object, ...]:
    return (
        settings.raster_id,
        settings.classes_id,
        settings.field,
        settings.class_layer_ids,
        settings.axes,
        settings.axis_bands,
        settings.model_path,
    )


def _geometry(settings: Settings) -> tuple[object, ...]:
    """The settings that a picture is computed from. The others only change how it is shown."""
    shaping = settings.bins, settings.smoothing, settings.share, settings.pair, settings.decision
    return *_subject(settings), *shaping
