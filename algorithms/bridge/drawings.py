"""Templates that the user has drawn in a line layer."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsProcessingFeatureSource,
)

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_TEMPLATE_NODES, MAX_TEMPLATES
from ..core.classes.legend import label_key
from ..core.linking import components
from .features import FeatureSnapshot, text_fields
from .geometries import from_wkb, lines_of

Drawing = tuple[str, list[np.ndarray]]  # a name, and lines on axes of one scale


class DrawingSnapshot:
    """A template is the lines of one name in the first text field, or unnamed ones that meet."""

    def __init__(self, source: QgsProcessingFeatureSource) -> None:
        self._name, self._in_degrees = source.sourceName(), source.sourceCrs().isGeographic()
        texts = text_fields(source.fields())
        self._features = FeatureSnapshot(
            source, texts[:1], QgsCoordinateReferenceSystem(), QgsCoordinateTransformContext()
        )

    def read(self, feedback: Feedback) -> list[Drawing]:
        named: dict[object, Drawing] = {}
        unnamed = []
        for wkb, values in self._features.read(feedback):
            lines, key = list(lines_of(from_wkb(wkb))), label_key(values[0]) if values else None
            if lines and key is None:
                unnamed.append(lines)
            elif lines:
                named.setdefault(key, (str(values[0]).strip(), []))[1].extend(lines)
        groups = _meeting(unnamed) if len(unnamed) <= 10 * MAX_TEMPLATE_NODES else unnamed
        names = [
            f"{self._name} {n + 1}" if len(groups) > 1 else self._name for n in range(len(groups))
        ]
        drawings = [*named.values(), *zip(names, groups)]
        if not 0 < len(drawings) <= MAX_TEMPLATES:
            raise UserError(
                tr("{name} has {count} templates: draw from 1 to {limit}, as lines.").format(
                    name=self._name, count=len(drawings), limit=MAX_TEMPLATES
                )
            )
        return [
            (name, [line * self._scales(lines[0]) for line in lines]) for name, lines in drawings
        ]

    def _scales(self, line: np.ndarray) -> tuple[float, float]:
        return np.cos(np.radians(line[0, 1])) if self._in_degrees else 1, 1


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
