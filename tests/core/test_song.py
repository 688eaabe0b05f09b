"""The neuron graph: Barsi's rule, and the operations on graphs."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans

from spectravox.algorithms.core.objects.song.graph import Graph
from spectravox.algorithms.core.objects.song.learning import Phase, organize
from spectravox.algorithms.core.objects.song.paths import chains, resampled, strokes

seeds = st.integers(0, 10_000)


def chain(count, closed=False):
    numbers = np.arange(count)
    edges = np.column_stack([numbers, np.roll(numbers, -1)])[: count - (not closed)]
    return Graph(np.random.default_rng(0).normal(0, 0.1, (count, 2)), edges)


def random_graph(seed):
    rng = np.random.default_rng(seed)
    return Graph(rng.uniform(0, 20, (14, 2)), rng.integers(0, 14, (16, 2))).tidied()


def test_one_input_moves_the_winner_and_those_within_reach_by_the_rate():
    points = np.array([[0.0, 0], [1, 0], [2, 0], [3, 0], [0, 1], [1, 1]])
    graph = Graph(points, np.array([[0, 1], [1, 2], [2, 3], [4, 5]]))
    moved = organize(graph, np.array([[0.0, -2]]), phases=(Phase(1, (0.5, 0.5), (2, 2)),))
    assert moved.points.tolist() == [[0, -1], [0.5, -1], [1, -1], [3, 0], [0, 1], [1, 1]]


def test_with_no_reach_it_is_online_k_means():
    centres = np.array([[0.0, 0], [6, 0], [0, 6]])
    inputs = np.repeat(centres, 300, axis=0) + np.random.default_rng(0).normal(size=(900, 2))
    learned = organize(chain(3).moved(centres + 1), inputs, phases=(Phase(20, (0.1, 0.0005)),))
    assert learned.points == pytest.approx(
        KMeans(3, init=centres).fit(inputs).cluster_centers_, abs=0.02
    )


def test_a_tangled_chain_orders_itself_along_a_line_and_follows_the_seed():
    inputs = np.column_stack([np.linspace(-5, 5, 400), np.zeros(400)])
    first, again, other = (organize(chain(10), inputs, seed).points for seed in (0, 0, 1))
    assert abs(np.sign(np.diff(first[:, 0])).sum()) == 9
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_hops_go_either_way_round_a_cycle():
    assert chain(6, closed=True).hops()[0].tolist() == [0, 1, 2, 3, 2, 1]


@given(seeds)
def test_paths_hold_every_edge_once(seed):
    graph = random_graph(seed)
    for paths in (chains(graph), strokes(graph)):
        lines = np.split(paths.nodes, paths.starts[1:])
        walked = sorted(
            sorted(pair) for line in lines for pair in zip(line.tolist(), line[1:].tolist())
        )
        assert walked == sorted(graph.edges.tolist())


@given(seeds)
def test_resampling_keeps_the_ends_and_junctions_and_nearly_the_length(seed):
    graph = random_graph(seed)
    fine = resampled(graph, 0.05)
    assert sorted(fine.degrees[fine.degrees != 2]) == sorted(graph.degrees[graph.degrees != 2])
    assert fine.lengths.sum() == pytest.approx(graph.lengths.sum(), rel=0.01)


def test_crossing_edges_get_a_junction():
    noded = Graph.of_lines([np.array([[0, 0], [4, 4]]), np.array([[0, 2], [4, 2]])]).noded()
    assert noded.points[noded.degrees == 4].tolist() == [[2, 2]]


def test_a_large_graph_can_be_contracted():
    assert len(chain(60_000).contracted(np.array([[0, 1]])).edges) == 59_998
