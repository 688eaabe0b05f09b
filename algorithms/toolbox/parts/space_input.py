"""The parameters that `voxelize` and `overlap` share: the axes, the voxels and the surfaces."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from qgis.core import QgsProcessingParameterString

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_BINS, MIN_BINS
from ...core.featurespace.axes import AXES_KINDS
from ...core.featurespace.overlap import ClassPair, Intersection
from ...core.featurespace.space import DEFAULT_BINS, FeatureSpace, SpaceOptions
from ...core.featurespace.surfaces import DEFAULT_SHARE
from ...raster.featurespace.feature_space import build_space
from ...raster.image.image import Image
from ...raster.labels.labels import Labels
from ...raster.survey import survey_scene
from ..arguments import Arguments
from ..parameters import Parameter, advanced, choice, explained, integer, real, seed

if TYPE_CHECKING:
    from ...reports.page import Report


def space_parameters() -> Iterator[Parameter]:
    yield explained(
        choice("AXES", tr("Axes"), AXES_KINDS),
        tr(
            "bands: three bands as they are. pca: the scene's principal components. lda: the "
            "discriminant axes, which separate the classes best. auto: the bands if there are "
            "three, else lda with labels, else pca."
        ),
    )
    yield advanced(
        QgsProcessingParameterString("AXIS_BANDS", tr("Bands on the axes"), optional=True),
        tr("For band axes in an image of more than three bands: their numbers, such as 3, 4, 5."),
    )
    yield explained(
        integer("BINS", tr("Voxels along each axis"), DEFAULT_BINS, MIN_BINS, MAX_BINS),
        tr("More voxels show finer detail, and need more pixels to fill them."),
    )
    yield advanced(
        real("SHARE", tr("Share of a class inside its surface"), DEFAULT_SHARE, 0.05, 0.99),
        tr("At 0.9, each surface encloses the densest 90% of its class's pixels."),
    )
    yield advanced(
        real("SMOOTHING", tr("Smoothing of the surfaces"), 1, 0, 3),
        tr("1 suits the number of pixels. Less shows more detail, and more noise."),
    )
    yield seed()


class SpaceInput:
    def __init__(self, arguments: Arguments) -> None:
        positions = tuple(number - 1 for number in arguments.band_numbers("AXIS_BANDS"))
        self._options = SpaceOptions(arguments.choice("AXES"), positions, arguments.integer("BINS"))
        self._seed, self._engine = arguments.integer("SEED"), arguments.engine
        self.share, self.smoothing = arguments.number("SHARE"), arguments.number("SMOOTHING")

    def build(
        self, image: Image, labels: Labels | None, feedback: Feedback
    ) -> tuple[Image, FeatureSpace]:
        """The space, and the image with the bands that it uses."""
        scene = survey_scene(image, self._engine, feedback, self._seed)
        return scene.image, build_space(scene, labels, self._options, self._engine, feedback)

    def report(
        self,
        image: Image,
        space: FeatureSpace,
        counts: np.ndarray,
        pairs: list[ClassPair],
        intersection: Intersection | None,
        feedback: Feedback,
    ) -> Report:
        from ...reports.feature_space import SpaceFindings, feature_space_report

        findings = SpaceFindings(space, counts, pairs, intersection, self.share, self.smoothing)
        return feature_space_report(image.name, findings, feedback)
