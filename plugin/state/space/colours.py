"""The colours that the map gives the scene's pixels, and presets for them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from qgis.core import QgsContrastEnhancement, QgsMultiBandColorRenderer, QgsRasterLayer

from ....algorithms.bridge.styles import style_as_composite
from ..signals import Observable
from .space_state import SpaceState
from .subject import Subject

_SAMPLED = 4000


class Composite(NamedTuple):
    rows: tuple[int, ...]  # of the subject's bands, for red, green and blue
    limits: tuple[tuple[float, float], ...]  # the values that are black and brightest
    gamma: float = 1

    def colours(self, spectra: np.ndarray) -> np.ndarray:
        """From (bands, n) to (n, 3), from 0 to 1."""
        low, high = np.array(self.limits).T
        shares = (spectra[list(self.rows)].T - low) / np.where(high > low, high - low, 1)
        return shares.clip(0, 1) ** (1 / self.gamma)


class SceneColours:
    def __init__(self, state: SpaceState) -> None:
        self.composite: Observable[Composite | None] = Observable(None)
        self._state = state
        state.subject.watch(lambda _: self._follow())
        state.layers.edited.connect(self._follow)

    def apply_preset(self, name: str) -> None:
        subject, raster = self._state.subject.value, self._state.layers.raster
        if subject and raster:
            rows, limits, _ = _stretched(subject, subject.composites[name])
            numbers = [subject.scene.image.positions[row] + 1 for row in rows]
            style_as_composite(raster, numbers, limits)
            raster.triggerRepaint()

    def _follow(self) -> None:
        subject, raster = self._state.subject.value, self._state.layers.raster
        found = None
        if subject and raster:
            found = _of_layer(raster, subject) or _stretched(subject, subject.composites["natural"])
        if found != self.composite.value:
            self.composite.set(found)


def _stretched(subject: Subject, rows: list[int]) -> Composite:
    pixels = subject.scene.pixels
    limits = np.quantile(pixels[rows, :: pixels.shape[1] // _SAMPLED + 1], [0.02, 0.98], axis=1)
    return Composite(tuple(rows), tuple(map(tuple, limits.T.tolist())))


def _of_layer(raster: QgsRasterLayer, subject: Subject) -> Composite | None:
    """None unless it is drawn in colour, from bands that are in use."""
    renderer, positions = raster.renderer(), subject.scene.image.positions
    if not isinstance(renderer, QgsMultiBandColorRenderer):
        return None
    drawn = [
        number - 1 for number in (renderer.redBand(), renderer.greenBand(), renderer.blueBand())
    ]
    if not set(drawn) <= set(positions):
        return None
    stretches = (
        renderer.redContrastEnhancement(),
        renderer.greenContrastEnhancement(),
        renderer.blueContrastEnhancement(),
    )
    plain = QgsContrastEnhancement.ContrastEnhancementAlgorithm.NoEnhancement
    limits = tuple(
        (each.minimumValue(), each.maximumValue())
        if each and each.contrastEnhancementAlgorithm() != plain
        else (0, 255)
        for each in stretches
    )
    if not np.isfinite(limits).all():
        return None
    return Composite(tuple(map(positions.index, drawn)), limits, raster.brightnessFilter().gamma())
