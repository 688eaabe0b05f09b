"""What `auto` learns from besides the ROIs: a sample of the scenes, and similar neighbours."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ...core.features.context.recipe import Context
from ...core.features.pretrained.recipe import PretrainedContext
from ...core.samples import LabelledPixels, concatenate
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
    scene: np.ndarray
    origins: np.ndarray  # (steps,) the labelled pixel that each step starts from
    beside: np.ndarray  # at their first stops
    neighbours: np.ndarray  # at the ends of the `alike` steps
    alike: np.ndarray


def describe_scenes(
    recipe: Context,
    scenes: Sequence[Scene],
    pixels: LabelledPixels,
    seed: int,
    engine: Engine,
    feedback: Feedback,
) -> ContextTraining:
    """ROIs lie deep inside their objects, so pixels are added that show the rest of those.

    Such a neighbour is a random step away, and has the same colour there and on the way.
    """
    rng, chances = np.random.default_rng(seed), 1 / np.bincount(pixels.labels)[pixels.labels]
    balanced = rng.choice(len(chances), _STEPS, p=chances / chances.sum())
    scene = _sample_of(scenes, seed, engine, feedback.muted())
    with single_threaded_blas():
        labelled = pixels.values[:, balanced[: len(scene.labels) // 4 + 1]]
        recipe.fit_scene(scene.values.astype(float), labelled)
    paths = _stepped(scenes, pixels.flat_indices[balanced], rng, engine, feedback.muted())
    is_valid = (paths >= 0).all(axis=0)
    places = [pixels.flat_indices, scene.flat_indices, *paths[:, is_valid]]
    needed = np.concatenate(places)
    if isinstance(recipe, PretrainedContext):
        steady = _sample_of(scenes, 0, engine, feedback.muted()) if seed else scene
        samples = steady.values, scene.flat_indices, needed
        fit_pretrained(recipe, scenes, *samples, engine, feedback.part(0, 0.9))
        feedback = feedback.part(0.9, 1)
    features = features_on_scenes(scenes, needed, recipe, engine, feedback)
    own, sampled, *reached = np.split(features, np.cumsum(list(map(len, places[:-1]))), axis=1)
    origins = balanced[is_valid]
    start, colours = recipe.colours_of(own)[:, origins], list(map(recipe.colours_of, reached))
    is_alike = (np.linalg.norm(colours - start, axis=1) < _ALIKE).all(axis=0)
    kept = np.flatnonzero(is_alike & ~np.isin(places[-1], pixels.flat_indices))[: len(chances)]
    return ContextTraining(recipe, own, sampled, origins, reached[0], reached[-1][:, kept], kept)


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
    rng: np.random.Generator,
    engine: Engine,
    feedback: Feedback,
) -> np.ndarray:
    """(stops, n): the flat indices along a step from each, or -1 where none is valid."""
    steps = rng.normal(0, _STEP_LENGTH, (2, len(flat_indices)))
    paths = np.full((len(_STOPS), len(flat_indices)), -1)
    for (image, _), own, local in by_scene(scenes, flat_indices):
        moves = np.rint(np.hstack([stop * steps[:, own] for stop in _STOPS])).astype(int)
        rows, columns = np.tile(np.divmod(local, image.grid.width), len(_STOPS)) + moves
        is_valid = np.zeros(len(rows), bool)
        for found in read_scattered(image, rows, columns, engine, feedback):
            is_valid[found.labels] = True
        moved = np.tile(flat_indices[own], len(_STOPS)) + moves[0] * image.grid.width + moves[1]
        paths[:, own] = np.where(is_valid, moved, -1).reshape(len(_STOPS), -1)
    return paths
