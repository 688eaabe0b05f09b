"""From an image alone to a map of its clusters."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.feedback import Feedback
from ..common.limits import MAX_CLUSTERS
from ..core.assessment.findings import Fitted
from ..core.clusterers import CLUSTERERS
from ..core.clusterers.base import DEFAULT_CLUSTERS
from ..core.models.training_profile import TrainingProfile
from ..raster.engine.engine import Engine
from ..raster.image.image import Image
from ..raster.models.mapping import as_trained, write_maps
from ..raster.models.training import find_clusters
from .parts.fields import choice, integer
from .parts.inputs import ImageInput
from .parts.outputs import staged
from .parts.training import MappedModelOutput, MethodInput, ModelResult, map_targets


@dataclass
class Clustering(MethodInput):
    method: str = choice(CLUSTERERS)
    clusters: int = integer(DEFAULT_CLUSTERS, 2, MAX_CLUSTERS)

    def fit(self, image: Image, engine: Engine, feedback: Feedback) -> Fitted:
        clusterer = self.configured(CLUSTERERS[self.method])
        return find_clusters(image, clusterer, self.seed, engine, feedback)


@dataclass
class ClusterRequest(MappedModelOutput, Clustering, ImageInput):
    """Groups similar pixels, with no training data."""

    def run(self, feedback: Feedback) -> ModelResult:
        image, regions = self.open_image(feedback)
        with staged(self, feedback, image) as outputs:
            fitted = self.fit(image, self.engine, feedback.part(0, 0.1))
            image, targets = as_trained(image, fitted.model), map_targets(outputs)
            model, pixels = fitted.model, fitted.pixels
            if self.model or self.keeps_model:  # for the novelty of other scenes
                singly = np.arange(pixels.shape[1])
                profile = TrainingProfile.of(pixels, fitted.labels, singly, feedback)
                model = replace(model, training_profile=profile)
            model = outputs.model(model, [image], pixels)
            write_maps(image, model, targets, self.engine, feedback.part(0.1, 1))
            cover = self.cover(targets, regions, self.engine, feedback)
            return self.findings(image.name, replace(fitted, model=model), cover, outputs)
