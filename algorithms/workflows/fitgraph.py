"""From selected pixels to the templates that fit them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.tables import Layer
from ..raster.objects.selected import SelectedPixels
from ..raster.vectors.drawings import read_drawings
from ..raster.vectors.geometries import MULTILINE, POINT, multiline, point
from .parts.fields import Destination, Vector, as_vector, choices, integer, real, source, written
from .parts.objects import ObjectsRequest

_TEMPLATES = ("line", "corner", "tee", "fork", "cross", "ring")
_COLUMNS = {"object": int, "template": str, "score": float, "area_id": int}


@dataclass
class FitGraphRequest(ObjectsRequest):
    """Fits templates to each search area or connected object, and keeps the best."""

    templates: str | Sequence[str] = choices(_TEMPLATES)
    custom_template: Vector | None = source(as_vector)
    areas: Vector | None = source(as_vector)
    min_score: float = real(0.5, 0, 1)
    seed: int = integer(0, 0)
    nodes: Destination | None = written("layer")

    @staticmethod
    def title() -> str:
        return tr("Recognise shapes")

    def find(self, selected: SelectedPixels, crs: str, feedback: Feedback) -> Sequence[Layer]:
        from ..core.objects.song.paths import chains
        from ..core.objects.song.templates import built_in, drawn
        from ..raster.objects.cells import Cells
        from ..raster.objects.recognition import Search

        own = (
            read_drawings(as_vector(self.custom_template), feedback) if self.custom_template else []
        )
        templates = [*(drawn(*each) for each in own), *map(built_in, self.templates or _TEMPLATES)]
        search = Search(
            Cells.native(selected), templates, self.min_score, self.seed, self.engine, feedback
        )
        if self.areas:
            areas = list(as_vector(self.areas).read(crs, (), feedback))
            found = search.in_areas([area.wkb for area in areas])
            matches: list[tuple[int | None, Any]] = [(areas[n].id, match) for n, match in found]
        else:
            matches = [(None, match) for match in search.in_objects()]
        shapes, nodes = [], []
        for number, (area, (template, score, graph)) in enumerate(matches, start=1):
            shapes.append(
                (multiline(list(chains(graph).lines())), (number, template, round(score, 3), area))
            )
            nodes += [
                (point(p), (number, degree)) for p, degree in zip(graph.points, graph.degrees)
            ]
        return Layer(_COLUMNS, shapes, MULTILINE, crs), Layer(
            {"object": int, "degree": int}, nodes, POINT, crs
        )
