"""The part of a request that makes a feature space."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_BINS, MIN_BINS
from ...core.featurespace.axes import AXES_KINDS, MODEL
from ...core.featurespace.space import DEFAULT_BINS, FeatureSpace, SpaceOptions
from ...core.featurespace.surfaces import DEFAULT_SHARE
from ...core.models.model import Compression, Model
from ...raster.featurespace.feature_space import build_space
from ...raster.featurespace.model_view import as_model_sees
from ...raster.image.image import Image
from ...raster.labels.labels import Labels
from ...raster.models.other_scenes import BandMatching, prepare_for_model
from ...raster.survey import SceneSample, sample_scene, survey_scene
from .fields import File, Listed, as_list, band_numbers, choice, integer, real, written
from .inputs import LabelInput
from .saved_model import SavedModelInput


@dataclass
class SpaceInput(LabelInput, SavedModelInput):
    axes: str = choice(AXES_KINDS)
    axis_bands: Listed = band_numbers()
    bins: int = integer(DEFAULT_BINS, MIN_BINS, MAX_BINS)
    share: float = real(DEFAULT_SHARE, 0.05, 0.99)
    smoothing: float = real(1, 0, 3)
    seed: int = integer(0, 0)
    report: File | None = written("file")

    def open_scene(self, feedback: Feedback) -> tuple[Image, Model | Compression | None]:
        """With the model whose axes are wanted. Giving one makes them the automatic choice."""
        if self.model and self.axes not in ("auto", MODEL):
            raise UserError(tr("A model gives the axes: choose the axes “model”, or clear it."))
        if self.model:
            return self.open_image_for(model := self.open_model(), feedback), model
        if self.axes == MODEL:
            raise UserError(tr("Model axes need a model: choose one from classify or train."))
        return self.open_image(feedback)[0], None

    def build_space(
        self,
        image: Image,
        model: Model | Compression | None,
        labels: Labels | None,
        feedback: Feedback,
    ) -> tuple[Image, FeatureSpace]:
        """The space, and the image whose layers it has."""
        positions, engine = tuple(number - 1 for number in as_list(self.axis_bands)), self.engine
        options = SpaceOptions(MODEL if model else self.axes, positions, self.bins)
        if model:
            image = prepare_for_model(
                image, model, BandMatching(bool(self.bands)), engine, feedback
            )
        if isinstance(model, Compression):
            options = replace(options, encoder=model.estimator.encoder)
            scene = SceneSample(image, sample_scene(image, engine, feedback, self.seed), self.seed)
        elif model:
            scene = as_model_sees(image, model, self.seed, engine, feedback.part(0, 0.6))
            feedback = feedback.part(0.6, 1)
        else:
            scene = survey_scene(image, engine, feedback, self.seed)
        return scene.image, build_space(scene, labels, options, engine, feedback)
