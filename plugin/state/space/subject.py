"""What the panel is about: a sample of the scene, and its labels. It is read in the background."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ....algorithms.common.errors import UserError
from ....algorithms.core.bands import colour_bands, without_indices
from ....algorithms.raster.engine.engine import Engine
from ....algorithms.raster.image.image import ImageRequest, open_image
from ....algorithms.raster.labels.labels import Labels
from ....algorithms.raster.survey import SceneSample, survey_scene
from ..layers import LayersSnapshot, Origin
from ..tasks.cache import StageCache
from ..tasks.runner import TaskFeedback

ENGINE = Engine(may_compile=False)


@dataclass(frozen=True, eq=False)
class Subject:
    scene: SceneSample
    labels: Labels | None
    origins: list[Origin]  # of the ROIs, by their positions
    notes: list[str]
    composites: dict[str, list[int]]  # "natural" and "false": the scene's rows for red, green, blue


def read_subject(cache: StageCache, inputs: LayersSnapshot, feedback: TaskFeedback) -> Subject:
    key = inputs.image, inputs.image_revision
    scene, of_indices = cache.run("scene", key, lambda: _survey(inputs.image, feedback))
    composites = cache.run("composites", scene, lambda: _composites(scene, feedback))
    labels, notes = inputs.open_labels(scene.image, feedback)
    origins = getattr(inputs.labels, "origins", [])
    return Subject(scene, labels, origins, [*inputs.notes, *of_indices, *notes], composites)


def _survey(request: ImageRequest, feedback: TaskFeedback) -> tuple[SceneSample, list[str]]:
    """What is wrong with the indices becomes a note, because the bands are still worth showing."""
    plain = open_image(replace(request, indices=(), index_bands=""), feedback)
    own = TaskFeedback(feedback)
    try:
        image = plain.with_formulas(request.indices, request.index_bands, own)
        return survey_scene(image, ENGINE, feedback), own.warnings
    except UserError as refusal:
        if not (request.indices or request.index_bands):
            raise
        return survey_scene(plain, ENGINE, feedback), [str(refusal)]


def _composites(scene: SceneSample, feedback: TaskFeedback) -> dict[str, list[int]]:
    """Where the bands do not say what they are, they are taken to start from blue."""
    image = scene.image
    finder, count = image.index_finder(feedback), len(without_indices(image.bands))
    guessed = [*colour_bands(image.bands), 7 if count >= 10 else 3 if count > 3 else -1]
    known = map(finder.in_use_as, ("red", "green", "blue", "nir"))
    red, green, blue, nir = (
        guess if position is None else image.positions.index(position)
        for position, guess in zip(known, guessed)
    )
    return {"natural": [red, green, blue], **({"false": [nir, red, green]} if nir >= 0 else {})}
