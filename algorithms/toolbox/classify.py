"""spectravox:classify"""

from __future__ import annotations

from ..bridge.styles import style_as_novelty
from ..common.i18n import tr
from ..core.classifiers import CLASSIFIERS
from ..workflows.classify import ClassifyRequest
from .base import About, Algorithm
from .parameters import Parameters
from .parts.image_inputs import image_parameters
from .parts.method_inputs import training_parameters
from .parts.outputs import (
    empty_parameter,
    findings_parameters,
    map_parameters,
    model_output,
    novelty_parameter,
    validation_outputs,
)


class Classify(Algorithm):
    request, group_id = ClassifyRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Classify an image"),
            tr("supervised,land cover,maximum likelihood,random forest,SVM,ROI"),
            tr(
                "Learns each class from the pixels under its training ROIs, and maps the whole "
                "image. The map opens with the names and colours of the classes. auto is always "
                "tested on ROIs that it has not seen, and the other methods if you ask for the "
                "report. The methods are:"
            ),
            CLASSIFIERS,
            numbers=validation_outputs(),
            styles={"NOVELTY": style_as_novelty},
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(
            tr("The map is cropped to these polygons. ROIs outside them are still used.")
        )
        yield from training_parameters()
        yield empty_parameter()
        yield from map_parameters()
        yield novelty_parameter()
        yield model_output(optional=True)
        yield from findings_parameters(supervised=True, maps=True)
