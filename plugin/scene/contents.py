"""Decides what the views show, and how strongly, from the state. Needs no vispy."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...algorithms.common.i18n import tr
from ...algorithms.core.classes.colours import DOUBT_COLOUR, INTERSECTION_COLOUR, SELECTION_COLOUR
from ...algorithms.core.classes.legend import LandClass
from ...algorithms.core.featurespace.gaussians import ellipsoid_lines
from ..state.instrument import Instrument
from ..state.picture import MAX_SHAPES, Picture
from ..state.settings import Settings
from ..state.solids import Solid

_OPACITY = 0.36
_FADED = 0.2  # the strength of the classes outside a chosen pair


class Body(NamedTuple):
    solid: Solid
    colour: str
    opacity: float


class Dots(NamedTuple):
    """Points, or the two ends of each line."""

    points: np.ndarray  # (n, 3) in the cube
    colour: str
    opacity: float
    size: float = 1


def strengths(picture: Picture, settings: Settings) -> dict[LandClass, float]:
    """The classes to show. A chosen pair is always shown, and the others fade."""
    pair = picture.intersection.pair.names if picture.intersection else ()
    return {
        entry: _FADED if pair and entry.name not in pair else 1.0
        for entry in picture.analysis.classes
        if entry.name in pair or entry.name not in settings.hidden
    }


def bodies(picture: Picture, settings: Settings, dimmed: bool) -> list[Body]:
    """`dimmed` lets marked pixels show from inside their class."""
    found = []
    opacity = _OPACITY * (0.5 if picture.intersection or dimmed else 1)
    for entry, strength in strengths(picture, settings).items():
        shape = picture.shapes.get(entry)
        if settings.show_surfaces and shape and shape.solid:
            found.append(Body(shape.solid, entry.colour, opacity * strength))
        if strength == 1 and entry in picture.borders:
            found.append(Body(picture.borders[entry], entry.colour, 0.1))
    if picture.intersection_shape and (solid := picture.intersection_shape.solid):
        # Just inside the classes' own surfaces, with which it would otherwise flicker.
        found.append(Body(solid.shrunk(0.004), INTERSECTION_COLOUR, 0.45 if dimmed else 0.85))
    return found


def class_dots(picture: Picture, settings: Settings) -> list[Dots]:
    has_no_surfaces = any(shape.solid is None for shape in picture.shapes.values())
    if not (settings.show_points or has_no_surfaces):
        return []
    return [
        Dots(picture.analysis.points[entry], entry.colour, 0.9 * strength, 3.5)
        for entry, strength in strengths(picture, settings).items()
    ]


def marked_dots(instrument: Instrument, ink: str) -> list[Dots]:
    lassoed, lit = instrument.marks.lassoed.value, instrument.marks.lit.value
    found = [Dots(lassoed.points, SELECTION_COLOUR, 0.7, 2.5)] if lassoed else []
    if (unsure := instrument.doubts.points.value) is not None:
        found.append(Dots(unsure, DOUBT_COLOUR, 0.8, 2.5))
    if lit is not None:
        found += [Dots(lit, ink, 1, 6), Dots(lit, "#fff23d", 1, 3.6)]
    return found


def ellipsoids(picture: Picture, settings: Settings) -> list[Dots]:
    analysis, shown = picture.analysis, strengths(picture, settings)
    if not (settings.show_ellipsoids and analysis.gaussians):
        return []
    found: list[Dots] = []
    for entry, mean, covariance in zip(analysis.classes, *analysis.gaussians[:2]):
        if shown.get(entry) == 1 and len(found) < MAX_SHAPES:
            lines = ellipsoid_lines(mean, covariance, settings.share).reshape(-1, 3)
            found.append(Dots(analysis.space.grid.to_cube(lines), entry.colour, 0.95))
    return found


def means(picture: Picture, settings: Settings) -> dict[LandClass, np.ndarray]:
    """In the cube."""
    analysis, shown = picture.analysis, strengths(picture, settings)
    if not (settings.show_means and analysis.gaussians):
        return {}
    places = analysis.space.grid.to_cube(analysis.gaussians.means)
    return {entry: place for entry, place in zip(analysis.classes, places) if entry in shown}


def legend(picture: Picture, settings: Settings) -> list[tuple[str, str]]:
    """Names and colours."""
    shown = strengths(picture, settings)
    entries = [
        (entry.name, entry.colour)
        for entry, strength in shown.items()
        if strength == 1 and entry in picture.shapes
    ]
    return [*entries, (tr("Inside both"), INTERSECTION_COLOUR)] if picture.intersection else entries
