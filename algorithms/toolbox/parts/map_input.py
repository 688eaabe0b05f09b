"""The parameters of a class map that is to be measured."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterRasterLayer

from ...bridge.rasters import label_raster_request
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.area_counts import AreaCounts
from ...raster.assessment.area_counts import count_areas
from ...raster.classmaps.class_maps import ClassMap, open_class_map
from ..arguments import Arguments
from ..parameters import Parameter, advanced, choice, explained
from .region_input import RegionInput


def class_map_parameter(name: str = "INPUT", title: str = "") -> Parameter:
    return explained(
        QgsProcessingParameterRasterLayer(name, title or tr("Class map")),
        tr("One band of class codes, from any software. 0 counts unless it is nodata."),
    )


def matching_parameter() -> Parameter:
    return advanced(
        choice("MATCH_CLASSES", tr("Match classes"), ("auto", "code")),
        tr(
            "auto: by name where both sides have class names, else by code, but never by codes "
            "that Spectravox made up for names. code: numbers always match the map's codes."
        ),
    )


class MapInput:
    def __init__(self, arguments: Arguments, name: str = "INPUT") -> None:
        self._request = label_raster_request(arguments.raster(name))
        self._regions = RegionInput(arguments, arguments.raster(name).crs())
        self._engine = arguments.engine
        self._nodata = arguments.optional_number("NODATA")

    def open(self, feedback: Feedback) -> ClassMap:
        """Sets `regions`."""
        self.regions = self._regions.read(feedback)
        return open_class_map(self._request, feedback, self.regions.area, self._nodata)

    def area_counts(self, source: ClassMap, feedback: Feedback) -> AreaCounts:
        return count_areas(source.image, source.read, self.regions, self._engine, feedback)
