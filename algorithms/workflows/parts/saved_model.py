"""The part of a request that opens a saved model, and the image on that model's grid."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ...common.feedback import Feedback
from ...core.features.pretrained.recipe import PretrainedContext
from ...core.features.pretrained.weights import stored_weights
from ...core.models.model import Compression, Model
from ...core.models.model_file import load_model
from ...raster.image.image import Image
from .fields import File, as_model_or_path, source
from .inputs import ImageInput
from .training import PretrainedInput


@dataclass
class SavedModelInput(PretrainedInput, ImageInput):
    model: File | Model | Compression | None = source(as_model_or_path)

    def open_model(self) -> Model | Compression:
        given = self.model
        return given if isinstance(given, (Model, Compression)) else load_model(Path(str(given)))

    def open_image_for(self, model: Model | Compression, feedback: Feedback) -> Image:
        """It also finds the model's pretrained weights."""
        if isinstance(recipe := model.recipe, PretrainedContext):
            named = recipe.pretrained, recipe.revision, recipe.sha256
            recipe.weights = stored_weights(*named, self.pretrained_name, feedback)
        return self.open_image(feedback, None, model.bands.resolution, model.bands.pixel_size)[0]
