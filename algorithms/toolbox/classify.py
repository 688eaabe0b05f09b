"""spectravox:classify"""

from __future__ import annotations

from collections.abc import Iterator

from ..core.classifiers import CLASSIFIERS
from ..core.i18n import tr
from .arguments import Arguments
from .base import Algorithm, Job
from .image_input import image_parameters
from .map_output import fit_and_map, map_parameters
from .method_input import method_help, model_output
from .parameters import Parameter
from .training_input import TrainingInput, training_parameters


class Classify(Algorithm):
    def displayName(self) -> str:
        return tr("Classify an image")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("supervised,land cover,maximum likelihood,random forest,SVM,ROI").split(",")

    def shortHelpString(self) -> str:
        introduction = tr(
            "Learns each class from the pixels under its training ROIs, and maps the whole image. "
            "The map opens with the names and colours of the classes. The methods are:"
        )
        return introduction + method_help(CLASSIFIERS)

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(
            tr("The map is cropped to these polygons. ROIs outside them are still used.")
        )
        yield from training_parameters()
        yield from map_parameters()
        yield model_output(optional=True)

    def plan(self, arguments: Arguments) -> Job:
        training = TrainingInput(arguments)
        return fit_and_map(
            arguments, lambda image, feedback: training.train(image.uncropped(), feedback)
        )
