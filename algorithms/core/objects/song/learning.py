"""Barsi's learning rule, in an ordering and a tuning phase. The schedules are our own."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .graph import Graph
from .song_numba import learn

_SHORT = 500  # inputs


@dataclass(frozen=True)
class Phase:
    """The rate and the reach, in hops, fall from the first value to the last, epoch by epoch."""

    epochs: int
    rates: tuple[float, float]
    reaches: tuple[float, float] = (0, 0)


TUNING = Phase(6, (0.05, 0.005))


def ordering(hops: np.ndarray) -> Phase:
    diameter = hops[np.isfinite(hops)].max()
    return Phase(6, (0.5, 0.05), (max(diameter / 2, 1), 1))


def organize(
    graph: Graph,
    inputs: np.ndarray,
    seed: int = 0,
    phases: tuple[Phase, ...] | None = None,
    hops: np.ndarray | None = None,
) -> Graph:
    """Each of `inputs` (n, 2) in turn draws the nearest neuron, and those within reach of that."""
    hops = graph.hops() if hops is None else hops
    phases = phases or (ordering(hops), TUNING)
    neurons = np.array(graph.points.T, float, order="C")
    schedule = (_short_schedule if len(inputs) <= _SHORT else _schedule)(phases, len(inputs), seed)
    learn(neurons, hops, np.ascontiguousarray(inputs, float), *schedule, np.empty(len(hops)))
    return graph.moved(neurons.T.copy())


def _schedule(phases: tuple[Phase, ...], count: int, seed: int) -> tuple[np.ndarray, ...]:
    """Each epoch's order of the inputs, its rate and its reach."""
    rates = np.concatenate([np.geomspace(*phase.rates, phase.epochs) for phase in phases])
    reaches = np.concatenate([np.linspace(*phase.reaches, phase.epochs) for phase in phases])
    orders = np.tile(np.arange(count), (len(rates), 1))
    return np.random.default_rng(seed).permuted(orders, axis=1), rates, np.rint(reaches)


_short_schedule = lru_cache(256)(_schedule)  # the buildings of a town share a few
