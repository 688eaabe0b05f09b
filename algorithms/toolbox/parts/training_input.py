"""The parameters that `classify` and `train` share: labels, the method and its settings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingParameterMatrix,
    QgsProcessingParameterNumber,
)

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_FOLDS, MAX_SUBCLASSES, MAX_WINDOW
from ...core.assessment.findings import Fitted
from ...core.assessment.summaries import untested_note, validation_summary
from ...core.classes.coding import ClassCoding, choose_coding
from ...core.classifiers import CLASSIFIERS
from ...core.classifiers.priors import PRIOR_RULES
from ...core.models.settings import RANGES
from ...raster.assessment.validation import DEFAULT_FOLDS, PROTOCOLS, ValidationOptions, validate
from ...raster.image.image import Image
from ...raster.labels.sampling import DEFAULT_SAMPLES_PER_CLASS
from ...raster.labels.scenes import Scene
from ...raster.models.training import TrainingOptions, gather_training
from ..arguments import Arguments
from ..parameters import Parameter, advanced, choice, explained, integer, real, seed
from .label_input import label_parameters, required_labels
from .method_input import chosen_estimator, method_parameter, standardise_parameter


def training_parameters() -> Iterator[Parameter]:
    yield from label_parameters()
    yield method_parameter(CLASSIFIERS)
    yield explained(
        QgsProcessingParameterNumber(
            "WINDOW", tr("Window"), optional=True, minValue=1, maxValue=MAX_WINDOW
        ),
        tr(
            "An odd number of pixels. Above 1, the method also sees the mean and spread of each "
            "pixel's neighbours. The default is 3 for wps and wos, and 1 for the others."
        ),
    )
    yield advanced(
        integer("SUBCLASSES", tr("Most subclasses in a class"), 1, 1, MAX_SUBCLASSES),
        tr(
            "Models a lumpy class, such as crops or roofs, as up to this many Gaussians, which are "
            "merged in the map. forest, svm and knn need none."
        ),
    )
    yield advanced(
        choice("PRIORS", tr("Prior probabilities"), PRIOR_RULES),
        tr(
            "equal: no class is favoured. proportional: by the number of labelled pixels. "
            "auto: as the training pixels are for forest, svm and knn, and equal for the others."
        ),
    )
    yield advanced(
        QgsProcessingParameterMatrix(
            "CLASS_PRIORS",
            tr("Prior of each class"),
            headers=[tr("Class"), tr("Weight")],
            optional=True,
        ),
        tr(
            "Your own priors: a row for every class, with its name or code and its expected "
            "share of the scene. The weights need not sum to 1."
        ),
    )
    yield advanced(
        real("REJECT", tr("Rejection threshold"), 0, *RANGES["reject"]),
        tr(
            "Leaves pixels that are unlike every class Unclassified. 0.01 rejects those that are "
            "farther from their class than 99% of its own pixels should be. For forest, svm and "
            "knn it is the lowest probability that is accepted. 0 rejects none."
        ),
    )
    yield standardise_parameter()
    for parameter, help_text in (
        (
            integer("TREES", tr("forest: trees"), 100, *RANGES["trees"]),
            tr("More trees are steadier, and slower."),
        ),
        (
            integer("MIN_LEAF", tr("forest: fewest pixels in a leaf"), 1, *RANGES["min_leaf"]),
            tr("Larger leaves are less misled by wrong labels."),
        ),
        (
            real("COST", tr("svm: cost C"), 0, *RANGES["cost"]),
            tr("Higher fits the training pixels more closely. 0 is automatic: usually 10."),
        ),
        (
            real("GAMMA", tr("svm: gamma"), 0, *RANGES["gamma"]),
            tr("Higher gives more winding borders. 0 is automatic: usually 1 / bands."),
        ),
        (
            integer("NEIGHBOURS", tr("knn: neighbours"), 5, *RANGES["neighbours"]),
            tr("How many training pixels vote."),
        ),
        (
            real("TOLERANCE", tr("wos: tolerance"), 3, *RANGES["tolerance"]),
            tr("Pixels more standard deviations than this from every class are Unclassified."),
        ),
    ):
        yield advanced(parameter, help_text)
    yield advanced(
        integer(
            "SAMPLES_PER_CLASS", tr("Most training pixels per class"), DEFAULT_SAMPLES_PER_CLASS, 1
        ),
        tr("A class with more labelled pixels is trained on a random sample of this size."),
    )
    yield advanced(
        choice("VALIDATION", tr("Validation"), PROTOCOLS),
        tr(
            "rois: cross-validation that holds out whole ROIs, or patches or blocks of a training "
            "raster. pixels: 200 random pixels of each class train and 200 others test, which is "
            "optimistic, because neighbouring pixels are near copies of each other."
        ),
    )
    yield advanced(
        integer("FOLDS", tr("Validation rounds"), DEFAULT_FOLDS, 2, MAX_FOLDS),
        tr("Each round trains a model without a share of the ROIs, and tests it on those."),
    )
    yield seed()


def validation_outputs() -> Iterator[QgsProcessingOutputNumber]:
    yield QgsProcessingOutputNumber("CV_ACCURACY", tr("Cross-validated accuracy"))


class TrainingInput:
    def __init__(self, arguments: Arguments, validates: bool, with_importance: bool) -> None:
        self._validates = validates
        self._validation = ValidationOptions(
            arguments.choice("VALIDATION"), arguments.integer("FOLDS"), with_importance
        )
        self._labels = required_labels(arguments)
        self._engine = arguments.engine
        self._estimator = chosen_estimator(arguments, CLASSIFIERS)
        self._options = TrainingOptions(
            arguments.integer("SAMPLES_PER_CLASS"),
            arguments.integer("SEED"),
            arguments.choice("PRIORS"),
            arguments.rows("CLASS_PRIORS", 2),
            arguments.integer("SUBCLASSES"),
        )

    def coding_when_empty(self, image: Image, feedback: Feedback) -> ClassCoding:
        classes = self._labels.legend(feedback) or self._labels.open(image.grid, feedback).classes
        return choose_coding(classes, self._estimator.may_leave_unclassified)

    def train(self, image: Image, feedback: Feedback, others: Sequence[Scene] = ()) -> Fitted:
        """Sets `images`, which have the model's bands."""
        estimator, engine = self._estimator, self._engine
        estimator.require_packages(fitting=True)
        legend = self._labels.legend(feedback)
        first = Scene(
            image, self._labels.open(image.grid, feedback.muted() if others else feedback)
        )
        training = gather_training([first, *others], self._options, engine, feedback.part(0, 0.2))
        self.images = [scene.image for scene in training.scenes]
        model = training.fit(estimator, engine, feedback.part(0.2, 0.4 if self._validates else 1))
        validation = None
        if self._validates:
            validation = validate(
                training, estimator, self._validation, engine, feedback.part(0.4, 1)
            )
            feedback.tell(validation_summary(validation))
            for note in untested_note(validation):
                feedback.warn(note)
            model = replace(model, validation=validation.as_json())
        pixels = training.samples.pixels
        return Fitted(replace(model, legend=legend), pixels.values, pixels.labels, validation)
