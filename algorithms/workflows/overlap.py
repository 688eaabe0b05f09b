"""From an image and its labels to the pairs of classes that overlap, and the pixels to blame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.advice.advice import Advice
from ..core.classes.legend import find_class
from ..core.featurespace.overlap import ClassPair, Intersection, rank_pairs
from ..core.featurespace.space import FeatureSpace
from ..core.models.model import Compression, Model
from ..core.tables import Table
from ..raster.assessment.diagnosis import diagnose
from ..raster.featurespace.feature_space import count_scene, on_axes_of
from ..raster.featurespace.overlap_map import write_overlap_map
from ..raster.image.image import Image
from ..raster.labels.labels import Labels
from ..raster.labels.scenes import Scene
from .parts.fields import Destination, File, flag, gdal_options, text, written
from .parts.outputs import staged
from .parts.request import Result
from .parts.space import SpaceInput
from .parts.training import TrainingInput

_COLUMNS = {"class_a": str, "class_b": str, "overlap": float, "jm": float, "td": float}
_ADVICE_COLUMNS = {"cause": str, "advice": str, "priority": int}
_LOGGED = 5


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
        (image, model), engine = self.open_scene(feedback), self.engine
        with staged(self, feedback, image) as outputs:
            labels = self.open_labels(image.grid, feedback)
            image, space = self.build_space(image, model, labels, feedback.part(0, 0.3))
            pairs = rank_pairs(space, feedback)
            pair = _worst_pair(
                pairs, space, [name for name in (self.class_a, self.class_b) if name]
            )
            own = on_axes_of(pair, space, image, labels, engine, feedback.muted())
            shared = Intersection.of(pair, own, self.share, self.smoothing)
            feedback.info(shared.describe())
            if target := outputs.rasters.get("output"):
                write_overlap_map(
                    image, labels, shared, self.whole_scene, target, engine, feedback.part(0.3, 0.6)
                )
            advice = self._advice(image, model, labels, pairs, feedback.part(0.6, 0.8))
            if self.report:
                from ..reports.feature_space import SpaceFindings, feature_space_report

                counts = count_scene(image, space.grid, engine, feedback.part(0.8, 0.9))
                findings = SpaceFindings(
                    space, counts, pairs, shared, self.share, self.smoothing, advice
                )
                outputs.report(feature_space_report(image.name, findings, feedback))
            return outputs.tables(OverlapResult(outputs.files, _table(pairs, advice)))

    def _advice(
        self,
        image: Image,
        model: Model | Compression | None,
        labels: Labels,
        pairs: Sequence[ClassPair],
        feedback: Feedback,
    ) -> list[Advice]:
        scene = Scene(replace(image, derived=None), labels)
        try:
            training = TrainingInput(seed=self.seed).gather([scene], self.engine, feedback.muted())
        except UserError as refusal:  # the overlaps are still worth having
            feedback.info(tr("There is no advice. {reason}").format(reason=refusal))
            return []
        uses_context = model is None or model.recipe.sees_scene
        advice = diagnose(training, pairs, uses_context, self.engine, feedback)
        for number, each in enumerate(advice[:_LOGGED], start=1):
            feedback.info(f"{number}. {each.sentence}")
        return advice


def _table(pairs: Sequence[ClassPair], advice: Sequence[Advice]) -> Table:
    cells = {
        frozenset((each.subject, each.other)): (each.cause, each.sentence, number)
        for number, each in enumerate(advice, start=1)
    }
    rows = [
        (*p.names, p.overlap, p.jm, p.td, *cells.get(frozenset((p.first, p.second)), [None] * 3))
        for p in pairs
    ]
    return Table(_COLUMNS | _ADVICE_COLUMNS, rows)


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
