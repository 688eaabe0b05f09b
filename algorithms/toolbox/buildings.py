"""spectravox:buildings"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import Qgis

from ..bridge.object_styles import style_buildings
from ..bridge.styles import Style
from ..common.i18n import tr
from ..core.tables import Layer
from ..workflows.buildings import BuildingsRequest
from .base import About, Algorithm
from .parameters import Parameter, explained, ground_size, seed
from .parts.image_inputs import selection_parameters
from .parts.outputs import count_output, layer_parameter


class Buildings(Algorithm):
    request, group_id = BuildingsRequest, "objects"

    def about(self) -> About:
        return About(
            tr("Extract buildings"),
            tr("footprint,outline,regularize,vectorize,polygonize,SONG"),
            tr(
                "Turns building pixels into outlines with as many corners as each shape needs. "
                "Walls are squared unless the pixels clearly say otherwise. Buildings that touch "
                "at a narrow neck are split, and small holes are filled. The polygons are valid "
                "and do not overlap."
            ),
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

    def numbers(self) -> dict[str, str]:
        return count_output()

    def layer_style(self, name: str, layer: Layer) -> Style:
        return style_buildings
