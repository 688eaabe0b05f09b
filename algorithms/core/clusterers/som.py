"""Kohonen's self-organizing map, trained in batches."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ..statistics.lloyd import nearest, settle, squared_distances, sums_by_label
from .base import CentreClusterer

_EPOCHS = 60
_FINAL_RADIUS = 0.2  # in steps of the map, so that a neuron ends at the mean of its own pixels


@dataclass(eq=False)
class SelfOrganizingMap(CentreClusterer):
    method = "som"

    @staticmethod
    def title() -> str:
        return tr("Self-organizing map")

    @staticmethod
    def summary() -> str:
        return tr("a sheet of neurons drawn through the pixels, which follows where they are dense")

    def _centres(
        self, points: np.ndarray, rng: np.random.Generator, feedback: Feedback
    ) -> np.ndarray:
        columns = int(np.ceil(np.sqrt(2 * self.clusters)))
        sheet = np.column_stack(np.divmod(np.arange(self.clusters), columns))[:, ::-1].astype(float)
        # The sheet starts flat, along the two widest directions of the pixels.
        variances, directions = np.linalg.eigh(np.atleast_2d(np.cov(points.T)))
        widest = (directions * np.sqrt(np.abs(variances))).T[::-1][:2]
        positions = (sheet - sheet.mean(axis=0)) / np.maximum(sheet.std(axis=0), 1)
        neurons = positions[:, : len(widest)] @ widest
        steps = squared_distances(sheet, sheet)
        for radius in feedback.each(np.geomspace(columns / 2, _FINAL_RADIUS, _EPOCHS)):
            sums, sizes = sums_by_label(points, nearest(points, neurons)[0], len(neurons))
            pull = np.exp(np.maximum(-steps / (2 * radius**2), -200))
            neurons = pull @ sums / (pull @ sizes)[:, None]
        return _without_idle_neurons(points, neurons, feedback)


def _without_idle_neurons(
    points: np.ndarray, neurons: np.ndarray, feedback: Feedback
) -> np.ndarray:
    """A sheet strands neurons between distant groups. They move to where they help far more."""
    for _ in range(len(neurons)):
        labels, distances = nearest(points, neurons)
        second = np.partition(squared_distances(points, neurons), 1, axis=1)[:, 1]
        idle = np.bincount(labels, second - distances, len(neurons)).argmin()
        crowded = np.flatnonzero(labels == np.bincount(labels, distances).argmax())
        moved = neurons.copy()
        moved[idle] = points[crowded[np.argsort(distances[crowded])[len(crowded) * 9 // 10]]]
        moved, error = settle(points, moved, feedback, rounds=4)
        if len(moved) < len(neurons) or error > 0.85 * distances.sum():
            break
        neurons = moved
    return neurons
