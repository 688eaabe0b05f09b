"""spectravox:cluster"""

from __future__ import annotations

from ..common.i18n import tr
from ..core.clusterers import CLUSTERERS
from ..workflows.cluster import ClusterRequest
from .base import About, Algorithm
from .parameters import Parameters, explained, number, seed
from .parts.image_inputs import image_parameters
from .parts.method_inputs import method_parameter, standardise_parameter
from .parts.outputs import findings_parameters, map_parameters, model_output


class Cluster(Algorithm):
    request, group_id = ClusterRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Cluster an image"),
            tr("unsupervised,k-means,ISODATA,Kohonen,fuzzy,mixture"),
            tr(
                "Groups similar pixels, with no training data. Clusters are numbered from dark to "
                "bright, and have their own mean colours. “Label clusters” then names them. "
                "The methods are:"
            ),
            CLUSTERERS,
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only pixels inside these polygons are clustered."))
        yield method_parameter(CLUSTERERS)
        yield explained(
            number("CLUSTERS", tr("Clusters")),
            tr("Two or three for each class that you expect. For isodata it is a first guess."),
        )
        yield standardise_parameter()
        yield seed()
        yield from map_parameters()
        yield model_output(optional=True)
        yield from findings_parameters(supervised=False, maps=True)
