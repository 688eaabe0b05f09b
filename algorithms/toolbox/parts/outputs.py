"""The outputs that several algorithms have."""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    Qgis,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterRasterDestination,
)

from ...common.i18n import tr
from ..parameters import Parameter, advanced, choice, creation_options, explained, flag, scheduler


def class_map_output(title: str) -> Iterator[Parameter]:
    yield creation_options()
    yield explained(
        QgsProcessingParameterRasterDestination("OUTPUT", title),
        tr("The class of each pixel. Keep its .aux.xml file with it: that holds the class names."),
    )


def map_parameters(title: str = "") -> Iterator[Parameter]:
    yield scheduler()
    yield from class_map_output(title or tr("Class map"))
    yield explained(
        QgsProcessingParameterRasterDestination("CONFIDENCE", tr("Confidence"), None, True, False),
        tr(
            "Three bands from 0 to 1: the probability of the chosen class, the confusion index "
            "(the second probability over the first), and the entropy."
        ),
    )
    yield explained(
        QgsProcessingParameterRasterDestination(
            "PROBABILITIES", tr("Class probabilities"), None, True, False
        ),
        tr("One band for each class, in order of code. They sum to 1."),
    )


def empty_parameter() -> Parameter:
    return advanced(
        flag("ALLOW_EMPTY", tr("Allow an image with no valid pixel")),
        tr("A wholly clouded tile then gives an empty map, and does not stop a batch."),
    )


def storage_parameter() -> Parameter:
    return explained(
        choice("STORAGE", tr("Store components as")),
        tr(
            "float32 is exact, but may be larger than the image. uint16 loses next to nothing, and "
            "uint8 is smallest. Both have a scale and an offset, which QGIS applies."
        ),
    )


def picture_parameters(usual: bool) -> Iterator[Parameter]:
    for name, title, help_text in (
        ("RGB", tr("Picture"), tr("The first three components, stretched to red, green and blue.")),
        (
            "ERROR",
            tr("Reconstruction error"),
            tr("Each pixel's root mean square error over the bands. Unusual pixels stand out."),
        ),
    ):
        parameter = QgsProcessingParameterRasterDestination(
            name, title, None, True, usual and name == "RGB"
        )
        yield (explained if usual else advanced)(parameter, help_text)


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


def findings_parameters(supervised: bool, maps: bool) -> Iterator[Parameter]:
    yield report_parameter()
    validation = [
        ("TABLE", tr("Validation by class"), tr("The held-out accuracy of each class.")),
        ("MATRIX", tr("Validation matrix"), tr("A row for each map class and reference class.")),
        ("IMPORTANCE", tr("Band importance"), tr("The held-out accuracy that each band adds.")),
    ]
    for table in validation * supervised:
        yield table_parameter(*table, optional=True)
    yield table_parameter(
        "SIGNATURES", tr("Signatures"), tr("The mean and deviation of each class and band."), True
    )
    if maps:
        yield table_parameter("AREA_TABLE", tr("Areas"), tr("The area of each class."), True)


def validation_outputs() -> dict[str, str]:
    return {"CV_ACCURACY": tr("Cross-validated accuracy")}


def layer_parameter(title: str, kind: Qgis.ProcessingSourceType, help_text: str) -> Parameter:
    return explained(QgsProcessingParameterFeatureSink("OUTPUT", title, kind), help_text)


def nodes_parameter(help_text: str) -> Parameter:
    kind = Qgis.ProcessingSourceType.VectorPoint
    return explained(
        QgsProcessingParameterFeatureSink("NODES", tr("Nodes"), kind, None, True, False), help_text
    )


def count_output() -> dict[str, str]:
    return {"FEATURE_COUNT": tr("Features found")}


def report_parameter() -> Parameter:
    return explained(
        QgsProcessingParameterFileDestination(
            "REPORT", tr("Report"), tr("HTML files (*.html)"), None, True, False
        ),
        tr("One self-contained page with a summary, pictures and the settings. Needs Matplotlib."),
    )


def table_parameter(
    name: str, title: str, help_text: str, optional: bool = False, usual: bool = False
) -> Parameter:
    """An optional table is under Advanced and skipped by default, unless it is `usual`."""
    usual = usual or not optional
    kind = Qgis.ProcessingSourceType.Vector
    sink = QgsProcessingParameterFeatureSink(name, title, kind, None, optional, usual)
    return (explained if usual else advanced)(sink, help_text)
