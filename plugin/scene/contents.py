"""Decides what the views show, and how strongly, from the state. Needs no vispy."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from ...algorithms.common.i18n import tr
from ...algorithms.core.classes.colours import DOUBT_COLOUR, INTERSECTION_COLOUR, SELECTION_COLOUR
from ...algorithms.core.classes.legend import LandClass
from ...algorithms.core.featurespace.gaussians import ellipsoid_lines
from ..state.panel_state import PanelState
from ..state.settings import Settings
from ..state.signals import Observable
from ..state.space.mesh import SurfaceMesh
from ..state.space.shapes import MAX_SHAPES, Shapes

_OPACITY = 0.36
_FADED = 0.2  # the strength of the classes outside a chosen pair


class Surface(NamedTuple):
    mesh: SurfaceMesh
    colour: str
    opacity: float


class PointSet(NamedTuple):
    """Points, or the two ends of each line."""

    points: np.ndarray  # (n, 3) in the cube
    colour: str
    opacity: float
    size: float = 1


def strengths(shapes: Shapes, settings: Settings) -> dict[LandClass, float]:
    """The classes to show. A chosen pair is always shown, and the others fade."""
    pair = shapes.intersection.pair.names if shapes.intersection else ()
    return {
        entry: _FADED if pair and entry.name not in pair else 1.0
        for entry in shapes.analysis.classes
        if entry.name in pair or entry.name not in settings.hidden
    }


def surfaces(shapes: Shapes, settings: Settings, dimmed: bool) -> list[Surface]:
    """`dimmed` lets highlighted pixels show from inside their class."""
    found = []
    opacity = _OPACITY * (0.5 if shapes.intersection or dimmed else 1)
    for entry, strength in strengths(shapes, settings).items():
        shape = shapes.by_class.get(entry)
        if settings.show_surfaces and shape and shape.mesh:
            found.append(Surface(shape.mesh, entry.colour, opacity * strength))
        if strength == 1 and entry in shapes.decision_surfaces:
            found.append(Surface(shapes.decision_surfaces[entry], entry.colour, 0.1))
    if shapes.intersection_shape and (mesh := shapes.intersection_shape.mesh):
        # Just inside the classes' own surfaces, with which it would otherwise flicker.
        found.append(Surface(mesh.shrunk(0.004), INTERSECTION_COLOUR, 0.45 if dimmed else 0.85))
    return found


def class_points(shapes: Shapes, settings: Settings) -> list[PointSet]:
    has_no_surfaces = any(shape.mesh is None for shape in shapes.by_class.values())
    if not (settings.show_points or has_no_surfaces):
        return []
    return [
        PointSet(shapes.analysis.points[entry], entry.colour, 0.9 * strength, 3.5)
        for entry, strength in strengths(shapes, settings).items()
    ]


def highlighted_points(state: PanelState, foreground: str) -> list[PointSet]:
    selected, roi_points = state.highlights.selected.value, state.highlights.roi_points.value
    found = [PointSet(selected.points, SELECTION_COLOUR, 0.7, 2.5)] if selected else []
    if (uncertain := state.uncertainty.points.value) is not None:
        found.append(PointSet(uncertain, DOUBT_COLOUR, 0.8, 2.5))
    if roi_points is not None:
        found += [PointSet(roi_points, foreground, 1, 6), PointSet(roi_points, "#fff23d", 1, 3.6)]
    return found


def cursor(state: PanelState) -> np.ndarray | None:
    """The pixel under the mouse on the map, (3,) in the cube."""
    pixel, analysis = state.highlights.cursor.value, state.analysis
    if pixel is None or analysis is None:
        return None
    return np.clip(analysis.in_cube(pixel[:, None])[0], -0.5, 0.5)


def observables(state: PanelState) -> list[Observable[Any]]:
    """All that the surfaces and points depend on."""
    highlighted = state.highlights.roi_points, state.highlights.selected, state.uncertainty.points
    return [state.shapes, state.settings, *highlighted]


def ellipsoids(shapes: Shapes, settings: Settings) -> list[PointSet]:
    analysis, shown = shapes.analysis, strengths(shapes, settings)
    if not (settings.show_ellipsoids and analysis.gaussians):
        return []
    found: list[PointSet] = []
    for entry, mean, covariance in zip(analysis.classes, *analysis.gaussians[:2]):
        if shown.get(entry) == 1 and len(found) < MAX_SHAPES:
            lines = ellipsoid_lines(mean, covariance, settings.share).reshape(-1, 3)
            found.append(PointSet(analysis.space.grid.to_cube(lines), entry.colour, 0.95))
    return found


def means(shapes: Shapes, settings: Settings) -> dict[LandClass, np.ndarray]:
    """In the cube."""
    analysis, shown = shapes.analysis, strengths(shapes, settings)
    if not (settings.show_means and analysis.gaussians):
        return {}
    positions = analysis.space.grid.to_cube(analysis.gaussians.means)
    return {
        entry: position for entry, position in zip(analysis.classes, positions) if entry in shown
    }


def legend(shapes: Shapes, settings: Settings) -> list[tuple[str, str]]:
    """Names and colours."""
    shown = strengths(shapes, settings)
    entries = [
        (entry.name, entry.colour)
        for entry, strength in shown.items()
        if strength == 1 and entry in shapes.by_class
    ]
    return [*entries, (tr("Inside both"), INTERSECTION_COLOUR)] if shapes.intersection else entries
