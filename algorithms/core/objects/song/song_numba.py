"""The loops of a neuron graph, compiled."""

import numpy as np
from numba import njit

_kernel = njit(nogil=True, cache=True)


@_kernel
def learn(
    neurons: np.ndarray,
    hops: np.ndarray,
    inputs: np.ndarray,
    orders: np.ndarray,
    rates: np.ndarray,
    reaches: np.ndarray,
    squares: np.ndarray,
) -> None:
    """Barsi's rule, in place on (2, n). Each epoch has its order of inputs, its rate and its reach.

    `squares` (n,) is for working in. The loops have no branches, so that they are vectorised.
    """
    xs, ys, count = neurons[0], neurons[1], neurons.shape[1]
    bits = squares.view(np.int64)  # in the same order, and their minimum can be vectorised
    for epoch in range(len(orders)):
        rate, reach = rates[epoch], reaches[epoch]
        for index in orders[epoch]:
            x, y = inputs[index, 0], inputs[index, 1]
            for neuron in range(count):
                squares[neuron] = (x - xs[neuron]) ** 2 + (y - ys[neuron]) ** 2
            winner, least = count, bits[0]
            for neuron in range(count):
                least = bits[neuron] if bits[neuron] < least else least
            for neuron in range(count):
                candidate = neuron if bits[neuron] == least else count
                winner = candidate if candidate < winner else winner
            apart = hops[winner]
            for neuron in range(count):
                pull = rate if apart[neuron] <= reach else 0.0
                xs[neuron] += pull * (x - xs[neuron])
                ys[neuron] += pull * (y - ys[neuron])


@_kernel
def nearest_edges(
    inputs: np.ndarray, neurons: np.ndarray, edges: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each input: the nearest edge, the fraction of the way along it, and the distance."""
    found = np.zeros(len(inputs), np.int64)
    fractions, squares = np.zeros(len(inputs)), np.full(len(inputs), np.inf)
    for edge in range(len(edges)):
        x0, y0 = neurons[edges[edge, 0], 0], neurons[edges[edge, 0], 1]
        dx, dy = neurons[edges[edge, 1], 0] - x0, neurons[edges[edge, 1], 1] - y0
        inverse = 1 / (dx * dx + dy * dy + 1e-30)
        for index in range(len(inputs)):
            x, y = inputs[index, 0] - x0, inputs[index, 1] - y0
            along = min(max((x * dx + y * dy) * inverse, 0.0), 1.0)
            square = (x - along * dx) ** 2 + (y - along * dy) ** 2
            if square < squares[index]:
                found[index], fractions[index], squares[index] = edge, along, square
    return found, fractions, np.sqrt(squares)


@_kernel
def walk(partners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every edge once, path by path: the open paths first, and then the closed ones."""
    count = len(partners) // 2
    steps, firsts = np.empty(count, np.int64), np.empty(count + 1, np.int64)
    seen, done, paths = np.empty(count, np.bool_), 0, 0
    seen[:], firsts[0] = False, 0  # `np.zeros` takes long to compile
    for closed in range(2):
        for start in range(len(partners)):
            if seen[start // 2] or (partners[start] >= 0 and not closed):
                continue
            step = start
            while step >= 0 and not seen[step // 2]:
                seen[step // 2], steps[done] = True, step
                done += 1
                step = partners[step ^ 1]
            paths += 1
            firsts[paths] = done
    return steps, firsts[: paths + 1]
