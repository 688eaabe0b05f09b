"""Five views of a pixel: its spectrum, its patch, its near and far surroundings, their pattern."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from ....common.waiting import stop_if_thread_cancelled
from ...affine import AffineMap
from ...models.estimator import Shapes
from ..base import Recipe, View
from .filters import as_sums, blurred, blurred_within_edges, gradients, means, stacked, trimmed
from .spectrum import Spectrum, colour_count, component_count, ratio_count
from .surroundings import (
    CLUSTERS,
    MARGIN,
    REACH,
    TEXTURES,
    Level,
    fit_clusters,
    log_roughness,
    surroundings,
)

_MOST_READ_BANDS = 32  # more would make a block with its halo too large
_CLUSTERED_PIXELS = 2000
_SIDE = 256
_PATCH_CONTRAST = 1.0


class Tile(NamedTuple):
    rows: slice  # of the block, without its halo
    columns: slice
    levels: list[Level]  # in the order of the views
    guide: np.ndarray  # colours with little noise, which show where the borders are


@dataclass(eq=False)
class Context(Recipe):
    name = "context"
    sees_scene = True
    cell = 4

    @property
    def reach(self) -> int:
        return REACH

    @property
    def holdout_gap(self) -> int:
        """That of the near view. The whole reach would make the figure 10 points too low."""
        return 8

    def views(self, bands: int) -> list[View]:
        spectral = np.ones(component_count(bands))
        if (
            bands > 6 and "variances" in self.arrays
        ):  # whitening made the noise of the last ones as loud as any
            spectral = np.minimum(self.arrays["variances"] / self.arrays["variances"][2], 1) ** 0.25
        colour, texture = spectral[: colour_count(bands)], np.ones(min(bands, TEXTURES))
        parts = (
            (1, [spectral, np.ones(ratio_count(bands))]),
            (1, [spectral, texture]),
            (2, [colour, texture, texture]),
            (4, [*[colour, texture, texture] * 4, np.ones(2 * CLUSTERS)]),
            (4, [colour, *[texture] * 5, np.ones(6)]),
        )
        first, *others = (View(cell, np.concatenate(emphasis)) for cell, emphasis in parts)
        return [first._replace(components=len(spectral)), *others]

    def feature_count(self, bands: int) -> int:
        return sum(len(view.emphasis) for view in self.views(bands))

    def bytes_per_pixel(self, bands: int) -> int:
        return 64 if bands <= _MOST_READ_BANDS else 160

    def array_shapes(self, features: int, classes: int) -> Shapes:
        projected = component_count(features) + ratio_count(features)
        return {
            "middle": (features,),
            "projection": (projected, features),
            "offsets": (projected,),
            "variances": (component_count(features),),
            "clusters": (CLUSTERS, colour_count(features) + 1),
        }

    def is_consistent(self) -> bool:
        return bool((self.arrays["variances"] > 0).all())

    def fit_scene(self, scene: np.ndarray, labelled: np.ndarray) -> None:
        """Fill `arrays` from pixels (bands, n) of the scenes, and as many of each class."""
        self.arrays |= Spectrum.of(scene, labelled)._asdict()
        pixels = np.hstack([scene, labelled])
        pixels = pixels[:, None, :: pixels.shape[1] // _CLUSTERED_PIXELS + 1]
        colours = self._spectrum.colours(pixels, np.ones(pixels.shape[1:], bool))
        self.arrays["clusters"] = fit_clusters(colours[:, 0])

    def condensed(self) -> tuple[AffineMap | None, Recipe]:
        count, bands = self.arrays["projection"].shape
        if bands <= _MOST_READ_BANDS:
            return None, self
        rest, zeros = copy.copy(self), np.zeros(count)
        rest.arrays = self.arrays | {"middle": zeros, "projection": np.eye(count), "offsets": zeros}
        return self._spectrum.projector(), rest

    def transform(self, values: np.ndarray, valid: np.ndarray) -> np.ndarray:
        shape = trimmed(valid, REACH).shape
        rows, columns = np.indices(shape).reshape(2, -1)
        return self.transform_at(values, valid, rows, columns).reshape(-1, *shape)

    def transform_at(
        self, values: np.ndarray, valid: np.ndarray, rows: np.ndarray, columns: np.ndarray
    ) -> np.ndarray:
        wanted = np.zeros(trimmed(valid, REACH).shape, bool)
        wanted[rows, columns] = True
        features = np.empty(
            (self.feature_count(len(self.arrays["variances"])), len(rows)), np.float32
        )
        for tile in self.tiles(values, valid, wanted, _SIDE):
            y, x = rows - tile.rows.start, columns - tile.columns.start
            own = (y >= 0) & (rows < tile.rows.stop) & (x >= 0) & (columns < tile.columns.stop)
            y, x = y[own] + MARGIN, x[own] + MARGIN
            features[:, own] = np.concatenate(
                [layers[:, y // cell, x // cell] for cell, layers, _ in tile.levels]
            )
        return features

    def mixed(self, values: np.ndarray, valid: np.ndarray, mixture: AffineMap) -> np.ndarray:
        """Each view is mixed at its own resolution."""
        wanted, weights = trimmed(valid, REACH), mixture.weights[:, :-1]
        layers = np.empty((len(weights), *wanted.shape), np.float32)
        layers[:] = (mixture.weights[:, -1] - weights @ mixture.centre)[:, None, None]
        for tile in self.tiles(values, valid, wanted, _SIDE):
            ends = np.cumsum([len(level.features) for level in tile.levels])[:-1]
            for (cell, features, _), own in zip(tile.levels, np.split(weights, ends, axis=1)):
                part = np.tensordot(own, trimmed(features, MARGIN // cell), 1)
                layers[:, tile.rows, tile.columns] += part.repeat(cell, 1).repeat(cell, 2)
        return layers

    def spectra(self, pixels: np.ndarray) -> np.ndarray:
        """The first view of `pixels` (bands, n), which needs no neighbours."""
        projected = self._spectrum.projected(pixels[:, None], np.ones((1, pixels.shape[1]), bool))
        return self._spectrum.features(projected)[:, 0]

    def colours_of(self, features: np.ndarray) -> np.ndarray:
        """From (features, n) to the colours of their patches, in which borders show."""
        patch = features[len(self.arrays["offsets"]) :, None]
        return self._spectrum.as_colours(patch)[:, 0]

    def roughness_of(self, features: np.ndarray) -> np.ndarray:
        """From (features, n) to (n,): the log gradients of the patch, and across the near view."""
        bands = len(self.arrays["variances"])
        ends = np.cumsum([len(view.emphasis) for view in self.views(bands)])[1:3]
        return np.vstack([features[end - min(bands, TEXTURES) : end] for end in ends]).mean(axis=0)

    def tiles(
        self,
        values: np.ndarray,
        valid: np.ndarray,
        wanted: np.ndarray,
        side: int,
        is_local: bool = False,
    ) -> Iterator[Tile]:
        """The features of a block, in those squares of up to `side` that have a `wanted` pixel.

        If `is_local`, a tile has only the views of single pixels, and no margin.
        """
        if not wanted.any():
            return
        coarse, halo = list[Level](), 2
        if not is_local:
            coarse = self._coarse_levels(values, valid)
            halo += MARGIN
        values, valid = trimmed(values, REACH - halo), trimmed(valid, REACH - halo)
        for rows, columns in product(*(self._stretches(length, side) for length in wanted.shape)):
            stop_if_thread_cancelled()
            if wanted[rows, columns].any():
                y, x = (slice(each.start, each.stop + 2 * halo) for each in (rows, columns))
                fine, guide = self._fine_levels(values[:, y, x], valid[y, x])
                yield Tile(
                    rows, columns, fine + [each.part(rows, columns) for each in coarse], guide
                )

    def _stretches(self, length: int, most: int) -> list[slice]:
        """Of even lengths, in whole cells."""
        count, cells = -(-length // most), length // self.cell
        ends = [self.cell * (cells * number // count) for number in range(count + 1)]
        return list(map(slice, ends, ends[1:]))

    def _coarse_levels(self, values: np.ndarray, valid: np.ndarray) -> list[Level]:
        return surroundings(self._spectrum, self.arrays["clusters"], values, valid)

    def _fine_levels(self, values: np.ndarray, valid: np.ndarray) -> tuple[list[Level], np.ndarray]:
        """They lose two pixels on every side. With them comes the guide."""
        spectrum, weights = self._spectrum, valid.astype(np.float32)
        projected, count = spectrum.projected(values, valid), len(spectrum.variances)
        colours = spectrum.as_colours(projected)
        pixel = spectrum.features(trimmed(projected, 2))
        steps = gradients(colours[:TEXTURES], valid)[:-3]
        roughness = log_roughness(means(blurred(as_sums(steps, weights), [1])))
        # Within edges, or a line one pixel wide would take the values of its banks.
        mean = blurred_within_edges(projected[:count], weights, [1], _PATCH_CONTRAST, colours)
        patch, guide = stacked(mean, roughness), spectrum.as_colours(mean)
        return [Level(1, each, trimmed(weights, 2)) for each in (pixel, patch)], guide

    @property
    def _spectrum(self) -> Spectrum:
        return Spectrum(*(self.arrays[name] for name in Spectrum._fields))
