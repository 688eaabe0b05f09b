"""The parameters of the feature space."""

from __future__ import annotations

from ...common.i18n import tr
from ..parameters import Parameters, advanced, choice, explained, number, seed, text
from .method_inputs import model_parameter, model_weight_parameters


def space_parameters() -> Parameters:
    yield explained(
        choice("AXES", tr("Axes")),
        tr(
            "bands: three bands as they are. pca: the scene's principal components. lda: the "
            "discriminant axes, which separate the classes best. model: the same, in the features "
            "that a saved model sees, with their context. auto: the bands if there are three, "
            "else lda with labels, else pca. With auto and model, each pair of classes is "
            "measured on the axes that best part it."
        ),
    )
    model = model_parameter(
        tr("For model axes: a file saved by training, classifying or compressing.")
    )
    for parameter in (model, *model_weight_parameters()):
        yield advanced(parameter, parameter.help())
    yield advanced(
        text("AXIS_BANDS", tr("Bands on the axes")),
        tr("For band axes in an image of more than three bands: their numbers, such as 3, 4, 5."),
    )
    yield advanced(
        number("BINS", tr("Voxels along each axis")),
        tr("More voxels show finer detail, and need more pixels to fill them."),
    )
    yield advanced(
        number("SHARE", tr("Share of a class inside its surface")),
        tr("At 0.9, each surface encloses the densest 90% of its class's pixels."),
    )
    yield advanced(
        number("SMOOTHING", tr("Smoothing of the surfaces")),
        tr("1 suits the number of pixels. Less shows more detail, and more noise."),
    )
    yield seed()
