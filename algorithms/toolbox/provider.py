"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..bridge.resources import icon
from ..workflows.parts.outputs import RASTER_ENDINGS, RASTER_FORMATS
from .accuracy import Accuracy
from .apply import Apply
from .areas import Areas
from .auditrois import AuditRois
from .buildings import Buildings
from .change import Change
from .classify import Classify
from .cluster import Cluster
from .compareobjects import CompareObjects
from .composite import Composite
from .compress import Compress
from .detectchange import DetectChange
from .editmap import EditMap
from .examples import example_models
from .fitgraph import FitGraph
from .homogeneity import Homogeneity
from .installpackages import InstallPackages
from .labelclusters import LabelClusters
from .majority import Majority
from .openproduct import OpenProduct
from .overlap import Overlap
from .polygonize import Polygonize
from .reconstruct import Reconstruct
from .roads import Roads
from .sample import Sample
from .train import Train
from .voxelize import Voxelize

ALGORITHMS = (
    OpenProduct,
    Composite,
    Classify,
    Train,
    Apply,
    Cluster,
    LabelClusters,
    Majority,
    EditMap,
    Voxelize,
    Overlap,
    AuditRois,
    Areas,
    DetectChange,
    Change,
    Sample,
    Accuracy,
    Polygonize,
    Compress,
    Reconstruct,
    Homogeneity,
    Roads,
    Buildings,
    FitGraph,
    CompareObjects,
    InstallPackages,
)


class SpectravoxProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "spectravox"

    def name(self) -> str:
        return "Spectravox"

    def icon(self) -> QIcon:
        return icon("featurespace")

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return list(RASTER_ENDINGS)

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """QGIS 4 asks this, and no longer the above."""
        return list(RASTER_FORMATS)

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        # A model looks its steps up in the registry, which has them only after the first loading.
        if QgsApplication.processingRegistry().providerById(self.id()) is self:
            for model in example_models():
                self.addAlgorithm(model)

    def register(self) -> None:
        QgsApplication.processingRegistry().addProvider(self)
        self.refreshAlgorithms()
