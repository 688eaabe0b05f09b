"""From an image and its ROIs to how suspect each one's class is."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..common.feedback import Feedback
from ..core.assessment.audit import Verdict
from ..core.assessment.summaries import audit_summary
from ..core.tables import Layer
from ..raster.assessment.audit import audit_rois
from ..raster.labels.roi_layers import RoiLayer
from ..raster.vectors.layer import VectorLayer
from .parts.fields import Destination, File, Vector, as_vector, integer, source, text, written
from .parts.inputs import ImageInput
from .parts.outputs import staged
from .parts.request import Result

_COLUMNS = {"pixels": int, "suspicion": float, "looks_like": str}


@dataclass(frozen=True, eq=False)
class AuditResult(Result):
    output: Layer
    suspect_count: int


@dataclass
class AuditRoisRequest(ImageInput):
    """Finds ROIs that may have the wrong class. Each is judged by the others alone."""

    training: Vector | None = source(as_vector, True)
    field: str = text()
    seed: int = integer(0, 0)
    output: Destination | None = written("layer")
    report: File | None = written("file")

    def run(self, feedback: Feedback) -> AuditResult:
        layer = as_vector(self.training)
        rois, (image, _) = RoiLayer(layer, self.field), self.open_image(feedback)
        with staged(self, feedback, image) as outputs:
            verdicts = audit_rois(
                image, rois.open(image.grid, feedback), self.seed, self.engine, feedback
            )
            feedback.tell(audit_summary(verdicts))
            ids = [number for _, number in rois.origins]
            if self.report:
                from ..reports.models import audit_report

                outputs.report(audit_report(layer.name, verdicts, ids))
            copy = _with_verdicts(layer, {ids[each.roi]: each for each in verdicts}, feedback)
            suspects = sum(verdict.is_suspect for verdict in verdicts)
            return outputs.tables(AuditResult(outputs.files, copy, suspects))


def _with_verdicts(
    layer: VectorLayer, verdicts: Mapping[int, Verdict], feedback: Feedback
) -> Layer:
    """An earlier audit's fields are replaced."""
    kept = {name: kind for name, kind in layer.fields.items() if name.casefold() not in _COLUMNS}
    features = []
    for number, wkb, values in feedback.each(layer.features(list(map(layer.index, kept)))):
        verdict = verdicts.get(number)
        # As the class field has it, so that it can be copied there.
        likeness = verdict.looks_like.label if verdict and verdict.looks_like else None
        added = (verdict.pixels, verdict.suspicion, likeness) if verdict else (0, None, None)
        features.append((wkb, [*values, *added]))
    copy = Layer({**kept, **_COLUMNS}, features, layer.geometry_type, layer.crs)
    copy.sizes = {name: size for name, size in layer.sizes.items() if name in kept}
    return copy
