"""spectravox:reconstruct"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.reconstruct import ReconstructRequest
from .base import About, Algorithm
from .parameters import Parameters, creation_options, explained, raster, raster_output, scheduler
from .parts.method_inputs import model_parameter


class Reconstruct(Algorithm):
    request, group_id = ReconstructRequest, "compression"

    def about(self) -> About:
        return About(
            tr("Reconstruct bands"),
            tr("decode,decompress,inverse PCA,autoencoder,denoise"),
            tr(
                "Turns components back into bands, with their names, wavelengths and units. They "
                "are close to the original, not equal to it. Empty, constant and repeated bands, "
                "which were not compressed, do not come back. It needs no torch."
            ),
        )

    def parameters(self) -> Parameters:
        yield explained(
            raster("INPUT", tr("Components")), tr("From “Compress bands” or “Apply a model”.")
        )
        yield model_parameter(tr("The model that made the components."))
        yield scheduler()
        yield creation_options()
        yield explained(
            raster_output("OUTPUT", tr("Reconstructed bands")),
            tr("As floats, in the units of the original."),
        )
