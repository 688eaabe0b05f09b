"""The parameters that say where to look: AREA, and ZONES with ZONE_FIELD."""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
)

from ...bridge.features import FeatureSnapshot, ZoneSnapshot
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...raster.assessment.area_counts import Regions
from ..arguments import Arguments
from ..parameters import Parameter, explained


def polygon_parameter(name: str, title: str, help_text: str) -> Parameter:
    kinds = [Qgis.ProcessingSourceType.VectorPolygon]
    return explained(QgsProcessingParameterFeatureSource(name, title, kinds, None, True), help_text)


def area_parameter(help_text: str) -> Parameter:
    return polygon_parameter("AREA", tr("Area"), help_text)


def zone_parameters() -> Iterator[Parameter]:
    yield polygon_parameter(
        "ZONES", tr("Zones"), tr("Polygons, such as districts, that each get their own rows.")
    )
    yield explained(
        QgsProcessingParameterField(
            "ZONE_FIELD", tr("Zone name field"), None, "ZONES", optional=True
        ),
        tr(
            "Polygons of the same name are one zone. By default it is the first text field that "
            "tells all of them apart, or else the feature's id."
        ),
    )


class RegionInput:
    def __init__(self, arguments: Arguments, crs: QgsCoordinateReferenceSystem) -> None:
        placing = crs, arguments.context.transformContext()
        self._area = self._zones = None
        if arguments.has_value("AREA"):
            self._area = FeatureSnapshot(arguments.features("AREA"), [], *placing)
        if arguments.has_value("ZONES"):
            zones = arguments.features("ZONES")
            self._zones = ZoneSnapshot(zones, arguments.text("ZONE_FIELD"), *placing)

    def read(self, feedback: Feedback) -> Regions:
        return Regions(
            tuple(wkb for wkb, _ in self._area.read(feedback) if wkb) if self._area else None,
            self._zones.read(feedback) if self._zones else None,
        )
