"""Fits templates to an object's pixels, and keeps the best. The score is our own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from skimage.measure import block_reduce
from skimage.morphology import skeletonize

from ....common.feedback import Feedback
from .graph import Graph, dot, norms, units
from .learning import TUNING, Phase, ordering, organize
from .song_numba import nearest_edges
from .templates import Template, ramp

_MOST_INPUTS = 400
_FEWEST_PIXELS = 12
_SPECK = 8  # pixels
_SPECKLED = 0.001  # the share of the mask that is lone pixels
_POSES_POLISHED = 3
_GENTLE = Phase(4, (0.1, 0.02), (1, 0))  # keeps the pose, which full ordering forgets
_BLOCK = np.ones((3, 3), bool)
_MARGIN = 3
_LARGEST_SIDE = 600  # a larger object is looked at in coarser pixels


class Match(NamedTuple):
    template: str
    score: float
    graph: Graph  # in the mask's columns and rows, with pixel centres at whole numbers


class _Object(NamedTuple):
    inputs: np.ndarray  # (n, 2) a sample of its pixels
    thickness: float
    pixel_count: int
    gaps: np.ndarray  # each cell's distance from the nearest pixel


def separate_objects(mask: np.ndarray) -> np.ndarray:
    """A number for each. Gaps of up to four pixels do not break a shape."""
    mask = without_specks(mask)
    return ndimage.label(ndimage.maximum_filter(mask, 5), _BLOCK)[0] * mask


def without_specks(mask: np.ndarray) -> np.ndarray:
    """Small pieces near each other may be a thin, broken line, unless the mask is speckled."""
    groups = ndimage.label(ndimage.maximum_filter(mask, 3), _BLOCK)[0] * mask
    if np.count_nonzero(np.bincount(groups.ravel()) == 1) > max(_SPECKLED * mask.size, 3):
        groups = ndimage.label(mask, _BLOCK)[0]
    return mask & (np.bincount(groups.ravel()) >= _SPECK)[groups]


def recognise(
    mask: np.ndarray, templates: Sequence[Template], seed: int, feedback: Feedback
) -> Match | None:
    if np.count_nonzero(mask) < _FEWEST_PIXELS:
        return None
    ((rows, columns),) = ndimage.find_objects(mask.view(np.uint8))
    mask, corner = mask[rows, columns], np.array([columns.start, rows.start])
    step = -(-max(mask.shape) // _LARGEST_SIDE)
    found, matches = _measure(np.pad(block_reduce(mask, step, np.any), _MARGIN), seed), []
    for template in feedback.each(templates):
        fits = sorted(_organized(template, found, seed), key=lambda fit: _misfit(fit, found))
        for fit in fits[:_POSES_POLISHED]:
            frame = _straightened(fit, found)
            score = _agreement(frame, found) * _need(frame, found)
            score *= template.fidelity(frame.points, found.thickness)
            points = (frame.points - _MARGIN + 0.5) * step - 0.5 + corner
            matches.append(Match(template.name, score, frame.moved(points)))
    return max(matches, key=lambda match: match.score)


def _measure(mask: np.ndarray, seed: int) -> _Object:
    solid = ndimage.binary_closing(mask, _BLOCK)
    depths = ndimage.distance_transform_edt(solid)[skeletonize(solid)]
    pixels = np.argwhere(mask)[:, ::-1].astype(float)
    chosen = np.random.default_rng(seed).permutation(len(pixels))[:_MOST_INPUTS]
    thickness = max(2 * float(np.quantile(depths, 0.7)) - 0.5, 2.0)
    return _Object(pixels[chosen], thickness, len(pixels), ndimage.distance_transform_edt(~mask))


def _organized(template: Template, found: _Object, seed: int) -> Iterator[Graph]:
    """The frame, after the neuron graph has learned from each starting pose."""
    centre = found.inputs.mean(axis=0)
    shape = template.neurons.points - template.neurons.points.mean(axis=0)
    shape = shape * np.sqrt(found.inputs.var(axis=0).sum() / shape.var(axis=0).sum())
    # Poses count from the object's own long axis, so that turning the object changes nothing.
    axis = np.linalg.eigh(np.cov(found.inputs.T))[1][:, 1]
    turns = np.radians(np.arange(template.turns) * template.symmetry / template.turns)
    poses = [
        (shape[:, 0] + side * shape[:, 1]) * np.exp(1j * turn) * complex(*axis)
        for side in (1j, -1j)[: 1 + template.may_mirror]
        for turn in turns
    ]
    schedules = [(ordering(template.hops), TUNING)] * 2 + [(_GENTLE, TUNING)] * len(poses)
    for number, (pose, phases) in enumerate(zip([*poses[:2], *poses], schedules)):
        start = template.neurons.moved(np.column_stack([pose.real, pose.imag]) + centre)
        learned = organize(start, found.inputs, seed + number, phases, template.hops)
        yield template.frame.moved(learned.points[: len(template.frame.points)])


def _misfit(frame: Graph, found: _Object) -> float:
    distances = nearest_edges(found.inputs, frame.points, frame.edges)[2]
    return float(distances.mean() + _gaps_along(frame, found).mean())


def _straightened(frame: Graph, found: _Object) -> Graph:
    """Neurons settle short of ends and inside corners, so edges are then laid along the pixels."""
    points, count, rows = frame.points.copy(), len(frame.points), np.arange(len(found.inputs))
    for _ in range(6):
        edges, along, distances = nearest_edges(found.inputs, points, frame.edges)
        first, second = frame.edges[edges].T
        normals = units(points[second] - points[first])[:, ::-1] * [-1, 1]
        weights = 1 / np.sqrt(1 + (distances / found.thickness) ** 4)
        effects = np.zeros((len(rows), count, 2))
        effects[rows, first] = normals * ((1 - along) * weights)[:, None]
        effects[rows, second] = normals * (along * weights)[:, None]
        design = effects.reshape(len(rows), -1)
        wanted = design.T @ (dot(found.inputs - points[first], normals) * weights)
        points += np.linalg.solve(design.T @ design + np.eye(2 * count), wanted).reshape(-1, 2)
        for edge, side in np.argwhere(frame.degrees[frame.edges] == 1):
            end, inner = frame.edges[edge, side], frame.edges[edge, 1 - side]
            offsets = found.inputs[edges == edge] - points[inner]
            heading = units(points[end] - points[inner])
            reach = dot(offsets, heading)[
                np.abs(dot(offsets, heading[::-1] * [-1, 1])) < found.thickness
            ]
            if len(reach):
                points[end] = points[inner] + heading * max(reach.max() - found.thickness / 2, 0.5)
    return frame.moved(points)


def _agreement(frame: Graph, found: _Object) -> float:
    """The share of the pixels that lie on edges, times that of the edges on pixels, cubed.

    Without the second, the largest template would always win.
    """
    slack = 1 + 0.02 * norms(np.ptp(found.inputs, axis=0))
    distances = nearest_edges(found.inputs, frame.points, frame.edges)[2]
    beyond = distances - 0.6 * found.thickness, _gaps_along(frame, found) - 1
    shares = (np.exp(-((side.clip(0) / slack) ** 2) / 2).mean() for side in beyond)
    return float(np.prod(list(shares)) ** 3)


def _need(frame: Graph, found: _Object) -> float:
    """Below 1 if the frame is thinly filled, has a wide gap, or has an arm with no pixels."""
    need = ramp(found.pixel_count / (frame.lengths.sum() * found.thickness + 1e-9), 0.2, 0.35)
    need *= 1 - ramp(_gaps_along(frame, found).max() / (found.thickness + 1), 1, 2)
    arms = np.flatnonzero(frame.degrees[frame.edges].min(axis=1) == 1)
    for arm in arms if len(frame.edges) > 1 else ():
        others = nearest_edges(found.inputs, frame.points, np.delete(frame.edges, arm, axis=0))[2]
        own = np.mean(others > 0.6 * found.thickness + 1)
        need = min(need, ramp(own * frame.lengths.sum() / (frame.lengths[arm] + 1e-9), 0.1, 0.25))
    return need


def _gaps_along(frame: Graph, found: _Object) -> np.ndarray:
    """At even steps along the edges."""
    totals = np.cumsum(frame.lengths + 1e-9)
    distances = np.linspace(0, totals[-1], 100, endpoint=False)
    edges = np.searchsorted(totals, distances, "right")
    start, end = frame.points[frame.edges[edges].T]
    back = (totals[edges] - distances) / (frame.lengths[edges] + 1e-9)
    points = end + (start - end) * back[:, None]
    return ndimage.map_coordinates(found.gaps, points.T[::-1], order=1, mode="nearest")
