"""The parameters of methods, their settings and their models."""

from __future__ import annotations

from qgis.core import Qgis, QgsProcessingParameterFile

from ...common.i18n import tr
from ...core.classifiers import CLASSIFIERS
from ...core.features.pretrained.weights import offered_models
from ...workflows.parts.training import DESCRIBED
from ..parameters import (
    Methods,
    Parameter,
    Parameters,
    advanced,
    choice,
    explained,
    number,
    rows,
    seed,
    text,
)
from .label_inputs import label_parameters


def method_parameter(methods: Methods) -> Parameter:
    return explained(
        choice("METHOD", tr("Method")),
        " ".join(f"{name}: {kind.summary()}." for name, kind in methods.items()),
    )


def standardise_parameter() -> Parameter:
    return advanced(
        choice("STANDARDISE", tr("Standardise the bands")),
        tr(
            "For mindist, sam, knn, clustering and compression, which depend on the bands' units. "
            "auto: only when they are on very different scales, such as reflectance and elevation."
        ),
    )


def pretrained_parameters(help_text: str = "") -> Parameters:
    help_text = help_text or tr(
        "For auto on aerial and drone images: a vision model that has learned what things look "
        "like. Give facebook/dinov2-small, timm/resnet18.a1_in1k, another DINOv2 or ResNet on "
        "the Hugging Face Hub, or a folder. It is downloaded once, and your image stays here. "
        "The times in the list are without a GPU."
    )
    named = text("PRETRAINED", tr("Pretrained model"))
    hints = [f"{name}{DESCRIBED}{words}" for name, words in offered_models().items()]
    named.setMetadata({"widget_wrapper": {"value_hints": hints}})
    yield explained(named, help_text)
    folder = QgsProcessingParameterFile(
        "PRETRAINED_FOLDER",
        tr("Pretrained model from a folder"),
        Qgis.ProcessingFileParameterBehavior.Folder,
        optional=True,
    )
    yield advanced(
        folder, tr("In place of a download: a folder with config.json and model.safetensors.")
    )


def training_parameters() -> Parameters:
    yield from label_parameters()
    yield method_parameter(CLASSIFIERS)
    yield from pretrained_parameters()
    yield advanced(
        number("WINDOW", tr("Window")),
        tr(
            "An odd number of pixels. Above 1, the method also sees the mean and spread of each "
            "pixel's neighbours. The default is 3 for wps and wos, and 1 for the others. "
            "auto needs none."
        ),
    )
    yield advanced(
        number("SUBCLASSES", tr("Most subclasses in a class")),
        tr(
            "Models a lumpy class, such as crops or roofs, as up to this many Gaussians, which are "
            "merged in the map. auto, forest, svm and knn need none."
        ),
    )
    yield advanced(
        choice("PRIORS", tr("Prior probabilities")),
        tr(
            "equal: no class is favoured. proportional: by the number of labelled pixels. "
            "auto: estimated from the scene for the method auto, as the training pixels are for "
            "forest, svm and knn, and equal for the others."
        ),
    )
    yield advanced(
        rows("CLASS_PRIORS", tr("Prior of each class"), tr("Class"), tr("Weight")),
        tr(
            "Your own priors: a row for every class, with its name or code and its expected "
            "share of the scene. The weights need not sum to 1."
        ),
    )
    yield advanced(
        number("REJECT", tr("Rejection threshold")),
        tr(
            "Leaves pixels that are unlike every class Unclassified. 0.01 rejects those that are "
            "farther from their class than 99% of its own pixels should be. For forest, svm and "
            "knn it is the lowest probability that is accepted. 0 rejects none."
        ),
    )
    yield standardise_parameter()
    yield advanced(number("TREES", tr("forest: trees")), tr("More trees are steadier, and slower."))
    yield advanced(
        number("MIN_LEAF", tr("forest: fewest pixels in a leaf")),
        tr("Larger leaves are less misled by wrong labels."),
    )
    yield advanced(
        number("COST", tr("svm: cost C")),
        tr("Higher fits the training pixels more closely. 0 is automatic: usually 10."),
    )
    yield advanced(
        number("GAMMA", tr("svm: gamma")),
        tr("Higher gives more winding borders. 0 is automatic: usually 1 / bands."),
    )
    yield advanced(
        number("NEIGHBOURS", tr("knn: neighbours")), tr("How many training pixels vote.")
    )
    yield advanced(
        number("TOLERANCE", tr("wos: tolerance")),
        tr("Pixels more standard deviations than this from every class are Unclassified."),
    )
    yield advanced(
        number("SAMPLES_PER_CLASS", tr("Most training pixels per class")),
        tr("A class with more labelled pixels is trained on a random sample of this size."),
    )
    yield advanced(
        choice("VALIDATION", tr("Validation")),
        tr(
            "rois: cross-validation that holds out whole ROIs, or patches or blocks of a training "
            "raster. pixels: 200 random pixels of each class train and 200 others test, which is "
            "optimistic, because neighbouring pixels are near copies of each other."
        ),
    )
    yield advanced(
        number("FOLDS", tr("Validation rounds")),
        tr("Each round trains a model without a share of the ROIs, and tests it on those."),
    )
    yield seed()


def model_parameter(help_text: str) -> Parameter:
    kinds = tr("Spectravox models (*.svx)")
    return explained(QgsProcessingParameterFile("MODEL", tr("Model"), fileFilter=kinds), help_text)


def model_weight_parameters() -> Parameters:
    yield from pretrained_parameters(
        tr(
            "Only for a model that was trained with one, on another computer: its name, which "
            "downloads it, or its folder."
        )
    )
