"""spectravox:apply"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import QgsProcessingParameterBoolean

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.models.model import Compression
from ..core.models.model_file import load_model
from ..raster.models.compression import write_components
from ..raster.models.mapping import is_empty, write_empty_maps, write_maps
from ..raster.models.other_scenes import BandMatching, prepare_for_model
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, advanced, choice
from .parts.component_output import ComponentOutput, picture_parameters, storage_parameter
from .parts.image_input import ImageInput, image_parameters
from .parts.map_output import MapOutput, empty_parameter, map_parameters
from .parts.model_file import model_parameter


class Apply(Algorithm):
    def displayName(self) -> str:
        return tr("Apply a model")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("predict,classify,land cover,svx,batch").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Maps or compresses an image with a saved model. It needs the bands that the model was "
            "trained on, in the same units. Their order does not matter if they have wavelengths "
            "or names; the log shows how they were matched."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("The map is cropped to these polygons."))
        yield model_parameter(
            tr("A file saved by training, classifying, clustering or compressing.")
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
        yield advanced(
            QgsProcessingParameterBoolean("CHECK_SCENE", tr("Check that the scene is alike"), True),
            tr(
                "Refuses an image of which over 80% is unlike the training scenes, as in another "
                "season or from another sensor, or whose bands fit far better in reverse order."
            ),
        )
        yield empty_parameter()
        yield advanced(storage_parameter(), storage_parameter().help())
        yield from map_parameters(tr("Class map or components"))
        yield from picture_parameters(usual=False)

    def plan(self, arguments: Arguments) -> Job:
        scene = ImageInput(arguments)
        maps = MapOutput(arguments)
        components = ComponentOutput(arguments)
        model_path = Path(arguments.input_file("MODEL"))
        engine = arguments.engine
        may_be_empty = arguments.flag("ALLOW_EMPTY")
        matching = BandMatching(
            picked_by_user=bool(scene.request.bands),
            by_position=arguments.choice("MATCH_BANDS") == "position",
            check_scale=arguments.flag("CHECK_SCALE"),
            check_scene=arguments.flag("CHECK_SCENE"),
        )

        def job(feedback: Feedback) -> Results:
            model = load_model(model_path)
            image = scene.open(feedback, model.bands.resolution)
            with arguments.staging(feedback, image) as staging:
                if isinstance(model, Compression):
                    _refuse_outputs(arguments, "CONFIDENCE", "PROBABILITIES")
                    files = components.stage(staging)
                    image = prepare_for_model(image, model, matching, engine, feedback)
                    write_components(image, model, files, engine, feedback)
                    components.style(model)
                else:
                    _refuse_outputs(arguments, "RGB", "ERROR")
                    targets = maps.stage(staging)
                    if may_be_empty and is_empty(image, engine, feedback):
                        write_empty_maps(image, model.coding, targets, engine, feedback)
                    else:
                        image = prepare_for_model(image, model, matching, engine, feedback)
                        write_maps(image, model, targets, engine, feedback)
            return {**maps.paths, **components.paths}

        return job


def _refuse_outputs(arguments: Arguments, *names: str) -> None:
    for name in filter(arguments.is_given, names):
        raise UserError(tr("This kind of model has no output {name}: skip it.").format(name=name))
