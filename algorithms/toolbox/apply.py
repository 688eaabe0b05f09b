"""spectravox:apply"""

from __future__ import annotations

from ..bridge.styles import style_as_novelty
from ..common.i18n import tr
from ..workflows.apply import ApplyRequest
from .base import About, Algorithm
from .parameters import Parameters, advanced, choice, flag
from .parts.image_inputs import image_parameters
from .parts.method_inputs import model_parameter, model_weight_parameters
from .parts.outputs import (
    empty_parameter,
    map_parameters,
    novelty_parameter,
    picture_parameters,
    storage_parameter,
)


class Apply(Algorithm):
    request, group_id = ApplyRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Apply a model"),
            tr("predict,classify,land cover,svx,batch"),
            tr(
                "Maps or compresses an image with a saved model. It needs the bands that the model "
                "was trained on, in the same units. Their order does not matter if they have "
                "wavelengths or names; the log shows how they were matched."
            ),
            styles={"NOVELTY": style_as_novelty},
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("The map is cropped to these polygons."))
        yield model_parameter(
            tr("A file saved by training, classifying, clustering or compressing.")
        )
        yield advanced(
            choice("MATCH_BANDS", tr("Match bands")),
            tr(
                "auto: by wavelength, else by name, else by position. "
                "position: in the order given, whatever their names and wavelengths."
            ),
        )
        yield advanced(
            flag("CHECK_SCALE", tr("Check the scale of the values")),
            tr(
                "Refuses an image whose values are nothing like the training pixels, "
                "such as digital numbers for a model of reflectance."
            ),
        )
        yield advanced(
            flag("CHECK_SCENE", tr("Check that the scene is alike")),
            tr(
                "Refuses an image of which over 80% is unlike the training scenes, as in another "
                "season or from another sensor, or whose bands fit far better in reverse order."
            ),
        )
        yield from model_weight_parameters()
        yield empty_parameter()
        yield advanced(storage_parameter(), storage_parameter().help())
        yield from map_parameters(tr("Class map or components"))
        yield novelty_parameter()
        yield from picture_parameters(usual=False)
