"""A graph as paths: from junction to junction, or on through junctions as straight as can be."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .graph import Graph, dot, norms, units
from .song_numba import walk

_STRAIGHT = np.cos(np.radians(40))


@dataclass(frozen=True, eq=False)
class Paths:
    """All paths, one after the other. Every edge is in exactly one."""

    graph: Graph
    steps: np.ndarray  # 2 * edge, plus 1 where it is walked backwards
    first_steps: np.ndarray  # (paths + 1,) indices into `steps`

    @property
    def count(self) -> int:
        return len(self.first_steps) - 1

    @cached_property
    def starts(self) -> np.ndarray:
        """Indices into `nodes`."""
        return self.first_steps[:-1] + np.arange(self.count)

    @cached_property
    def ends(self) -> np.ndarray:
        return self.first_steps[1:] + np.arange(self.count)

    @cached_property
    def nodes(self) -> np.ndarray:
        neurons, cuts = self.graph.edges.ravel(), self.first_steps[1:]
        return np.insert(neurons[self.steps], cuts, neurons[self.steps[cuts - 1] ^ 1])

    @cached_property
    def points(self) -> np.ndarray:
        return self.graph.points[self.nodes]

    @cached_property
    def path_of_node(self) -> np.ndarray:
        return np.repeat(np.arange(self.count), np.diff(self.first_steps) + 1)

    @cached_property
    def path_of_edge(self) -> np.ndarray:
        paths = np.empty(len(self.steps), int)
        paths[self.steps // 2] = np.repeat(np.arange(self.count), np.diff(self.first_steps))
        return paths

    @cached_property
    def lengths(self) -> np.ndarray:
        return np.bincount(self.path_of_edge, self.graph.lengths, self.count)

    @property
    def terminals(self) -> np.ndarray:
        """(paths, 2): the first and last neuron."""
        return np.column_stack([self.nodes[self.starts], self.nodes[self.ends]])

    def shifted(self, steps: int) -> np.ndarray:
        """For each of `nodes`, the index of the one that much further along its path."""
        own = self.path_of_node
        return np.clip(np.arange(len(own)) + steps, self.starts[own], self.ends[own])

    def outward(self, steps: int) -> np.ndarray:
        """(paths, 2, 2): the direction in which each end points, judged over `steps` edges."""
        ends = np.column_stack([self.starts, self.ends])
        inner = np.column_stack([self.shifted(steps)[self.starts], self.shifted(-steps)[self.ends]])
        return units(self.points[ends] - self.points[inner])

    def means(self, values: np.ndarray) -> np.ndarray:
        """Of each path, from a value for each of `nodes`."""
        return np.bincount(self.path_of_node, values) / np.bincount(self.path_of_node)

    def lines(self) -> list[np.ndarray]:
        return np.split(self.points, self.starts[1:]) if self.count else []


def chains(graph: Graph) -> Paths:
    """Paths that end at every neuron which has not exactly two edges."""
    return Paths(graph, *walk(_through_plain_neurons(graph)))


def strokes(graph: Graph, look_ahead: int = 4) -> Paths:
    """Chains, joined at junctions where one carries on from another."""
    pieces, partners = chains(graph), _through_plain_neurons(graph)
    neurons, directions = pieces.terminals.ravel(), pieces.outward(look_ahead).reshape(-1, 2)
    bounds = pieces.first_steps
    halves = np.column_stack([pieces.steps[bounds[:-1]], pieces.steps[bounds[1:] - 1] ^ 1]).ravel()
    order = np.argsort(neurons, kind="stable")
    shifts = range(1, max(graph.degrees.max(), 2))
    first, second = np.concatenate([[order[:-n], order[n:]] for n in shifts], axis=1)
    straightness = -dot(directions[first], directions[second])
    fits = (neurons[first] == neurons[second]) & (straightness > _STRAIGHT)
    pairs = halves[np.column_stack([first, second])[fits]][np.argsort(-straightness[fits])]
    for one, other in pairs.tolist():
        if partners[one] < 0 and partners[other] < 0:
            partners[one], partners[other] = other, one
    return Paths(graph, *walk(partners))


def resampled(graph: Graph, spacing: float) -> Graph:
    """The same shape, with neurons about `spacing` apart between its ends and junctions."""
    paths = chains(graph)
    steps = np.append(0, norms(np.diff(paths.points, axis=0)))
    steps[paths.starts] = 1
    travelled, terminals = np.cumsum(steps), paths.terminals
    # Fewer edges would close up a loop, or merge two chains between the same junctions.
    fewest = np.where(terminals[:, 0] == terminals[:, 1], 3, 1 + (paths.lengths > spacing))
    counts = np.maximum(np.rint(paths.lengths / spacing).astype(int), fewest)
    own = np.repeat(np.arange(paths.count), counts + 1)
    firsts = np.cumsum(counts + 1) - counts - 1
    fractions = (np.arange(len(own)) - firsts[own]) / counts[own]
    distances = travelled[paths.starts][own] + fractions * paths.lengths[own]
    points = np.column_stack([np.interp(distances, travelled, axis) for axis in paths.points.T])
    nodes = len(graph.points) + np.arange(len(own))
    nodes[firsts], nodes[firsts + counts] = terminals.T
    edges = np.column_stack([nodes[:-1], nodes[1:]])[np.diff(own) == 0]
    return Graph(np.vstack([graph.points, points]), edges).tidied()


def _through_plain_neurons(graph: Graph) -> np.ndarray:
    """For each end of each edge, the end of another that carries on from it, or -1."""
    neurons = graph.edges.ravel()
    plain = np.flatnonzero(graph.degrees[neurons] == 2)
    one, other = plain[np.argsort(neurons[plain], kind="stable")].reshape(-1, 2).T
    partners = np.full(len(neurons), -1)
    partners[one], partners[other] = other, one
    return partners
