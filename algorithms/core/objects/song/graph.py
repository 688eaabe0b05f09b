"""A graph of neurons in the plane."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import coo_matrix, csgraph
from scipy.spatial import KDTree


@dataclass(frozen=True, eq=False)
class Graph:
    points: np.ndarray  # (neurons, 2)
    edges: np.ndarray  # (edges, 2) indices into `points`

    @classmethod
    def of_lines(cls, lines: Sequence[np.ndarray]) -> Graph:
        """Vertices with the same coordinates become one neuron."""
        points, nodes = np.unique(np.concatenate(lines), axis=0, return_inverse=True)
        pairs = np.column_stack([nodes.ravel()[:-1], nodes.ravel()[1:]])
        between = np.cumsum([len(line) for line in lines[:-1]], dtype=int) - 1
        return cls(points.astype(float), np.delete(pairs, between, axis=0)).tidied()

    @cached_property
    def degrees(self) -> np.ndarray:
        return np.bincount(self.edges.ravel(), minlength=len(self.points))

    @cached_property
    def lengths(self) -> np.ndarray:
        return norms(self.points[self.edges[:, 1]] - self.points[self.edges[:, 0]])

    def hops(self) -> np.ndarray:
        """(neurons, neurons): edges on the shortest path. Infinite between components."""
        return csgraph.shortest_path(self._adjacency(), directed=False, unweighted=True)

    def components(self) -> np.ndarray:
        """The number of each neuron's connected piece."""
        return csgraph.connected_components(self._adjacency(), directed=False)[1]

    def moved(self, points: np.ndarray) -> Graph:
        return Graph(points, self.edges)

    def tidied(self) -> Graph:
        """Without repeated edges, edges to the same neuron, and neurons that have no edge."""
        low, high = np.sort(self.edges, axis=1).T.astype(np.int64)
        keys = np.sort((low * len(self.points) + high)[low != high])
        keys = keys[np.diff(keys, prepend=-1) > 0]  # np.unique hashes, which is far slower here
        edges = np.column_stack(np.divmod(keys, max(len(self.points), 1)))
        used = np.bincount(edges.ravel(), minlength=len(self.points)) > 0
        return Graph(self.points[used], (np.cumsum(used) - 1)[edges])

    def without(self, doomed: np.ndarray) -> Graph:
        """`doomed` marks edges."""
        return Graph(self.points, self.edges[~doomed]).tidied()

    def contracted(self, pairs: np.ndarray) -> Graph:
        """Neurons that `pairs` (n, 2) link become one, at their mean."""
        groups = Graph(self.points, pairs).components()
        sums = np.column_stack([np.bincount(groups, axis) for axis in self.points.T])
        return Graph(sums / np.bincount(groups)[:, None], groups[self.edges]).tidied()

    def noded(self) -> Graph:
        """With a junction wherever two edges cross. They should be of about one length."""
        start, end = self.points[self.edges.T]
        pairs = KDTree((start + end) / 2).query_pairs(self.lengths.max(), output_type="ndarray")
        first, second = pairs.T
        along, across = intersect(
            start[first], (end - start)[first], start[second], (end - start)[second]
        )
        crosses = (np.abs(along - 0.5) < 0.5 - 1e-9) & (np.abs(across - 0.5) < 0.5 - 1e-9)
        crossings = (start[first] + (end - start)[first] * np.nan_to_num(along)[:, None])[crosses]
        cut = np.concatenate([first[crosses], second[crosses]])
        fresh = len(self.points) + np.tile(np.arange(len(crossings)), 2)
        return self.split(crossings, cut, np.append(along[crosses], across[crosses]), fresh)

    def split(
        self, added: np.ndarray, cut: np.ndarray, fractions: np.ndarray, neurons: np.ndarray
    ) -> Graph:
        """With the `added` points, and each of `neurons` put into the edge `cut`, in order."""
        every = np.arange(len(self.edges))
        parent_edges = np.concatenate([every, cut, every])
        along = np.concatenate([np.full(len(every), -1), fractions, np.full(len(every), 2)])
        order = np.lexsort((along, parent_edges))
        nodes = np.concatenate([self.edges[:, 0], neurons, self.edges[:, 1]])[order]
        edges = np.column_stack([nodes[:-1], nodes[1:]])[np.diff(parent_edges[order]) == 0]
        return Graph(np.vstack([self.points, added]), edges).tidied()

    def _adjacency(self) -> coo_matrix:
        size = len(self.points)
        return coo_matrix((np.ones(len(self.edges)), self.edges.T), (size, size)).tocsr()


def norms(vectors: np.ndarray) -> np.ndarray:
    return np.hypot(vectors[..., 0], vectors[..., 1])


def units(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(norms(vectors), 1e-12)[..., None]


def dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first[..., 0] * second[..., 0] + first[..., 1] * second[..., 1]


def cross(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def angle(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The signed turn from one direction to the other."""
    return np.arctan2(cross(first, second), dot(first, second))


def intersect(
    start: np.ndarray, step: np.ndarray, other_start: np.ndarray, other_step: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """After how many of its steps each of two lines meets the other. NaN if they are parallel."""
    turn = cross(step, other_step)
    turn = np.where(np.abs(turn) > 1e-12, turn, np.nan)
    between = other_start - start
    return cross(between, other_step) / turn, cross(between, step) / turn
