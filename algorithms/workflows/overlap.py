"""From an image and its labels to the pairs of classes that overlap, and the pixels to blame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.legend import find_class
from ..core.featurespace.overlap import ClassPair, Intersection, rank_pairs
from ..core.featurespace.space import FeatureSpace
from ..core.tables import Table
from ..raster.featurespace.feature_space import count_scene
from ..raster.featurespace.overlap_map import write_overlap_map
from .parts.fields import Destination, File, flag, gdal_options, text, written
from .parts.inputs import SpaceInput
from .parts.outputs import staged
from .parts.request import Result

_COLUMNS = {"class_a": str, "class_b": str, "overlap": float, "jm": float, "td": float}


@dataclass(frozen=True, eq=False)
class OverlapResult(Result):
    table: Table


@dataclass
class OverlapRequest(SpaceInput):
    """Ranks all pairs of classes by how much they overlap, and maps one pair's shared pixels."""

    class_a: str = text()
    class_b: str = text()
    whole_scene: bool = flag(False)
    table: Destination | None = written("table")
    output: File | None = written("raster")
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> OverlapResult:
        image, engine = self.open_image(feedback)[0], self.engine
        with staged(self, feedback, image) as outputs:
            labels = self.open_labels(image.grid, feedback)
            image, space = self.build_space(image, labels, feedback.part(0, 0.3))
            pairs = rank_pairs(space, feedback)
            pair = _worst_pair(
                pairs, space, [name for name in (self.class_a, self.class_b) if name]
            )
            shared = Intersection.of(pair, space, self.share, self.smoothing)
            feedback.info(shared.describe(space))
            if target := outputs.rasters.get("output"):
                write_overlap_map(
                    image, labels, shared, self.whole_scene, target, engine, feedback.part(0.3, 0.6)
                )
            if self.report:
                from ..reports.feature_space import SpaceFindings, feature_space_report

                counts = count_scene(image, space.grid, engine, feedback.part(0.6, 0.9))
                findings = SpaceFindings(space, counts, pairs, shared, self.share, self.smoothing)
                outputs.report(feature_space_report(image.name, findings, feedback))
            table = Table(_COLUMNS, [(*p.names, p.overlap, p.jm, p.td) for p in pairs])
            return outputs.tables(OverlapResult(outputs.files, table))


def _worst_pair(pairs: Sequence[ClassPair], space: FeatureSpace, named: Sequence[str]) -> ClassPair:
    """Of those that have every named class."""
    if not pairs:
        raise UserError(
            tr("Overlaps need at least two classes with valid pixels: check the class field.")
        )
    wanted = {find_class(list(space.histograms), name) for name in named}
    if len(wanted) < len(named):
        raise UserError(tr("Both classes to map are the same: choose two different ones."))
    return next(pair for pair in pairs if wanted <= {pair.first, pair.second})
