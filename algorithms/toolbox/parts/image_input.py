"""The parameters that make up an image: INPUT, BANDS, STACK, AREA, MASK and the rest."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from qgis.core import (
    Qgis,
    QgsProcessingParameterBand,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsRasterLayer,
)

from ...bridge.rasters import raster_request
from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.valuesets import ValueSet
from ...raster.image.image import Image, ImageRequest, open_image
from ..arguments import Arguments
from ..parameters import Parameter, advanced, explained, ground_size, nodata_parameter
from .region_input import RegionInput, area_parameter


def image_parameters(area_help: str) -> Iterator[Parameter]:
    yield explained(
        QgsProcessingParameterRasterLayer("INPUT", tr("Image")),
        tr("The scene, or the first of its band files. Outputs have its grid."),
    )
    yield explained(
        QgsProcessingParameterBand(
            "BANDS", tr("Bands (default: all)"), None, "INPUT", optional=True, allowMultiple=True
        ),
        tr("Which bands of the image to use. Empty, constant and repeated bands are left out."),
    )
    yield explained(
        QgsProcessingParameterMultipleLayers(
            "STACK", tr("More bands to stack"), Qgis.ProcessingSourceType.Raster, optional=True
        ),
        tr(
            "Other band files, another date or an elevation model. Their bands follow the "
            "image's, resampled to its grid where they differ."
        ),
    )
    yield area_parameter(area_help)
    yield advanced(
        QgsProcessingParameterRasterLayer("MASK", tr("Mask"), optional=True),
        tr("A raster that says which pixels to use. A binary mask keeps those that are not 0."),
    )
    yield advanced(
        QgsProcessingParameterString("MASK_VALUES", tr("Mask values to keep"), optional=True),
        tr("Numbers and ranges, such as 4, 5, 8-10. Needed unless the mask is binary."),
    )
    yield nodata_parameter()
    yield advanced(
        QgsProcessingParameterBoolean("DETECT_FILL", tr("Detect undeclared fill"), True),
        tr(
            "Leaves out a collar that has the same value in every band, such as 0 or 255, though "
            "the file does not call it nodata."
        ),
    )
    yield advanced(
        ground_size("RESOLUTION", tr("Resolution: a coarser pixel size in metres"), None),
        tr(
            "Averages the pixels first. Drone images are then faster, and their maps less "
            "speckled. A model remembers it, and 0 overrides that."
        ),
    )


class ImageInput:
    def __init__(self, arguments: Arguments, layer: QgsRasterLayer | None = None) -> None:
        """`layer` takes the place of INPUT."""
        layer = layer or arguments.raster("INPUT")
        has_mask = arguments.is_given("MASK")
        mask_values = ValueSet.parse(arguments.text("MASK_VALUES"))
        if mask_values and not has_mask:
            raise UserError(tr("There are mask values but no mask: choose one, or clear them."))
        self.request = ImageRequest(
            raster_request(layer),
            arguments.band_numbers("BANDS"),
            tuple(map(raster_request, arguments.layers("STACK"))),
            mask=raster_request(arguments.raster("MASK")) if has_mask else None,
            mask_values=mask_values,
            nodata=arguments.optional_number("NODATA"),
            resolution=arguments.optional_number("RESOLUTION"),
            detect_fill=arguments.flag("DETECT_FILL"),
        )
        self._regions = RegionInput(arguments, layer.crs())
        self._engine = arguments.engine

    def open(self, feedback: Feedback, trained_at: float | None = None) -> Image:
        """Sets `regions`. `trained_at` is a model's resolution, which counts if none was given."""
        if trained_at and self.request.resolution is None:
            message = tr("The model was trained on pixels of {size:g} m, so they are used here.")
            feedback.info(message.format(size=trained_at))
            self.request = replace(self.request, resolution=trained_at)
        self.regions = self._regions.read(feedback)
        image = open_image(replace(self.request, area=self.regions.area), feedback)
        self._engine.check_cluster(image, feedback)
        return image
