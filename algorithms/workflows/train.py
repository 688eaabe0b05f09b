"""From one scene or several, and their labels, to a tested model."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..common.errors import NoLabelledPixel, UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classifiers import CLASSIFIERS
from ..raster.labels.scenes import Scene, warn_of_idle
from .parts.fields import Raster, as_raster, sources
from .parts.inputs import ImageInput
from .parts.outputs import staged
from .parts.training import ModelOutput, ModelResult, TrainingInput


@dataclass
class TrainRequest(ModelOutput, TrainingInput, ImageInput):
    """Learns each class from the pixels under its ROIs, for `apply` to map with."""

    scenes: Sequence[Raster] = sources(as_raster)

    always_validates = True

    def run(self, feedback: Feedback) -> ModelResult:
        if self.scenes and (self.stack or self.training_raster):
            raise UserError(
                tr("Several scenes need ROIs and one file each: stack the bands in a VRT.")
            )
        image, _ = self.open_image(feedback)
        labels = self.open_labels(image.grid, feedback.muted() if self.scenes else feedback)
        pixel_size = image.pixel_size if CLASSIFIERS[self.method].recipe.sees_scene else None
        scenes = [Scene(image, labels), *self._other_scenes(pixel_size, feedback)]
        with staged(self, feedback, *(scene.image for scene in scenes)) as outputs:
            fitted, images = self.fit(scenes, self.engine, feedback, self.always_validates)
            model = outputs.model(fitted.model, images, fitted.pixels)
            return self.findings(image.name, replace(fitted, model=model), None, outputs)

    def _other_scenes(self, pixel_size: float | None, feedback: Feedback) -> Iterator[Scene]:
        for raster in self.scenes:
            image, _ = self.open_image(feedback, raster, pixel_size=pixel_size)
            try:
                yield Scene(image, self.open_labels(image.grid, feedback.muted()))
            except NoLabelledPixel:
                warn_of_idle(image, feedback)
