"""spectravox:apply"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import QgsProcessingParameterBoolean, QgsProcessingParameterFile

from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.modelfile import load_model
from ..raster.mapping import BandMatching, prepare_for_model, write_maps
from ..raster.staging import Staging
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .image_input import ImageInput, image_parameters
from .map_output import MapOutput, map_parameters
from .parameters import Parameter, advanced, choice, explained


class Apply(Algorithm):
    def displayName(self) -> str:
        return tr("Apply a model")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("predict,classify,land cover,svx,batch").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Maps an image with a saved model. The image needs the bands that the model was "
            "trained on, in the same units. Their order does not matter if they have wavelengths "
            "or names; the log shows how they were matched."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("The map is cropped to these polygons."))
        yield explained(
            QgsProcessingParameterFile(
                "MODEL", tr("Model"), fileFilter=tr("Spectravox models (*.svx)")
            ),
            tr("A file saved by “Train a model” or “Classify an image”."),
        )
        yield advanced(
            choice("MATCH_BANDS", tr("Match bands"), ("auto", "position")),
            tr(
                "auto: by wavelength, else by name, else by position. "
                "position: in the order given, whatever their names and wavelengths."
            ),
        )
        yield advanced(
            QgsProcessingParameterBoolean("CHECK_SCALE", tr("Check the scale of the values"), True),
            tr(
                "Refuses an image whose values are nothing like the training pixels, "
                "such as digital numbers for a model of reflectance."
            ),
        )
        yield from map_parameters()

    def plan(self, arguments: Arguments) -> Job:
        scene, maps = ImageInput(arguments), MapOutput(arguments)
        model_path = Path(arguments.input_file("MODEL"))
        engine, input_files = arguments.engine, arguments.input_files
        matching = BandMatching(
            picked_by_user=bool(scene.request.bands),
            by_position=arguments.choice("MATCH_BANDS") == "position",
            check_scale=arguments.flag("CHECK_SCALE"),
        )

        def job(feedback: Feedback) -> Results:
            model, image = load_model(model_path), scene.open(feedback)
            with Staging([*input_files, *image.files], feedback) as staging:
                targets = maps.stage(staging)
                image = prepare_for_model(image, model, matching, engine, feedback)
                write_maps(image, model, targets, engine, feedback)
            return dict(maps.paths)

        return job
