"""What is laid over the map: the preview, an unexplored region, an overlap and the selection."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from qgis.PyQt.QtCore import QTimer

from ..layers import Origin
from ..model.unexplored import Region
from ..signals import Observable, watch_all
from ..space.colours import Composite
from ..space.space_state import SpaceState
from ..tasks.cache import StageCache
from .overlay_painting import OverlayImage, OverlayRequest, paint_overlay
from .view import MapView


class Overlay:
    def __init__(
        self,
        state: SpaceState,
        region: Observable[Region | None],
        outlined: Observable[Sequence[Origin]],
        composite: Observable[Composite | None],
    ) -> None:
        self.view: Observable[MapView | None] = Observable(None)
        self.image: Observable[OverlayImage | None] = Observable(None)
        self.expected = Observable(False)  # a lasso is likely, so the map's pixels are read ahead
        self._state, self._region = state, region
        self._outlined, self._composite = outlined, composite
        self._runner, self._cache = state.tasks.new_runner(self._fail), StageCache()
        self._requested: OverlayRequest | None = None
        self._soon = QTimer(singleShot=True, interval=0, timeout=self._refresh)
        watched = state.shapes, state.selection, state.settings, state.active, region
        watch_all(self._soon.start, self.view, self.expected, outlined, composite, *watched)
        state.learning.learned.watch(lambda _: self._refresh())

    def _refresh(self) -> None:
        request = self._request()
        if request == self._requested:
            return
        self._requested = request
        if request:
            self._submit(request, may_draft=True)
        else:
            self._runner.clear(self.image)

    def _submit(self, request: OverlayRequest, may_draft: bool) -> None:
        def show(result: tuple[OverlayImage | None, bool]) -> None:
            self.image.set(result[0])
            if result[1]:
                self._submit(request, may_draft=False)

        self._runner.submit(partial(paint_overlay, self._cache, request, may_draft), show)

    def _request(self) -> OverlayRequest | None:
        state, view, region = self._state, self.view.value, self._region.value
        shapes, subject, settings = state.shapes.value, state.subject.value, state.settings.value
        if not (view and shapes and subject and state.active.value):
            return None
        learned = state.learning.learned.value if settings.preview or settings.uncertainty else None
        selection, shared = state.usable_selection, shapes.intersection
        analysis = shapes.analysis if selection or shared or self.expected.value else None
        outlined, composite = self._outlined.value, self._composite.value
        if not (learned or analysis or region or outlined):
            return None
        return OverlayRequest(
            view,
            subject.scene.image,
            analysis,
            selection,
            shared,
            settings.pair_in_whole_scene,
            learned,
            settings.preview_opacity,
            settings.preview,
            settings.uncertainty,
            region and (region.rule, region.number),
            (subject, outlined, composite) if outlined and composite else None,
        )

    def _fail(self, message: str) -> None:
        self.image.set(None)
        self._state.message.set(message)
