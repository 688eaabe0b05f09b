"""The order in which a seed is fitted, grown and pruned into a network."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ....common.feedback import Feedback
from ....common.waiting import unless_cancelled
from ..song.graph import Graph
from ..song.paths import resampled
from .border import drop_outside
from .confidence import drop_weak
from .coverage import Coverage
from .fitting import fit, spacing
from .growth import extend, link
from .pruning import drop_doubles, drop_unsupported, merge_junctions, prune

Step = Callable[[Graph, Coverage], Graph]

_PULLS = (0.7, 0.9, 1.15, 1.5)


def grow_network(
    seed: Graph,
    coverage: Coverage,
    least_confidence: float,
    feedback: Feedback,
    neurons: bool = True,
) -> Graph:
    """Without `neurons`, the seed is only pruned."""
    rough, strict = partial(prune, spur=1.25, island=0.95), partial(prune, spur=1.9, island=2.1)
    learn: list[Step] = [partial(fit, pull=pull) for pull in _PULLS]
    straighten: list[Step] = [partial(fit, pull=pull, straighten=True) for pull in _PULLS[1:]]
    confident = partial(drop_weak, least=least_confidence)
    untangle: list[Step] = [merge_junctions, drop_doubles]
    connect: list[Step] = [link, *untangle]
    steps: list[Step] = [_respace, rough, *untangle]
    if neurons:
        steps += [*learn, *connect, *learn, drop_unsupported, extend, rough, *untangle]
        steps += [*learn, *connect, strict]
        steps += [*learn, extend, *connect, *learn, drop_unsupported]
        steps += [_node, *untangle, *learn[:2], *straighten, drop_outside, _node, strict, confident]
    else:
        steps.append(strict)
    graph = seed
    for number, step in feedback.each(enumerate(steps)):
        feedback.progress(number / len(steps))
        if len(graph.edges):  # a step takes seconds on a large graph, or while it is compiled
            graph = unless_cancelled(partial(step, graph, coverage), feedback)
    return graph


def _respace(graph: Graph, coverage: Coverage) -> Graph:
    return resampled(graph, spacing(coverage))


def _node(graph: Graph, _: Coverage) -> Graph:
    return graph.noded()
