"""spectravox:openproduct"""

from __future__ import annotations

from qgis.core import (
    QgsProcessingParameterFile,
    QgsProcessingParameterRasterDestination,
)

from ..bridge.styles import style_as_natural_colour
from ..common.i18n import tr
from ..workflows.openproduct import OpenProductRequest
from .base import About, Algorithm
from .parameters import Parameters, explained, flag, ground_size


class _VrtDestination(QgsProcessingParameterRasterDestination):
    def clone(self) -> _VrtDestination:
        copy = _VrtDestination(self.name(), self.description())
        copy.setHelp(self.help())
        return copy

    def defaultFileExtension(self) -> str:
        return "vrt"

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["vrt"]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        return [("VRT", "vrt")]

    def createFileFilter(self) -> str:
        """QGIS 4 takes its first word for GDAL's driver."""
        return "VRT - " + tr("Virtual rasters (*.vrt)")

    def isSupportedOutputValue(self, *_: object) -> tuple[bool, str]:
        return True, ""  # or the provider's formats would decide


class OpenProduct(Algorithm):
    request, group_id = OpenProductRequest, "products"

    def about(self) -> About:
        return About(
            tr("Open a satellite product"),
            tr("Sentinel-2,Landsat,SAFE,MTL,reflectance,cloud mask,import,stack"),
            tr(
                "Opens a Sentinel-2 (Level-1C or 2A) or Landsat 4 to 9 (Collection 2, Level 1 or "
                "2) download as one raster of reflectance, with clouds, cirrus and shadows masked. "
                "The result is a light virtual raster that points into the download, so keep that "
                "where it is."
            ),
            numbers={"CLOUD_SHARE": tr("Masked share of the scene")},
            styles={"OUTPUT": style_as_natural_colour},
        )

    def parameters(self) -> Parameters:
        yield explained(
            # The default filter wants a dot in the name, which a folder may lack.
            QgsProcessingParameterFile("PRODUCT", tr("Product"), fileFilter=tr("All files (*)")),
            tr("The zip or tar file, the folder, or its file MTD_MSIL….xml or …_MTL.txt."),
        )
        yield explained(
            flag("MASK_CLOUDS", tr("Mask clouds and their shadows")),
            tr("They become nodata, going by the product's own SCL or QA_PIXEL band."),
        )
        yield explained(
            ground_size("CLOUD_BUFFER", tr("Buffer around clouds, in metres")),
            tr("Also masks the thin edges that the product's own mask misses."),
        )
        yield explained(
            _VrtDestination("OUTPUT", tr("Reflectance")),
            tr("The reflective bands in order of wavelength. Keep its .clear.tif file beside it."),
        )
