"""Training pixels from one scene or several, as one set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...common.errors import NoLabelledPixel, UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.models.band_matching import refuse_another_scale
from ...core.samples import LabelledPixels, Samples, concatenate
from ..engine.engine import Engine
from ..image.image import Image
from ..models.other_scenes import with_bands_of
from ..survey import sample_scene
from .labels import Labels
from .sampling import sample_labels, warn_of_lost_classes

_OFFSETS = 2**48  # for each scene


class Scene(NamedTuple):
    image: Image
    labels: Labels


def like_the_first(
    scenes: Sequence[Scene], chosen: tuple[int, ...], engine: Engine, feedback: Feedback
) -> list[Scene]:
    """With the first scene's bands, in its order. They must be on its scale."""
    (first, _), *others = scenes
    matched = [scenes[0]]
    if others:
        bands = first.model_bands(chosen, sample_scene(first, engine, feedback))
    for image, labels in others:
        try:
            image = with_bands_of(image, bands, feedback)
            refuse_another_scale(bands, sample_scene(image, engine, feedback), can_override=False)
        except NoLabelledPixel:
            warn_of_idle(image, feedback)
        except UserError as refusal:
            raise UserError(f"{image.name}: {refusal}") from refusal
        else:
            matched.append(Scene(image, labels))
    return matched


def sample_scenes(
    scenes: Sequence[Scene], per_class: int, seed: int, engine: Engine, feedback: Feedback
) -> Samples:
    """`by_scene` tells their flat indices apart again. All labels must have the same classes."""
    if len(scenes) == 1:
        return sample_labels(*scenes[0], per_class, seed, engine, feedback)
    classes = scenes[0].labels.classes
    parts, totals = [], np.zeros(len(classes), np.int64)
    for number, scene in enumerate(scenes):
        try:
            own = sample_labels(*scene, per_class, seed, engine, feedback.muted())
        except NoLabelledPixel:
            warn_of_idle(scene.image, feedback)
            continue
        indices = np.array([classes.index(entry) for entry in own.classes])
        totals[indices] += own.totals
        parts.append(on_scene(number, replace(own.pixels, labels=indices[own.pixels.labels])))
        feedback.info(
            tr("{name} has {count} labelled pixels.").format(
                name=scene.image.name, count=own.totals.sum()
            )
        )
        feedback.progress((number + 1) / len(scenes))
    if not parts:
        raise NoLabelledPixel(
            tr("No scene has a valid labelled pixel: check the ROIs and their CRS.")
        )
    warn_of_lost_classes(classes, totals, feedback)
    return Samples.of(concatenate(parts).capped(per_class, seed), classes, totals)


def on_scene(number: int, pixels: LabelledPixels) -> LabelledPixels:
    """With flat indices that no other scene's pixels have."""
    return replace(pixels, flat_indices=pixels.flat_indices + number * _OFFSETS)


def by_scene(
    scenes: Sequence[Scene], flat_indices: np.ndarray
) -> Iterator[tuple[Scene, np.ndarray, np.ndarray]]:
    """For each scene that has any of `flat_indices`: which they are, and where on its own grid."""
    numbers, own = np.divmod(flat_indices, _OFFSETS)
    for number in np.unique(numbers):
        yield scenes[number], numbers == number, own[numbers == number]


def warn_of_idle(image: Image, feedback: Feedback) -> None:
    feedback.warn(
        tr("{name} has no valid labelled pixel, and is not used.").format(name=image.name)
    )
