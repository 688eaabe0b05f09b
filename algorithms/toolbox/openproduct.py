"""spectravox:openproduct"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFile,
    QgsProcessingParameterRasterDestination,
)

from ..bridge.styles import open_styled, style_as_natural_colour
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_CLOUD_BUFFER
from ..raster.products.opening import open_product
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, explained, ground_size
from .parts.table_output import numbers


class _VrtDestination(QgsProcessingParameterRasterDestination):
    def clone(self) -> _VrtDestination:
        copy = _VrtDestination(self.name(), self.description())
        copy.setHelp(self.help())
        return copy

    def defaultFileExtension(self) -> str:
        return "vrt"

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["vrt"]

    def createFileFilter(self) -> str:
        return tr("Virtual rasters (*.vrt)")

    def isSupportedOutputValue(self, *_: object) -> tuple[bool, str]:
        return True, ""  # or the provider's formats would decide


class OpenProduct(Algorithm):
    def displayName(self) -> str:
        return tr("Open a satellite product")

    def groupId(self) -> str:
        return "products"

    def tags(self) -> list[str]:
        return tr("Sentinel-2,Landsat,SAFE,MTL,reflectance,cloud mask,import,stack").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Opens a Sentinel-2 (Level-1C or 2A) or Landsat 4 to 9 (Collection 2, Level 1 or 2) "
            "download as one raster of reflectance, with clouds, cirrus and shadows masked. The "
            "result is a light virtual raster that points into the download, so keep that where "
            "it is."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield explained(
            # The default filter wants a dot in the name, which a folder may lack.
            QgsProcessingParameterFile("PRODUCT", tr("Product"), fileFilter=tr("All files (*)")),
            tr("The zip or tar file, the folder, or its file MTD_MSIL….xml or …_MTL.txt."),
        )
        yield explained(
            QgsProcessingParameterBoolean("MASK_CLOUDS", tr("Mask clouds and their shadows"), True),
            tr("They become nodata, going by the product's own SCL or QA_PIXEL band."),
        )
        yield explained(
            ground_size("CLOUD_BUFFER", tr("Buffer around clouds, in metres"), 0, MAX_CLOUD_BUFFER),
            tr("Also masks the thin edges that the product's own mask misses."),
        )
        yield explained(
            _VrtDestination("OUTPUT", tr("Reflectance")),
            tr("The reflective bands in order of wavelength. Keep its .clear.tif file beside it."),
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        yield QgsProcessingOutputNumber("CLOUD_SHARE", tr("Masked share of the scene"))

    def plan(self, arguments: Arguments) -> Job:
        product, engine = arguments.input_file("PRODUCT"), arguments.engine
        buffer = arguments.number("CLOUD_BUFFER") if arguments.flag("MASK_CLOUDS") else None

        def job(feedback: Feedback) -> Results:
            output = arguments.output_raster("OUTPUT")
            share = open_product(product, output, buffer, engine, feedback)
            open_styled(output, arguments.context, style_as_natural_colour)
            return {"OUTPUT": output, **numbers(CLOUD_SHARE=share)}

        return job
