"""The outputs that several algorithms have."""

from __future__ import annotations

from qgis.core import QgsProcessingParameterFeatureSink, QgsProcessingParameterFileDestination

from ...common.i18n import tr
from ..parameters import (
    Holds,
    Parameter,
    Parameters,
    advanced,
    choice,
    creation_options,
    explained,
    flag,
    raster_output,
    scheduler,
)


def class_map_output(title: str) -> Parameters:
    yield creation_options()
    yield explained(
        raster_output("OUTPUT", title),
        tr("The class of each pixel. Keep its .aux.xml file with it: that holds the class names."),
    )


def map_parameters(title: str = "") -> Parameters:
    yield scheduler()
    yield from class_map_output(title or tr("Class map"))
    yield explained(
        raster_output("CONFIDENCE", tr("Confidence")),
        tr(
            "Three bands from 0 to 1: the probability of the chosen class, the confusion index "
            "(the second probability over the first), and the entropy."
        ),
    )
    yield explained(
        raster_output("PROBABILITIES", tr("Class probabilities")),
        tr("One band for each class, in order of code. They sum to 1."),
    )


def novelty_parameter() -> Parameter:
    return explained(
        raster_output("NOVELTY", tr("Novelty")),
        tr(
            "How unlike the training pixels each pixel is, from 0 to 1. Above 0.5 the model is "
            "guessing: only about 5% of the pixels of held-out ROIs are so far. Add ROIs there."
        ),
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


def picture_parameters(usual: bool) -> Parameters:
    described = explained if usual else advanced
    yield described(
        raster_output("RGB", tr("Picture"), createByDefault=usual),
        tr("The first three components, stretched to red, green and blue."),
    )
    yield described(
        raster_output("ERROR", tr("Reconstruction error")),
        tr("Each pixel's root mean square error over the bands. Unusual pixels stand out."),
    )


def file_output(name: str, title: str, kinds: str, optional: bool = True) -> Parameter:
    """An optional one is skipped by default."""
    return QgsProcessingParameterFileDestination(name, title, kinds, None, optional, not optional)


def model_output(optional: bool) -> Parameter:
    return explained(
        file_output("MODEL", tr("Model"), tr("Spectravox models (*.svx)"), optional),
        tr("The trained model, to apply to other scenes. It is plain data, and safe to share."),
    )


def findings_parameters(supervised: bool, maps: bool) -> Parameters:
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


def layer_output(title: str, kind: Holds, optional: bool = False) -> Parameter:
    return QgsProcessingParameterFeatureSink("OUTPUT", title, kind, None, optional)


def nodes_parameter(help_text: str) -> Parameter:
    kind = Holds.VectorPoint
    sink = QgsProcessingParameterFeatureSink("NODES", tr("Nodes"), kind, None, True, False)
    return explained(sink, help_text)


def count_output() -> dict[str, str]:
    return {"FEATURE_COUNT": tr("Features found")}


def report_parameter() -> Parameter:
    return explained(
        file_output("REPORT", tr("Report"), tr("HTML files (*.html)")),
        tr("One self-contained page with a summary, pictures and the settings. Needs Matplotlib."),
    )


def table_parameter(
    name: str, title: str, help_text: str, optional: bool = False, usual: bool = False
) -> Parameter:
    """An optional table is under Advanced and skipped by default, unless it is `usual`."""
    usual = usual or not optional
    kind = Holds.Vector
    sink = QgsProcessingParameterFeatureSink(name, title, kind, None, optional, usual)
    return (explained if usual else advanced)(sink, help_text)
