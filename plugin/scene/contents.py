"""Decides what the views show, and how strongly, from the state. Needs no vispy."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from qgis.PyQt.QtCore import QLocale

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
_FADED = 0.45  # in the legend, the classes that are not shown
_CLOUD_POINTS = 22_000


class Surface(NamedTuple):
    mesh: SurfaceMesh
    colour: str
    opacity: float


class PointSet(NamedTuple):
    """Points, or the two ends of each line."""

    points: np.ndarray  # (n, 3) in the cube
    colour: str | np.ndarray  # or (n, 3), from 0 to 1
    opacity: float
    size: float = 1


class LegendEntry(NamedTuple):
    text: str
    colour: str  # empty for a heading
    strength: float = 1
    is_current: bool = False


def shown_classes(shapes: Shapes, settings: Settings) -> list[LandClass]:
    """A chosen pair, or else those that are not hidden."""
    if shared := shapes.intersection:
        return [shared.pair.first, shared.pair.second]
    return [entry for entry in shapes.analysis.classes if entry.name not in settings.hidden]


def surfaces(shapes: Shapes, settings: Settings, dimmed: bool) -> list[Surface]:
    """`dimmed` lets highlighted pixels show from inside their class."""
    found = []
    opacity = _OPACITY * (0.5 if shapes.intersection or dimmed else 1)
    for entry in shown_classes(shapes, settings):
        shape = shapes.by_class.get(entry)
        if settings.show_surfaces and shape and shape.mesh:
            found.append(Surface(shape.mesh, entry.colour, opacity))
        if entry in shapes.decision_surfaces:
            found.append(Surface(shapes.decision_surfaces[entry], entry.colour, 0.1))
    if shapes.intersection_shape and (mesh := shapes.intersection_shape.mesh):
        # Just inside the classes' own surfaces, with which it would otherwise flicker.
        found.append(Surface(mesh.shrunk(0.004), INTERSECTION_COLOUR, 0.45 if dimmed else 0.85))
    return found


def class_points(shapes: Shapes, settings: Settings) -> list[PointSet]:
    has_no_surfaces = any(shape.mesh is None for shape in shapes.by_class.values())
    if not (settings.show_points or has_no_surfaces):
        return []
    points = shapes.analysis.points
    return [PointSet(points[c], c.colour, 0.9, 3.5) for c in shown_classes(shapes, settings)]


def has_coloured_cloud(shapes: Shapes, settings: Settings) -> bool:
    """In place of the haze, until there are classes to compare."""
    return settings.show_scene and len(shapes.analysis.totals) < 2


def scene_points(state: PanelState, shapes: Shapes) -> list[PointSet]:
    """In the image's own colours: the whole cloud, or its unexplored parts with a halo."""
    analysis, composite, found = shapes.analysis, state.colours.composite.value, []
    if composite is None or analysis.subject.scene is not getattr(state.subject.value, "scene", 0):
        return []
    if has_coloured_cloud(shapes, state.settings.value):
        some = np.s_[:, :: analysis.spectra.shape[1] // _CLOUD_POINTS + 1]
        points = analysis.in_cube(analysis.seen.pixels[some])
        inside = abs(points).max(axis=1) <= 0.5
        # Neither black nor white, which one theme or the other would hide.
        colours = 0.13 + 0.74 * composite.colours(analysis.spectra[some][:, inside])
        found.append(PointSet(points[inside], colours, 0.85, 3))
    for region in state.unexplored.regions.value or ():
        size = 7 if state.unexplored.is_chosen(region) else 5
        found.insert(0, PointSet(region.points, INTERSECTION_COLOUR, 0.55, size))
        found.append(PointSet(region.points, composite.colours(region.spectra), 1, 2.4))
    return found


def highlighted_points(state: PanelState, foreground: str) -> list[PointSet]:
    selected, roi_points = state.highlights.selected.value, state.highlights.roi_points.value
    found = [PointSet(selected.points, SELECTION_COLOUR, 0.7, 2.5)] if selected else []
    if (uncertain := state.uncertainty.points.value) is not None:
        found.append(PointSet(uncertain, DOUBT_COLOUR, 0.8, 2.5))
    if roi_points is not None:
        found += [PointSet(roi_points, foreground, 1, 6), PointSet(roi_points, "#fff23d", 1, 3.6)]
    return found


def observables(state: PanelState) -> list[Observable[Any]]:
    """All that the surfaces, the points and the legend depend on."""
    highlighted = state.highlights.roi_points, state.highlights.selected, state.uncertainty.points
    of_scene = state.colours.composite, state.unexplored.regions, state.unexplored.chosen
    of_legend = state.learning.tested, state.editor.current, state.drawing.tool
    return [state.shapes, state.settings, *highlighted, *of_scene, *of_legend]


def ellipsoids(shapes: Shapes, settings: Settings) -> list[PointSet]:
    analysis, shown = shapes.analysis, shown_classes(shapes, settings)[:MAX_SHAPES]
    if not (settings.show_ellipsoids and analysis.gaussians):
        return []
    found: list[PointSet] = []
    for entry, mean, covariance in zip(analysis.classes, *analysis.gaussians[:2]):
        if entry in shown:
            lines = ellipsoid_lines(mean, covariance, settings.share).reshape(-1, 3)
            found.append(PointSet(analysis.space.grid.to_cube(lines), entry.colour, 0.95))
    return found


def means(shapes: Shapes, settings: Settings) -> dict[LandClass, np.ndarray]:
    """In the cube."""
    analysis, shown = shapes.analysis, shown_classes(shapes, settings)
    if not (settings.show_means and analysis.gaussians):
        return {}
    positions = analysis.space.grid.to_cube(analysis.gaussians.means)
    return {
        entry: position for entry, position in zip(analysis.classes, positions) if entry in shown
    }


def legend(state: PanelState, shapes: Shapes) -> list[LegendEntry]:
    """Every class with its held-out accuracy, and with its key while a tool draws."""
    shown = {entry.name for entry in shown_classes(shapes, state.settings.value)}
    tested, is_drawing = (
        state.learning.tested.value,
        state.drawing.tool.value not in ("", "correction"),
    )
    accuracies = tested.accuracies if tested else {}
    entries = []
    if tested and len(accuracies) > 1:
        overall = percent(tested.validation.matrix.overall, 0)
        entries.append(LegendEntry(tr("Held out: {accuracy}").format(accuracy=overall), ""))
    if shapes.intersection:
        entries.append(LegendEntry(tr("Inside both"), INTERSECTION_COLOUR))
    for number, entry in enumerate(state.editor.classes.value, start=1):
        key = f"{number % 10}: " if is_drawing and number <= 10 else ""
        accuracy = f" ({percent(accuracies[entry.name], 0)})" if entry.name in accuracies else ""
        is_current = is_drawing and entry.name == state.editor.current.value
        strength = 1 if is_current or entry.name in shown else _FADED
        entries.append(LegendEntry(key + entry.name + accuracy, entry.colour, strength, is_current))
    return entries


def percent(share: float, decimals: int) -> str:
    return str(QLocale().toString(100 * share, "f", decimals) + QLocale().percent())
