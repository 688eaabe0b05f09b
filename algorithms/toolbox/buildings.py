"""spectravox:buildings"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import Qgis, QgsProcessingOutputNumber

from ..bridge.object_styles import style_buildings
from ..bridge.styles import Style
from ..common.i18n import tr
from ..core.tables import Layer
from ..workflows.buildings import BuildingsRequest
from .base import Algorithm
from .parameters import Parameter, explained, ground_size, seed
from .parts.image_inputs import selection_parameters
from .parts.outputs import count_output, layer_parameter


class Buildings(Algorithm):
    request = BuildingsRequest

    def displayName(self) -> str:
        return tr("Extract buildings")

    def groupId(self) -> str:
        return "objects"

    def tags(self) -> list[str]:
        return tr("footprint,outline,regularize,vectorize,polygonize,SONG").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Turns building pixels into outlines with as many corners as each shape needs. Walls "
            "are squared unless the pixels clearly say otherwise. Buildings that touch at a narrow "
            "neck are split, and small holes are filled. The polygons are valid and do not overlap."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from selection_parameters()
        yield explained(
            ground_size("MIN_AREA", tr("Smallest building in square metres")),
            tr("Smaller objects are taken for clutter."),
        )
        yield seed()
        yield layer_parameter(
            tr("Buildings"),
            Qgis.ProcessingSourceType.VectorPolygon,
            tr("Each has its area in square metres, and its number of corners."),
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        return count_output()

    def layer_style(self, name: str, layer: Layer) -> Style:
        return style_buildings
