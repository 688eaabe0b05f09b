"""The parameters that define a voxelized feature space: AXES and BINS."""

from __future__ import annotations

from collections.abc import Iterator

from ..core.featurespace.axes import AXES_KINDS
from ..core.i18n import tr
from ..core.limits import MAX_BINS, MIN_BINS
from ..raster.feature_space import DEFAULT_BINS
from .parameters import Parameter, choice, explained, integer


def space_parameters() -> Iterator[Parameter]:
    yield explained(
        choice("AXES", tr("Axes"), AXES_KINDS),
        tr(
            "bands: three bands as they are. pca: the scene's principal components. lda: the "
            "discriminant axes, which separate the classes best. auto: the bands if there are "
            "three, else lda with labels, else pca."
        ),
    )
    yield explained(
        integer("BINS", tr("Voxels along each axis"), DEFAULT_BINS, MIN_BINS, MAX_BINS),
        tr("More voxels show finer detail, and need more pixels to fill them."),
    )
