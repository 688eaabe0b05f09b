"""spectravox:train"""

from __future__ import annotations

from ..common.i18n import tr
from ..core.classifiers import CLASSIFIERS
from ..workflows.train import TrainRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, advanced, layers
from .parts.image_inputs import image_parameters
from .parts.method_inputs import training_parameters
from .parts.outputs import findings_parameters, model_output, validation_outputs


class Train(Algorithm):
    request, group_id = TrainRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Train a model"),
            tr("supervised,fit,signature,classifier,ROI"),
            tr(
                "Learns each class from the pixels under its training ROIs, and saves a model for "
                "“Apply a model” to use on this scene or others. It also tests the method on ROIs "
                "that it has not seen. The methods are:"
            ),
            CLASSIFIERS,
            numbers=validation_outputs(),
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only labelled pixels inside these polygons are used."))
        yield advanced(
            layers("SCENES", tr("More scenes"), Holds.Raster),
            tr(
                "Other tiles or dates with the same bands, in the same units. The model learns "
                "from every scene that lies under an ROI."
            ),
        )
        yield from training_parameters()
        yield model_output(optional=False)
        yield from findings_parameters(supervised=True, maps=False)
