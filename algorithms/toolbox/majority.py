"""spectravox:majority"""

from __future__ import annotations

from collections.abc import Iterator

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_WINDOW
from ..core.features.neighbourhood import checked_window
from ..raster.classmaps.class_maps import ClassMap
from ..raster.classmaps.smoothing import write_majority, write_sieved
from ..raster.output.writer import RasterTarget
from .arguments import Arguments
from .base import Algorithm, Job
from .parameters import Parameter, explained, ground_size, integer
from .parts.class_map_io import class_map_output, remap
from .parts.map_input import class_map_parameter


class Majority(Algorithm):
    def displayName(self) -> str:
        return tr("Smooth a class map")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("majority,mode,filter,speckle,generalise").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Gives each pixel the commonest class in the window around it, which removes speckle. "
            "In a tie a pixel keeps its class. Nodata neither votes nor changes, and the legend "
            "is kept."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield class_map_parameter()
        yield explained(
            integer("WINDOW", tr("Window"), 3, 1, MAX_WINDOW),
            tr("An odd number of pixels. A larger window smooths more, and loses narrow features."),
        )
        yield explained(
            ground_size("MIN_AREA", tr("Minimum mapping unit in square metres"), 0),
            tr("Smaller patches join their largest neighbour. A window of 1 does only that."),
        )
        yield from class_map_output(tr("Smoothed map"))

    def plan(self, arguments: Arguments) -> Job:
        side, engine = checked_window(arguments.integer("WINDOW")), arguments.engine
        least = arguments.number("MIN_AREA")

        def write(source: ClassMap, target: RasterTarget, feedback: Feedback) -> None:
            if least > 0:
                write_sieved(source, side, least, target, engine, feedback)
            else:
                write_majority(source, side, target, engine, feedback)

        return remap(arguments, write)
