"""What `auto` learns from besides the ROIs: a sample of the scenes, and similar neighbours."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ...core.features.context.recipe import Context
from ...core.features.pretrained.recipe import PretrainedContext
from ...core.features.pretrained.weights import Weights
from ...core.samples import LabelledPixels, concatenate, random_keys
from ..engine.engine import Engine
from ..labels.sampling import read_scattered
from ..labels.scenes import Scene, by_scene, on_scene
from .features import features_on_scenes
from .pretrained import fit_pretrained
from .scene_sample import sample_places

_SCENE_PIXELS = 4000
_STEPS = 3000
_STEP_LENGTH = 16  # pixels, as a standard deviation
_STOPS = (0.25, 0.5, 1)  # along a step
_ALIKE = 0.37  # the largest difference in colour


class ContextTraining(NamedTuple):
    """The tables are (features, n). None of them depends on which ROIs are held out."""

    recipe: Context
    labelled: np.ndarray
    sample: LabelledPixels  # of the scenes
    scene: np.ndarray  # at that sample
    origins: np.ndarray  # (steps,) the labelled pixel that each step starts from
    beside: np.ndarray  # at their first stops
    neighbours: np.ndarray  # at the ends of the `alike` steps
    alike: np.ndarray


class DescribedScenes:
    """The pixels that a recipe has described. Kept between fits, only new ones are read.

    The recipe is fitted once, with the first labels. It serves one set of images and one seed.
    """

    def __init__(self) -> None:
        self.lock = threading.Lock()  # to be held while `training` runs
        self._recipe: Context | None = None
        self._places, self._features = np.empty(0, np.int64), np.empty((0, 0), np.float32)

    def training(
        self,
        scenes: Sequence[Scene],
        pixels: LabelledPixels,
        weights: Weights | None,
        seed: int,
        engine: Engine,
        feedback: Feedback,
    ) -> ContextTraining:
        """ROIs lie deep inside their objects, so pixels are added that show the rest of those.

        Such a neighbour is a random step away, and has the same colour there and on the way.
        """
        balanced, steps = _random_steps(pixels, seed)
        starts = pixels.flat_indices[balanced]
        paths = _stepped(scenes, starts, steps, self._places, engine, feedback.muted())
        is_valid = (paths >= 0).all(axis=0)
        if self._recipe is None:
            self._scene = _sample_of(scenes, seed, engine, feedback.muted())
        scene = self._scene
        places = [pixels.flat_indices, scene.flat_indices, *paths[:, is_valid]]
        needed = np.concatenate(places)
        if (recipe := self._recipe) is None:
            recipe = PretrainedContext.of(weights) if weights else Context()
            with single_threaded_blas():
                labelled = pixels.values[:, balanced[: len(scene.labels) // 4 + 1]]
                recipe.fit_scene(scene.values.astype(float), labelled)
            if isinstance(recipe, PretrainedContext):
                steady = _sample_of(scenes, 0, engine, feedback.muted()) if seed else scene
                samples = steady.values, scene.flat_indices, needed
                fit_pretrained(recipe, scenes, *samples, engine, feedback.part(0, 0.9))
                feedback = feedback.part(0.9, 1)
            self._recipe = recipe
        features = self._features_at(scenes, needed, recipe, engine, feedback)
        own, sampled, *reached = np.split(features, np.cumsum(list(map(len, places[:-1]))), axis=1)
        origins = balanced[is_valid]
        start, colours = recipe.colours_of(own)[:, origins], list(map(recipe.colours_of, reached))
        is_alike = (np.linalg.norm(colours - start, axis=1) < _ALIKE).all(axis=0)
        is_new = ~np.isin(places[-1], pixels.flat_indices)
        kept = np.flatnonzero(is_alike & is_new)[: len(pixels.labels)]
        neighbours = reached[-1][:, kept]
        return ContextTraining(recipe, own, scene, sampled, origins, reached[0], neighbours, kept)

    def _features_at(
        self,
        scenes: Sequence[Scene],
        needed: np.ndarray,
        recipe: Context,
        engine: Engine,
        feedback: Feedback,
    ) -> np.ndarray:
        """Those that are no longer needed are forgotten."""
        places, slots = np.unique(needed, return_inverse=True)
        is_known = np.isin(places, self._places, assume_unique=True)
        new = features_on_scenes(scenes, places[~is_known], recipe, engine, feedback)
        features = np.empty((len(new), len(places)), np.float32)  # as the recipe makes them
        features[:, ~is_known] = new
        if is_known.any():
            features[:, is_known] = self._features[:, self._places.searchsorted(places[is_known])]
        self._places, self._features = places, features
        return features[:, slots].astype(float)


def _random_steps(pixels: LabelledPixels, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """As many pixels (n,) of each class, in turn, and a step (2, n) from each.

    They go by hashes of the positions, so that a new ROI changes no other's steps.
    """
    keys, sizes = random_keys(pixels.flat_indices, seed), np.bincount(pixels.labels)
    rounds, ranks = np.divmod(np.arange(_STEPS // len(sizes))[:, None], sizes)
    chosen = np.lexsort((keys, pixels.labels))[(np.cumsum(sizes) - sizes + ranks).ravel()]
    keys = random_keys(keys[chosen] + rounds.ravel().astype(np.uint64), seed)
    shares = (np.array(np.divmod(keys, np.uint64(2**32))) + 0.5) / 2**32
    lengths, angles = _STEP_LENGTH * np.sqrt(-2 * np.log(shares[0])), 2 * np.pi * shares[1]
    return chosen, lengths * np.array([np.cos(angles), np.sin(angles)])


def _sample_of(
    scenes: Sequence[Scene], seed: int, engine: Engine, feedback: Feedback
) -> LabelledPixels:
    """Each scene counts by its size."""
    sizes = np.array([scene.image.extent.size for scene in scenes])
    counts = np.ceil(_SCENE_PIXELS * sizes / sizes.sum()).astype(int).tolist()
    return concatenate(
        [
            on_scene(number, sample_places(scene.image, count, seed, engine, feedback))
            for number, (scene, count) in enumerate(zip(scenes, counts))
        ]
    )


def _stepped(
    scenes: Sequence[Scene],
    flat_indices: np.ndarray,
    steps: np.ndarray,
    known: np.ndarray,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """(stops, n): the flat indices along each step, or -1 if not valid, as the `known` are."""
    paths = np.full((len(_STOPS), len(flat_indices)), -1)
    for (image, _), own, local in by_scene(scenes, flat_indices):
        moves = np.rint(np.hstack([stop * steps[:, own] for stop in _STOPS])).astype(int)
        rows, columns = np.tile(np.divmod(local, image.grid.width), len(_STOPS)) + moves
        moved = np.tile(flat_indices[own], len(_STOPS)) + moves[0] * image.grid.width + moves[1]
        is_valid = image.grid.window.holds(columns, rows) & np.isin(moved, known)
        asked = np.flatnonzero(~is_valid)
        for found in read_scattered(image, rows[asked], columns[asked], engine, feedback):
            is_valid[asked[found.labels]] = True
        paths[:, own] = np.where(is_valid, moved, -1).reshape(len(_STOPS), -1)
    return paths
