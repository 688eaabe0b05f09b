"""The parts of a request that fit a model, map it, and tell what was found."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_FOLDS, MAX_NEIGHBOURS, MAX_SUBCLASSES, MAX_TREES, MAX_WINDOW
from ...core.assessment.findings import Fitted, MappedCover
from ...core.assessment.model_summaries import (
    reliance_summary,
    suspect_notes,
    untested_note,
    validation_summary,
)
from ...core.assessment.tables import (
    areas_table,
    counted_table,
    importance_table,
    matrix_table,
    signature_table,
)
from ...core.classifiers import CLASSIFIERS
from ...core.classifiers.method import Method
from ...core.classifiers.priors import PRIOR_RULES
from ...core.features.pretrained.weights import named_weights
from ...core.models.model import Model
from ...core.models.training_profile import TrainingProfile
from ...core.tables import Table
from ...raster.assessment.area_counts import Regions, measure_written
from ...raster.assessment.validation import DEFAULT_FOLDS, PROTOCOLS, ValidationOptions, validate
from ...raster.engine.engine import Engine
from ...raster.image.image import Image
from ...raster.labels.sampling import DEFAULT_SAMPLES_PER_CLASS
from ...raster.labels.scenes import Scene
from ...raster.models.mapping import MapTargets
from ...raster.models.training import TrainingOptions, TrainingSet, gather_training
from .fields import (
    Destination,
    File,
    Rows,
    choice,
    gdal_options,
    integer,
    real,
    rows,
    text,
    written,
)
from .inputs import LabelInput
from .outputs import Outputs
from .request import Result

Chosen = TypeVar("Chosen")
_MOST_WITH_CONTEXT = 60_000  # pixels of all classes, each with over a hundred features
DESCRIBED = " — "
_STANDARDISE_RULES = ("auto", "yes", "no")


@dataclass
class MethodInput:
    standardise: str = choice(_STANDARDISE_RULES)
    seed: int = integer(0, 0)

    def configured(self, kind: Callable[..., Chosen]) -> Chosen:
        """With those of the request's fields that are its settings."""
        settings = {name: getattr(self, name, None) for name in cast(Any, kind).setting_names()}
        return kind(**{name: value for name, value in settings.items() if value is not None})


@dataclass
class PretrainedInput:
    pretrained: File = text()
    pretrained_folder: File = text()

    @property
    def pretrained_name(self) -> str:
        """Without the description that follows it in the dialog's list."""
        if self.pretrained and self.pretrained_folder:
            raise UserError(tr("Of a pretrained model's name and a folder, give only one."))
        return str(self.pretrained_folder or self.pretrained).partition(DESCRIBED)[0].strip()


@dataclass
class TrainingInput(PretrainedInput, MethodInput, LabelInput):
    method: str = choice(CLASSIFIERS)
    window: int | None = integer(None, 1, MAX_WINDOW)
    subclasses: int = integer(1, 1, MAX_SUBCLASSES)
    priors: str = choice(PRIOR_RULES)
    class_priors: Rows = rows(2)
    reject: float = real(0, 0, 0.99)
    trees: int = integer(100, 1, MAX_TREES)
    min_leaf: int = integer(1, 1)
    cost: float = real(0, 0, 1e6)
    gamma: float = real(0, 0, 1e3)
    neighbours: int = integer(5, 1, MAX_NEIGHBOURS)
    tolerance: float = real(3, 0.1, 1e3)
    samples_per_class: int = integer(DEFAULT_SAMPLES_PER_CLASS, 1)
    validation: str = choice(PROTOCOLS)
    folds: int = integer(DEFAULT_FOLDS, 2, MAX_FOLDS)
    table: Destination | None = written("table")
    matrix: Destination | None = written("table")
    importance: Destination | None = written("table")

    @property
    def shows_validation(self) -> bool:
        is_logged = CLASSIFIERS[self.method].recipe.sees_scene
        return is_logged or self._has_report or bool(self.table or self.matrix or self.importance)

    @property
    def _has_report(self) -> bool:
        return bool(getattr(self, "report", ""))

    @property
    def chosen_method(self) -> Method:
        return self.configured(CLASSIFIERS[self.method])

    @property
    def idle_settings(self) -> set[str]:
        """Those of the other methods."""
        known = {name for method in CLASSIFIERS.values() for name in method.setting_names()}
        return known - {"seed", *CLASSIFIERS[self.method].setting_names()}

    def gather(self, scenes: Sequence[Scene], engine: Engine, feedback: Feedback) -> TrainingSet:
        """Samples the labels."""
        method, per_class = self.chosen_method, self.samples_per_class
        method.require_packages(fitting=True)
        if method.recipe.sees_scene:
            per_class = min(per_class, _MOST_WITH_CONTEXT // len(scenes[0].labels.classes))
            if self.window is not None:
                feedback.info(tr("This method finds its own context, so it needs no window."))
        elif self.pretrained_name:
            raise UserError(
                tr("A pretrained model needs the method auto: choose that, or clear the model.")
            )
        weights = named_weights(self.pretrained_name, feedback) if self.pretrained_name else None
        options = TrainingOptions(
            per_class, self.seed, self.priors, list(self.class_priors), self.subclasses, weights
        )
        return gather_training(scenes, options, engine, feedback)

    def fit(
        self, scenes: Sequence[Scene], engine: Engine, feedback: Feedback, validates: bool = False
    ) -> tuple[Fitted, list[Image]]:
        """Samples the labels, fits the classifier and tests it. The images have its bands."""
        method, training = self.chosen_method, self.gather(scenes, engine, feedback.part(0, 0.2))
        validates |= self.shows_validation
        model = training.fit(method, engine, feedback.part(0.2, 0.4 if validates else 1))
        model, validation = replace(model, legend=self.fixed_legend(feedback)), None
        if validates:
            with_importance = bool(self.importance) or (
                self._has_report and self.method == "forest"
            )
            protocol = ValidationOptions(self.validation, self.folds, with_importance)
            validation = validate(training, method, protocol, engine, feedback.part(0.4, 1))
            feedback.tell(validation_summary(validation))
            feedback.tell(reliance_summary(model, validation))
            for note in (*untested_note(validation), *suspect_notes(validation)):
                feedback.warn(note)
            model = replace(model, validation=validation.as_json())
        pixels = training.samples.pixels
        if any(getattr(self, name, None) for name in ("novelty", "model", "keeps_model")):
            groups = training.holdout(engine, feedback).groups
            profile = TrainingProfile.of(pixels.values, pixels.labels, groups, feedback)
            model = replace(model, training_profile=profile)
        images = [scene.image for scene in training.scenes]
        return Fitted(model, pixels.values, pixels.labels, validation), images


@dataclass
class MapOutput:
    output: File | None = written("raster", True)
    confidence: File | None = written("raster")
    probabilities: File | None = written("raster")
    scheduler: str = text()
    creation_options: str | Sequence[str] = gdal_options()


_BY_PIXEL = "INTERLEAVE=PIXEL"
MAPS = ("output", "confidence", "probabilities", "novelty")


def map_targets(outputs: Outputs) -> MapTargets:
    targets = MapTargets(outputs.rasters["output"], *map(outputs.rasters.get, MAPS[1:]))
    if (sure := targets.confidence) and sure.driver == "GTiff":
        # A pixel's three measures go together, so side by side they compress faster and smaller.
        return replace(targets, confidence=replace(sure, options=(_BY_PIXEL, *sure.options)))
    return targets


@dataclass(frozen=True, eq=False)
class ModelResult(Result):
    model: Model | None = None  # none for an empty image
    signatures: Table | None = None
    area_table: Table | None = None  # if it or the report was asked for
    # If the model was validated.
    cv_accuracy: float | None = None
    table: Table | None = None
    matrix: Table | None = None
    importance: Table | None = None


@dataclass
class ModelOutput:
    model: File | None = written("file")
    report: File | None = written("file")
    signatures: Destination | None = written("table")

    def findings(
        self, name: str, fitted: Fitted, cover: MappedCover | None, outputs: Outputs
    ) -> ModelResult:
        """Writes the report and the tables."""
        if self.report:
            from ...reports.models import model_report

            outputs.report(model_report(name, fitted, cover))
        model, validation = fitted.model, fitted.validation
        signatures = signature_table(model.classes, model.bands.needed, fitted.signatures)
        result = ModelResult(
            outputs.files, model, signatures, areas_table(*cover) if cover else None
        )
        if validation:
            result = replace(
                result,
                cv_accuracy=validation.matrix.overall,
                table=counted_table(validation.matrix),
                matrix=matrix_table(validation.matrix),
                importance=importance_table(model.bands.needed, validation.importance),
            )
        return outputs.tables(result)


@dataclass
class MappedModelOutput(ModelOutput, MapOutput):
    area_table: Destination | None = written("table")

    def cover(
        self, targets: MapTargets, regions: Regions, engine: Engine, feedback: Feedback
    ) -> MappedCover | None:
        """The areas of the map just written, if an output shows them."""
        if not (self.report or self.area_table):
            return None
        return measure_written(targets.classes, regions.area, engine, feedback.muted())
