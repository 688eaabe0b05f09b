"""Training pixels from one scene or several, as one set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..core.bandmatch import refuse_another_scale
from ..core.errors import NoLabelledPixel, UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.samples import LabelledPixels, Samples, concatenate
from .engine import Engine
from .image import Image
from .labels import Labels
from .other_scenes import with_bands_of
from .sampling import sample_labels, warn_of_lost_classes
from .survey import sample_scene

_PLACES = 2**48  # for each scene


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
    """`by_scene` tells their places apart again. All labels must have the same classes."""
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
        parts.append(
            LabelledPixels(
                own.pixels.values, indices[own.pixels.labels], own.pixels.places + number * _PLACES
            )
        )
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


def by_scene(
    scenes: Sequence[Scene], places: np.ndarray
) -> Iterator[tuple[Scene, np.ndarray, np.ndarray]]:
    """For each scene that has any of `places`: which they are, and where on its own grid."""
    numbers, own = np.divmod(places, _PLACES)
    for number in np.unique(numbers):
        yield scenes[number], numbers == number, own[numbers == number]


def warn_of_idle(image: Image, feedback: Feedback) -> None:
    feedback.warn(
        tr("{name} has no valid labelled pixel, and is not used.").format(name=image.name)
    )
