"""From found lines or polygons, and reference ones, to how well they agree."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.feedback import Feedback
from ..common.formatting import percent
from ..common.i18n import tr
from ..common.packages import require
from ..core.tables import Layer
from .parts.fields import Destination, Vector, as_vector, real, source, written
from .parts.outputs import staged
from .parts.request import Request, Result

_COLUMNS = {"layer": str, "matched": int, "iou": float}


@dataclass(frozen=True, eq=False)
class ComparisonResult(Result):
    output: Layer
    completeness: float
    correctness: float
    quality: float
    mean_iou: float


@dataclass
class CompareObjectsRequest(Request):
    """Scores lines by length within a tolerance, and polygons one by one."""

    input: Vector | None = source(as_vector, True)
    reference: Vector | None = source(as_vector, True)
    tolerance: float = real(2, 0)
    output: Destination | None = written("layer")

    def run(self, feedback: Feedback) -> ComparisonResult:
        require(tr("Comparing objects"), "scipy")
        from ..raster.vectors.comparison import compare

        layers = as_vector(self.input), as_vector(self.reference)
        crs = layers[0].crs or layers[1].crs
        with staged(self, feedback) as outputs:
            found = compare(
                [each.geometries(crs, feedback) for each in layers], crs, self.tolerance, feedback
            )
            message = tr("Completeness {0}, correctness {1}, quality {2}.")
            feedback.info(message.format(*map(percent, found.scores)))
            parts = Layer(_COLUMNS, found.parts, found.geometry_type, crs)
            return outputs.tables(
                ComparisonResult(outputs.files, parts, *found.scores, found.mean_iou)
            )
