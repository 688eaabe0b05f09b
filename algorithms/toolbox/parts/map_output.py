"""The outputs of the algorithms that map a model: OUTPUT, CONFIDENCE and PROBABILITIES."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from qgis.core import QgsProcessingParameterBoolean, QgsProcessingParameterRasterDestination

from ...bridge.styles import open_styled, style_as_ramp
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.findings import Fitted
from ...core.classes.coding import ClassCoding
from ...raster.assessment.area_counts import measure_written
from ...raster.image.image import Image
from ...raster.models.mapping import MapTargets, as_trained, is_empty, write_empty_maps, write_maps
from ...raster.output.staging import Staging
from ...raster.output.writer import stage_raster
from ..arguments import Arguments
from ..base import Job, Results, only_written
from ..parameters import Parameter, advanced, explained, scheduler
from .class_map_io import class_map_output
from .image_input import ImageInput
from .model_file import ModelOutput
from .model_findings import ModelFindings


def map_parameters(title: str = "") -> Iterator[Parameter]:
    yield scheduler()
    yield from class_map_output(title or tr("Class map"))
    yield explained(
        QgsProcessingParameterRasterDestination("CONFIDENCE", tr("Confidence"), None, True, False),
        tr(
            "Three bands from 0 to 1: the probability of the chosen class, the confusion index "
            "(the second probability over the first), and the entropy."
        ),
    )
    yield explained(
        QgsProcessingParameterRasterDestination(
            "PROBABILITIES", tr("Class probabilities"), None, True, False
        ),
        tr("One band for each class, in order of code. They sum to 1."),
    )


def empty_parameter() -> Parameter:
    return advanced(
        QgsProcessingParameterBoolean(
            "ALLOW_EMPTY", tr("Allow an image with no valid pixel"), False
        ),
        tr("A wholly clouded tile then gives an empty map, and does not stop a batch."),
    )


class MapOutput:
    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments
        self.paths: dict[str, str] = {}

    def stage(self, staging: Staging) -> MapTargets:
        arguments, names = self._arguments, ("OUTPUT", "CONFIDENCE", "PROBABILITIES")
        self.paths = only_written({name: arguments.output_raster(name) for name in names})
        for name in self.paths.keys() - {"OUTPUT"}:
            open_styled(self.paths[name], arguments.context, style_as_ramp)
        options = arguments.options("CREATION_OPTIONS")
        staged = {name: stage_raster(staging, path, options) for name, path in self.paths.items()}
        return MapTargets(staged["OUTPUT"], staged.get("CONFIDENCE"), staged.get("PROBABILITIES"))


def fit_and_map(
    arguments: Arguments,
    findings: ModelFindings,
    fit: Callable[[Image, Feedback], Fitted],
    coding_when_empty: Callable[[Image, Feedback], ClassCoding] | None = None,
) -> Job:
    """The job of an algorithm that fits a model to an image, maps it, and may save it as MODEL."""
    scene, maps = ImageInput(arguments), MapOutput(arguments)
    model_file = ModelOutput(arguments)
    engine = arguments.engine
    fitting = 0.4 if findings.needs_validation else 0.1

    def job(feedback: Feedback) -> Results:
        image = scene.open(feedback)
        with arguments.staging(feedback, image) as staging:
            targets = maps.stage(staging)
            if coding_when_empty and is_empty(image, engine, feedback):
                write_empty_maps(
                    image, coding_when_empty(image, feedback), targets, engine, feedback
                )
                return dict(maps.paths)
            model_file.stage(staging)
            findings.stage(staging)
            fitted = fit(image, feedback.part(0, fitting))
            model = fitted.model
            image = as_trained(image, model)
            model_file.write(model, [image], fitted.pixels, feedback)
            write_maps(image, model, targets, engine, feedback.part(fitting, 1))
            cover = None
            if findings.needs_cover:
                cover = measure_written(
                    targets.classes, scene.regions.area, engine, feedback.muted()
                )
            results = findings.write(scene.request.input.name, fitted, cover, feedback)
        return results | maps.paths | model_file.results

    return job
