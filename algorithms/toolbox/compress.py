"""spectravox:compress"""

from __future__ import annotations

from ..common.i18n import tr
from ..core.compression import COMPRESSORS
from ..workflows.compress import CompressRequest
from .base import About, Algorithm
from .parameters import (
    Parameters,
    advanced,
    creation_options,
    explained,
    number,
    raster_output,
    scheduler,
    seed,
)
from .parts.image_inputs import image_parameters
from .parts.method_inputs import method_parameter, standardise_parameter
from .parts.outputs import (
    model_output,
    picture_parameters,
    report_parameter,
    storage_parameter,
    table_parameter,
)


class Compress(Algorithm):
    request, group_id = CompressRequest, "compression"

    def about(self) -> About:
        return About(
            tr("Compress bands"),
            tr("autoencoder,PCA,dimension reduction,hyperspectral,anomaly,neural network"),
            tr(
                "Squeezes all bands into a few components, so that one colour picture shows what "
                "all of them hold. Every run is measured beside principal components, on pixels "
                "that it has not seen, and is never worse. Keep the model to get the bands back. "
                "The methods are:"
            ),
            COMPRESSORS,
            numbers={
                "RMSE": tr("Held-out error"),
                "PCA_RMSE": tr("Held-out error of principal components"),
            },
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only the pixels inside these polygons are compressed."))
        yield method_parameter(COMPRESSORS)
        yield explained(
            number("COMPONENTS", tr("Components")),
            tr("Three make a picture. More keep more of the bands."),
        )
        yield storage_parameter()
        yield standardise_parameter()
        yield advanced(
            number("TRAINING_PIXELS", tr("Most training pixels")),
            tr("They are drawn at random from all over the scene."),
        )
        yield advanced(
            number("UNITS", tr("autoencoder: units in a wide layer")),
            tr("More fit a little better, and encode more slowly."),
        )
        yield advanced(
            number("STEPS", tr("autoencoder: training steps")),
            tr("More fit a little better, and take longer."),
        )
        yield seed()
        yield scheduler()
        yield creation_options()
        yield explained(
            raster_output("OUTPUT", tr("Components")),
            tr("In order of variance. They can be classified or clustered like any image."),
        )
        yield model_output(optional=True)
        yield from picture_parameters(usual=True)
        yield report_parameter()
        yield table_parameter(
            "TABLE", tr("Fidelity by band"), tr("RMSE and correlation, beside PCA's."), True
        )
