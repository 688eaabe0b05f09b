"""The outputs that `classify` and `apply` share: OUTPUT, CONFIDENCE and PROBABILITIES."""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import QgsProcessingParameterRasterDestination

from ..bridge.styles import open_as_probability
from ..core.i18n import tr
from ..raster.mapping import MapTargets
from ..raster.staging import Staging
from ..raster.writer import stage_raster
from .arguments import Arguments
from .base import only_written
from .parameters import Parameter, creation_options, explained


def map_parameters() -> Iterator[Parameter]:
    yield creation_options()
    yield explained(
        QgsProcessingParameterRasterDestination("OUTPUT", tr("Class map")),
        tr("The class of each pixel. Keep its .aux.xml file with it: that holds the class names."),
    )
    yield explained(
        QgsProcessingParameterRasterDestination("CONFIDENCE", tr("Confidence"), None, True, False),
        tr(
            "Three bands from 0 to 1: the probability of the chosen class, the confusion index "
            "(the second probability over the first), and the entropy."
        ),
    )
    yield explained(
        QgsProcessingParameterRasterDestination(
            "PROBABILITIES", tr("Class probabilities"), None, True, False
        ),
        tr("One band for each class, in order of code. They sum to 1."),
    )


class MapOutput:
    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments
        self.paths: dict[str, str] = {}

    def stage(self, staging: Staging) -> MapTargets:
        arguments, names = self._arguments, ("OUTPUT", "CONFIDENCE", "PROBABILITIES")
        self.paths = only_written({name: arguments.output_raster(name) for name in names})
        for name in self.paths.keys() - {"OUTPUT"}:
            open_as_probability(self.paths[name], arguments.context)
        options = arguments.options("CREATION_OPTIONS")
        staged = {name: stage_raster(staging, path, options) for name, path in self.paths.items()}
        return MapTargets(staged["OUTPUT"], staged.get("CONFIDENCE"), staged.get("PROBABILITIES"))
