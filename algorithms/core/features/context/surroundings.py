"""What lies around a pixel, out to about 120 pixels. It is found in cells of 2 and 4 pixels."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ....common.feedback import Feedback
from ...affine import AffineMap
from ...statistics.lloyd import k_means, nearest
from .filters import (
    along_lines,
    as_sums,
    at_least,
    blurred,
    blurred_within_edges,
    cropped,
    gradients,
    halved,
    means,
    stacked,
    trimmed,
)
from .spectrum import Spectrum

REACH = 156
MARGIN = 20  # pixels around a block that have features too, so that its classes can be smoothed
CLUSTERS = 16
TEXTURES = 3  # colours whose gradients are used
CONTRAST = 0.7  # between two pixels, at which a border starts to part them

_FAR_BLURS = (((1, 2, 4), 0.55), ((8, 16), 0.4))  # steps in cells, and the share of the contrast
_LINES = ((3, 1), (12, 2))  # half lengths and steps, in cells
_STRIP_PIXELS = 2**15


class Level(NamedTuple):
    """The features of one view, over a block with a halo of `MARGIN`."""

    cell: int  # pixels along a side
    features: np.ndarray  # (features, height, width)
    weights: np.ndarray  # (height, width): the valid share of each cell

    def part(self, rows: slice, columns: slice) -> Level:
        """These pixels of the block, with their halo."""
        y, x = (
            slice(side.start // self.cell, (side.stop + 2 * MARGIN) // self.cell)
            for side in (rows, columns)
        )
        return Level(self.cell, self.features[:, y, x], self.weights[y, x])


def log_roughness(steps: np.ndarray) -> np.ndarray:
    """Gradients as small as noise are all alike."""
    return np.log(at_least(steps, 0) + np.float32(0.01))


def fit_clusters(colours: np.ndarray) -> np.ndarray:
    """From (colours, n) to (clusters, colours + 1): the map to the logs of soft memberships."""
    points = colours.T.astype(float)
    centres = k_means(points, CLUSTERS, np.random.default_rng(0), Feedback())
    spread = nearest(points, centres)[1].mean() + 1e-3
    centres = np.resize(centres, (CLUSTERS, len(colours)))
    return np.column_stack([2 * centres, -np.square(centres).sum(axis=1)]) / spread


def surroundings(
    spectrum: Spectrum, clusters: np.ndarray, values: np.ndarray, valid: np.ndarray
) -> list[Level]:
    """The near view, the far one and the pattern, of a block with a halo of `REACH`."""
    shape = np.array(trimmed(valid, REACH - MARGIN).shape)
    near, sums, within, memberships = _near_level(
        _in_cells(spectrum, values, valid), clusters, shape // 2
    )
    return [near, *_far_levels(sums, within, memberships, shape // 4)]


def _near_level(
    sums: np.ndarray, clusters: np.ndarray, shape: np.ndarray
) -> tuple[Level, np.ndarray, np.ndarray, np.ndarray]:
    """From sums in cells of 2. With it comes what `_far_levels` needs, in cells of 4."""
    colours = slice(clusters.shape[1] - 1)
    rough = slice(colours.stop, colours.stop + min(colours.stop, TEXTURES))
    weights, coarse = sums[-1].copy(), halved(sums)
    across = means(blurred(cropped(sums, shape + 6)[[*range(rough.start, rough.stop), -1]], [1, 2]))
    within = sums[: rough.stop] / at_least(weights, 0.25)
    del sums  # these are the largest arrays that a block has
    memberships = _memberships(clusters, within[colours], weights)
    within = blurred_within_edges(within, weights, [1], CONTRAST, colours)
    within = trimmed(blurred_within_edges(within, weights, [2], 0.7 * CONTRAST, colours), 1)
    own = cropped(within, shape)
    near = stacked(own[colours], log_roughness(own[rough]), log_roughness(across))
    level = Level(2, near, cropped(weights, shape))
    return level, coarse, means(halved(as_sums(within, weights))), memberships


def _far_levels(
    sums: np.ndarray, within: np.ndarray, memberships: np.ndarray, shape: np.ndarray
) -> list[Level]:
    """All in cells of 4. `within` has the colours and gradients, already blurred within edges."""
    textures, weights = min(len(within) // 2, TEXTURES), sums[-1]
    colours = len(within) - textures
    rough = slice(colours, colours + 2 * textures)  # between pixels, and then between cells
    lined = sums[[*range(textures), -1]]
    coarse = gradients(means(lined), weights > 0)
    coarse_sums = coarse * trimmed(weights, 1)
    plain = stacked(
        sums[:-4], coarse_sums[:-3], sums[-4:-1], coarse_sums[-3:], memberships, sums[-1:]
    )
    own = cropped(within, shape)
    pattern = [own[:colours], log_roughness(own[colours:])]
    pattern += [along_lines(cropped(lined, shape + 2 * half), half, step) for half, step in _LINES]
    edged, far, mixtures = stacked(within, coarse[:-3]), [], list[np.ndarray]()
    for steps, share in _FAR_BLURS:
        edged = blurred_within_edges(edged, weights, steps, share * CONTRAST, slice(colours))
        plain = blurred(plain, steps)
        found = means(cropped(plain, shape))
        for layers in (cropped(edged, shape), found):
            far += [layers[:colours], log_roughness(layers[rough])]
        if not mixtures:
            pattern += [far[-1], _coherence(found[rough.stop : -CLUSTERS])]
            plain = np.delete(plain, np.s_[rough.stop : -CLUSTERS - 1], axis=0)
        mixtures.append(np.sqrt(found[-CLUSTERS:]))
    weights = cropped(weights, shape).copy()
    return [Level(4, np.concatenate(parts), weights) for parts in (far + mixtures, pattern)]


def _in_cells(spectrum: Spectrum, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
    """Sums of the colours and their gradients in cells of 2. Strips stay in the cache."""
    values, valid = trimmed(values, 3), trimmed(valid, 3)  # with the gradients' pixel, a cell of 4
    height, strips = 2 * max(_STRIP_PIXELS // valid.shape[1] // 2, 8), []
    for top in range(0, len(valid) - 2, height):
        own = valid[top : top + height + 2]
        colours = spectrum.colours(values[:, top : top + height + 2], own)
        strips.append(halved(as_sums(stacked(colours, gradients(colours[:TEXTURES], own)), own)))
    return np.concatenate(strips, axis=1)


def _memberships(clusters: np.ndarray, colours: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Sums in cells twice as large. Blurred, they tell which colours a place is a mixture of."""
    to_logs = AffineMap(clusters[:, :-1], clusters[:, -1], np.zeros(len(colours)))
    height, strips = 2 * max(_STRIP_PIXELS // weights.shape[1] // 4, 1), []
    for top in range(0, len(weights), height):
        shares = to_logs.of_layers(colours[:, top : top + height])
        shares -= shares.max(axis=0)
        np.exp(at_least(shares, -30, shares), out=shares)
        shares *= weights[top : top + height] / shares.sum(axis=0)
        strips.append(halved(shares))
    return np.concatenate(strips, axis=1)


def _coherence(directions: np.ndarray) -> np.ndarray:
    """How far the gradients of a place run one way, from threes of layers as `gradients` gives."""
    length = np.sqrt(np.square(directions[0::3]) + np.square(directions[1::3]))
    return length / (directions[2::3] + np.float32(1e-3))
