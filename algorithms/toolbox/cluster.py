"""spectravox:cluster"""

from __future__ import annotations

from collections.abc import Iterator

from ..common.i18n import tr
from ..common.limits import MAX_CLUSTERS
from ..core.clusterers import CLUSTERERS
from ..core.clusterers.base import DEFAULT_CLUSTERS
from ..raster.models.training import find_clusters
from .arguments import Arguments
from .base import Algorithm, Job
from .parameters import Parameter, explained, integer, seed
from .parts.image_input import image_parameters
from .parts.map_output import fit_and_map, map_parameters
from .parts.method_input import (
    chosen_estimator,
    method_help,
    method_parameter,
    standardise_parameter,
)
from .parts.model_file import model_output
from .parts.model_findings import ModelFindings, findings_parameters


class Cluster(Algorithm):
    def displayName(self) -> str:
        return tr("Cluster an image")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("unsupervised,k-means,ISODATA,Kohonen,fuzzy,mixture").split(",")

    def shortHelpString(self) -> str:
        introduction = tr(
            "Groups similar pixels, with no training data. Clusters are numbered from dark to "
            "bright, and have their own mean colours. “Label clusters” then names them. "
            "The methods are:"
        )
        return introduction + method_help(CLUSTERERS)

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only pixels inside these polygons are clustered."))
        yield method_parameter(CLUSTERERS)
        yield explained(
            integer("CLUSTERS", tr("Clusters"), DEFAULT_CLUSTERS, 2, MAX_CLUSTERS),
            tr("Two or three for each class that you expect. For isodata it is a first guess."),
        )
        yield standardise_parameter()
        yield seed()
        yield from map_parameters()
        yield model_output(optional=True)
        yield from findings_parameters(supervised=False, maps=True)

    def plan(self, arguments: Arguments) -> Job:
        clusterer = chosen_estimator(arguments, CLUSTERERS)
        sample_seed, engine = arguments.integer("SEED"), arguments.engine
        return fit_and_map(
            arguments,
            ModelFindings(arguments),
            lambda image, feedback: find_clusters(image, clusterer, sample_seed, engine, feedback),
        )
