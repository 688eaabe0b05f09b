"""spectravox:classify"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.modelfile import save_model
from ..raster.gdal_calls import writing
from ..raster.mapping import as_trained, write_maps
from ..raster.staging import Staging
from .arguments import Arguments
from .base import Algorithm, Job, Results, only_written
from .image_input import ImageInput, image_parameters
from .map_output import MapOutput, map_parameters
from .parameters import Parameter
from .training_input import TrainingInput, method_help, model_output, training_parameters


class Classify(Algorithm):
    def displayName(self) -> str:
        return tr("Classify an image")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("supervised,land cover,maximum likelihood,spectral angle,ROI").split(",")

    def shortHelpString(self) -> str:
        introduction = tr(
            "Learns each class from the pixels under its training ROIs, and maps the whole image. "
            "The map opens with the names and colours of the classes. The methods are:"
        )
        return introduction + method_help()

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(
            tr("The map is cropped to these polygons. ROIs outside them are still used.")
        )
        yield from training_parameters()
        yield from map_parameters()
        yield model_output(optional=True)

    def plan(self, arguments: Arguments) -> Job:
        scene, training = ImageInput(arguments), TrainingInput(arguments)
        maps, model_path = MapOutput(arguments), arguments.output_file("MODEL")
        engine, input_files = arguments.engine, arguments.input_files

        def job(feedback: Feedback) -> Results:
            image = scene.open(feedback)
            with Staging([*input_files, *image.files], feedback) as staging:
                targets = maps.stage(staging)
                model_file = staging.stage(model_path) if model_path else None
                model = training.train(image.uncropped(), feedback.part(0, 0.1))
                if model_file:
                    with writing(Path(model_path).name):
                        save_model(model, model_file)
                write_maps(as_trained(image, model), model, targets, engine, feedback.part(0.1, 1))
            return only_written({**maps.paths, "MODEL": model_path})

        return job
