"""spectravox:reconstruct"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import QgsProcessingParameterRasterDestination, QgsProcessingParameterRasterLayer

from ..bridge.rasters import raster_request
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.models.model_file import load_compression
from ..raster.image.image import ImageRequest, open_image
from ..raster.models.compression import write_reconstruction
from ..raster.output.writer import stage_raster
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, creation_options, explained, scheduler
from .parts.model_file import model_parameter


class Reconstruct(Algorithm):
    def displayName(self) -> str:
        return tr("Reconstruct bands")

    def groupId(self) -> str:
        return "compression"

    def tags(self) -> list[str]:
        return tr("decode,decompress,inverse PCA,autoencoder,denoise").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Turns components back into bands, with their names, wavelengths and units. They are "
            "close to the original, not equal to it. Empty, constant and repeated bands, which "
            "were not compressed, do not come back. It needs no torch."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield explained(
            QgsProcessingParameterRasterLayer("INPUT", tr("Components")),
            tr("From “Compress bands” or “Apply a model”."),
        )
        yield model_parameter(tr("The model that made the components."))
        yield scheduler()
        yield creation_options()
        yield explained(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Reconstructed bands")),
            tr("As floats, in the units of the original."),
        )

    def plan(self, arguments: Arguments) -> Job:
        request = ImageRequest(raster_request(arguments.raster("INPUT")), detect_fill=False)
        model_path = Path(arguments.input_file("MODEL"))
        options = arguments.options("CREATION_OPTIONS")
        engine = arguments.engine

        def job(feedback: Feedback) -> Results:
            model, components = load_compression(model_path), open_image(request, feedback)
            output = arguments.output_raster("OUTPUT")
            with arguments.staging(feedback, components) as staging:
                write_reconstruction(
                    components, model, stage_raster(staging, output, options), engine, feedback
                )
            return {"OUTPUT": output}

        return job
