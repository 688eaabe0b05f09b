"""spectravox:train"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from qgis.core import Qgis, QgsProcessingOutputNumber, QgsProcessingParameterMultipleLayers

from ..common.errors import NoLabelledPixel, UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classifiers import CLASSIFIERS
from ..raster.labels.scenes import Scene, warn_of_idle
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, advanced
from .parts.image_input import ImageInput, image_parameters
from .parts.label_input import LabelInput, required_labels
from .parts.method_input import method_help
from .parts.model_file import ModelOutput, model_output
from .parts.model_findings import ModelFindings, findings_parameters
from .parts.training_input import TrainingInput, training_parameters, validation_outputs


class Train(Algorithm):
    def displayName(self) -> str:
        return tr("Train a model")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("supervised,fit,signature,classifier,ROI").split(",")

    def shortHelpString(self) -> str:
        introduction = tr(
            "Learns each class from the pixels under its training ROIs, and saves a model for "
            "“Apply a model” to use on this scene or others. It also tests the method on ROIs "
            "that it has not seen. The methods are:"
        )
        return introduction + method_help(CLASSIFIERS)

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only labelled pixels inside these polygons are used."))
        yield advanced(
            QgsProcessingParameterMultipleLayers(
                "SCENES", tr("More scenes"), Qgis.ProcessingSourceType.Raster, optional=True
            ),
            tr(
                "Other tiles or dates with the same bands, in the same units. The model learns "
                "from every scene that lies under an ROI."
            ),
        )
        yield from training_parameters()
        yield model_output(optional=False)
        yield from findings_parameters(supervised=True, maps=False)

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return validation_outputs()

    def plan(self, arguments: Arguments) -> Job:
        scene, findings = ImageInput(arguments), ModelFindings(arguments)
        training = TrainingInput(arguments, True, findings.needs_importance)
        model_file = ModelOutput(arguments)

        layers = arguments.layers("SCENES")
        if layers and any(map(arguments.is_given, ("STACK", "TRAINING_RASTER"))):
            raise UserError(
                tr("Several scenes need ROIs and one file each: stack the bands in a VRT.")
            )
        more = [
            (ImageInput(arguments, layer), required_labels(arguments, layer.crs()))
            for layer in layers
        ]

        def job(feedback: Feedback) -> Results:
            image = scene.open(feedback)
            others = list(_open_scenes(more, feedback))
            with arguments.staging(feedback, image, *(other.image for other in others)) as staging:
                model_file.stage(staging)
                findings.stage(staging)
                fitted = training.train(image, feedback, others)
                model_file.write(fitted.model, training.images, fitted.pixels, feedback)
                results = findings.write(scene.request.input.name, fitted, None, feedback)
            return results | model_file.results

        return job


def _open_scenes(
    inputs: Sequence[tuple[ImageInput, LabelInput]], feedback: Feedback
) -> Iterator[Scene]:
    for scene, labels in inputs:
        image = scene.open(feedback)
        try:
            yield Scene(image, labels.open(image.grid, feedback.muted()))
        except NoLabelledPixel:
            warn_of_idle(image, feedback)
