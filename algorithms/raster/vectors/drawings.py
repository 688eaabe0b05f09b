"""Templates that the user has drawn in a line layer."""

from __future__ import annotations

from collections import defaultdict

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_TEMPLATE_NODES, MAX_TEMPLATES
from ...core.classes.legend import label_key
from ...core.linking import components
from ..gdal_calls import gdal_exceptions
from ..grid.grid import spatial_reference
from .geometries import lines_of
from .layer import VectorLayer

Drawing = tuple[str, list[np.ndarray]]  # a name, and lines on axes of one scale


@gdal_exceptions()
def read_drawings(layer: VectorLayer, feedback: Feedback) -> list[Drawing]:
    """A template is the lines of one name in the first text field, or unnamed ones that meet."""
    named: dict[object, Drawing] = {}
    unnamed, title = [], layer.name
    for _, wkb, values in layer.read("", layer.text_fields[:1], feedback):
        lines, key = lines_of(wkb), label_key(values[0]) if values else None
        if lines and key is None:
            unnamed.append(lines)
        elif lines:
            named.setdefault(key, (str(values[0]).strip(), []))[1].extend(lines)
    groups = _meeting(unnamed) if len(unnamed) <= 10 * MAX_TEMPLATE_NODES else unnamed
    names = [f"{title} {n + 1}" if len(groups) > 1 else title for n in range(len(groups))]
    drawings = [*named.values(), *zip(names, groups)]
    if not 0 < len(drawings) <= MAX_TEMPLATES:
        message = tr("{name} has {count} templates: draw from 1 to {limit}, as lines.")
        raise UserError(message.format(name=title, count=len(drawings), limit=MAX_TEMPLATES))
    if not (layer.crs and spatial_reference(layer.crs).IsGeographic()):
        return drawings
    return [
        (name, [each * (np.cos(np.radians(lines[0][0, 1])), 1) for each in lines])
        for name, lines in drawings
    ]


def _meeting(features: list[list[np.ndarray]]) -> list[list[np.ndarray]]:
    """Grouped by whether their bounding boxes nearly touch."""
    if not features:
        return []
    boxes = np.array(
        [(points.min(axis=0), points.max(axis=0)) for points in map(np.concatenate, features)]
    )
    slack = 0.02 * np.ptp(boxes, axis=1).max(axis=1, keepdims=True)
    reaches = ((boxes[:, 0] - slack)[:, None] <= boxes[:, 1] + slack).all(axis=2)
    groups: defaultdict[int, list[np.ndarray]] = defaultdict(list)
    for group, lines in zip(components(len(features), *np.nonzero(reaches & reaches.T)), features):
        groups[group] += lines
    return list(groups.values())
