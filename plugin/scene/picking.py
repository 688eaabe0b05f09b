"""What lies under the mouse in a view, and the tags of the unexplored regions."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtWidgets import QWidget

from ...algorithms.common.i18n import tr
from ...algorithms.core.classes.colours import INTERSECTION_COLOUR
from ..state.panel_state import PanelState
from . import contents
from .painting import Tag, tag_area

OnScreen = Callable[[np.ndarray], np.ndarray]  # from (n, 3) in the cube to (n, 2) widget pixels

_NEAR, _OFFSET = 7, np.array([75, 50])  # pixels
_BELOW_LEGEND = 42


def region_tags(state: PanelState, view: QWidget, on_screen: OnScreen) -> list[Tag]:
    """They stand off outwards, so as not to hide the classes. None covers another."""
    tags: list[Tag] = []
    for region in state.unexplored.regions.value or ():
        share = contents.percent(region.share, 0 if region.share >= 0.01 else 1)
        text = share if tags else tr("{share} unexplored").format(share=share)
        centre, middle = on_screen(np.array([[0, 0, 0], region.middle]))
        outward = (middle - centre) / (np.hypot(*middle - centre) + 1e-9)
        area = tag_area(view, text, middle + outward * _OFFSET)
        area.moveTop(max(area.top(), _BELOW_LEGEND))
        while any(area.intersects(tag.area) for tag in tags):
            area.translate(0, 4)
        choose = partial(state.unexplored.toggle, region)
        tags.append(Tag(area, text, INTERSECTION_COLOUR, choose, QPointF(*middle)))
    return tags


def tag_at(state: PanelState, view: QWidget, on_screen: OnScreen, point: QPointF) -> Tag | None:
    """Of the class or the region that is densest there."""
    shapes, position = state.shapes.value, np.array([point.x(), point.y()])
    if shapes is None:
        return None

    def density(points: np.ndarray) -> float:
        distances = np.square(on_screen(points) - position).sum(axis=1)
        return float(np.mean(distances < _NEAR**2))

    found: list[tuple[float, str, str, Callable[[], None]]] = []
    for entry in contents.shown_classes(shapes, state.settings.value):
        choose = partial(state.editor.current.set, entry.name)
        found.append((density(shapes.analysis.points[entry]), entry.name, entry.colour, choose))
    text = tr("No ROI covers this. Click to see it on the map")
    for region, tag in zip(
        state.unexplored.regions.value or (), region_tags(state, view, on_screen)
    ):
        score = 2 if tag.area.contains(point) else density(region.points)
        found.append((score, text, tag.colour, tag.choose))
    best = max(found, key=lambda each: each[0], default=None)
    return Tag(tag_area(view, best[1], position - [0, 20]), *best[1:]) if best and best[0] else None
