"""The parameters that `classify` and `train` share: labels, the method and its settings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from qgis.core import QgsProcessingParameterFileDestination, QgsProcessingParameterMatrix

from ..core.classifiers import CLASSIFIERS
from ..core.feedback import Feedback
from ..core.i18n import tr
from ..core.model import Model
from ..core.priors import PRIOR_RULES
from ..raster.image import Image
from ..raster.sampling import DEFAULT_SAMPLES_PER_CLASS
from ..raster.training import TrainingOptions, train
from .arguments import Arguments
from .label_input import label_parameters, required_labels
from .parameters import Parameter, advanced, choice, explained, integer, real, seed


def method_help() -> str:
    items = (
        f"<li><b>{method}</b> ({classifier.title()}): {classifier.summary()}</li>"
        for method, classifier in CLASSIFIERS.items()
    )
    return f"<ul>{''.join(items)}</ul>"


def training_parameters() -> Iterator[Parameter]:
    yield from label_parameters()
    yield explained(
        choice("METHOD", tr("Method"), CLASSIFIERS),
        " ".join(
            f"{method}: {classifier.summary()}." for method, classifier in CLASSIFIERS.items()
        ),
    )
    yield advanced(
        choice("PRIORS", tr("Prior probabilities"), PRIOR_RULES),
        tr(
            "equal: no class is favoured. proportional: by the number of labelled pixels, which "
            "suits labels that are a random sample of the scene."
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
        real("REJECT", tr("Rejection threshold"), 0, 0, 0.99),
        tr(
            "Leaves pixels that are unlike every class Unclassified. 0.01 rejects those that are "
            "farther from their class than 99% of its own pixels should be. 0 rejects none."
        ),
    )
    yield advanced(
        choice("STANDARDISE", tr("Standardise the bands"), ("auto", "yes", "no")),
        tr(
            "For mindist and sam, which depend on the bands' units. auto: only when the bands are "
            "on very different scales, such as reflectance and elevation."
        ),
    )
    yield advanced(
        integer(
            "SAMPLES_PER_CLASS", tr("Most training pixels per class"), DEFAULT_SAMPLES_PER_CLASS, 1
        ),
        tr("A class with more labelled pixels is trained on a random sample of this size."),
    )
    yield seed()


def model_output(optional: bool) -> Parameter:
    return explained(
        QgsProcessingParameterFileDestination(
            "MODEL",
            tr("Model"),
            tr("Spectravox models (*.svx)"),
            optional=optional,
            createByDefault=not optional,
        ),
        tr("The trained model, to apply to other scenes. It is plain data, and safe to share."),
    )


class TrainingInput:
    def __init__(self, arguments: Arguments) -> None:
        self._labels = required_labels(arguments)
        self._engine = arguments.engine
        classifier = CLASSIFIERS[arguments.choice("METHOD")]
        settings: dict[str, Any] = {
            "reject": arguments.number("REJECT"),
            "standardise": arguments.choice("STANDARDISE"),
        }
        self._estimator = classifier(
            **{name: settings[name] for name in classifier.setting_names()}
        )
        self._options = TrainingOptions(
            arguments.integer("SAMPLES_PER_CLASS"),
            arguments.integer("SEED"),
            arguments.choice("PRIORS"),
            arguments.pairs("CLASS_PRIORS"),
        )

    def train(self, image: Image, feedback: Feedback) -> Model:
        labels = self._labels.open(image.grid, feedback)
        return train(image, labels, self._estimator, self._options, self._engine, feedback)
