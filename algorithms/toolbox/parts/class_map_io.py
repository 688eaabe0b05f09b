"""What the algorithms from one class map to another share."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from qgis.core import QgsProcessingParameterRasterDestination

from ...bridge.rasters import label_raster_request
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...raster.classmaps.class_maps import ClassMap, open_class_map
from ...raster.output.writer import RasterTarget, stage_raster
from ..arguments import Arguments
from ..base import Job, Results
from ..parameters import Parameter, creation_options, explained


def class_map_output(title: str) -> Iterator[Parameter]:
    yield creation_options()
    yield explained(
        QgsProcessingParameterRasterDestination("OUTPUT", title),
        tr("The class of each pixel. Keep its .aux.xml file with it: that holds the class names."),
    )


def remap(arguments: Arguments, write: Callable[[ClassMap, RasterTarget, Feedback], None]) -> Job:
    """The job that opens INPUT as a class map, and has `write` make OUTPUT from it."""
    request = label_raster_request(arguments.raster("INPUT"))

    def job(feedback: Feedback) -> Results:
        source, output = open_class_map(request, feedback), arguments.output_raster("OUTPUT")
        with arguments.staging(feedback, source.image) as staging:
            write(
                source,
                stage_raster(staging, output, arguments.options("CREATION_OPTIONS")),
                feedback,
            )
        return {"OUTPUT": output}

    return job
