"""From an image and a few labelled places to a land-cover map."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..common.feedback import Feedback
from ..core.classes.coding import choose_coding
from ..core.classifiers import CLASSIFIERS
from ..raster.image.image import Image
from ..raster.labels.scenes import Scene
from ..raster.models.mapping import as_trained, is_empty, write_empty_maps, write_maps
from .parts.fields import File, flag, written
from .parts.inputs import ImageInput
from .parts.outputs import staged
from .parts.training import (
    MAPS,
    MappedModelOutput,
    ModelResult,
    TrainingInput,
    map_targets,
)


@dataclass
class ClassifyRequest(MappedModelOutput, TrainingInput, ImageInput):
    """Learns each class from the pixels under its ROIs, and maps the whole image."""

    allow_empty: bool = flag(False)
    novelty: File | None = written("raster")

    def run(self, feedback: Feedback) -> ModelResult:
        image, regions = self.open_image(feedback)
        if self.allow_empty and is_empty(image, self.engine, feedback):
            return self._empty_maps(image, feedback)
        labels = self.open_labels(image.grid, feedback)
        share = 0.4 if self.shows_validation else 0.1

        with staged(self, feedback, image) as outputs:
            # ROIs outside the area teach as much as those inside it.
            scene = Scene(image.uncropped(), labels)
            fitted, scenes = self.fit([scene], self.engine, feedback.part(0, share))
            model = outputs.model(fitted.model, scenes, fitted.pixels)

            targets = map_targets(outputs)
            write_maps(
                as_trained(image, model), model, targets, self.engine, feedback.part(share, 1)
            )

            cover = self.cover(targets, regions, self.engine, feedback)
            return self.findings(image.name, replace(fitted, model=model), cover, outputs)

    def _empty_maps(self, image: Image, feedback: Feedback) -> ModelResult:
        """With the codes that the maps of the neighbouring tiles have."""
        classes = self.fixed_legend(feedback) or self.open_labels(image.grid, feedback).classes
        estimator = self.configured(CLASSIFIERS[self.method])
        coding = choose_coding(classes, estimator.may_leave_unclassified)
        with staged(self, feedback, image, only=MAPS) as outputs:
            write_empty_maps(image, coding, map_targets(outputs), self.engine, feedback)
        return ModelResult(outputs.files)
