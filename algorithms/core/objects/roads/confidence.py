"""How likely each line is to be a road."""

from __future__ import annotations

import numpy as np
from scipy.special import expit

from ..song.graph import Graph
from ..song.paths import Paths, chains, strokes
from .border import border_ends
from .coverage import Coverage
from .fitting import observe


def confidences(roads: Paths, coverage: Coverage) -> np.ndarray:
    """Of each chain: from its kerbs, the length of the street that it is part of, and dead ends.

    The weights are a logistic regression's, on lines of real and generated scenes.
    """
    streets = strokes(roads.graph)
    clarity = observe(streets, coverage)[1].clip(0)
    of_edges = np.empty(len(streets.steps))
    of_edges[streets.steps // 2] = np.delete(clarity + np.roll(clarity, -1), streets.ends) / 2
    sizes = np.log(streets.lengths / coverage.crown + 1e-9)[streets.path_of_edge]
    odds = np.bincount(roads.path_of_edge, 12 * of_edges + 1.4 * sizes) / np.diff(roads.first_steps)
    loose_ends = (roads.graph.degrees[roads.terminals] == 1).sum(axis=1)
    return expit(odds - 1.1 * (loose_ends - border_ends(roads, coverage)) - 5.7)


def drop_weak(graph: Graph, coverage: Coverage, least: float) -> Graph:
    """Again and again, as a line may have leaned on one that went."""
    while len(graph.edges):
        roads = chains(graph)
        is_weak = confidences(roads, coverage) < least
        if not is_weak.any():
            break
        graph = graph.without(is_weak[roads.path_of_edge])
    return graph
