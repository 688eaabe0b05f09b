"""Supervised methods. A new one is a file here and a line in `CLASSIFIERS`."""

from __future__ import annotations

from ..features.context.recipe import Context
from ..features.weighted_median import WeightedMedian
from ..features.weighted_moments import WeightedMoments
from . import auto  # noqa: F401 - or QGIS leaves it behind on unloading, and a reload fails
from .auto.experts import WeightedExperts
from .forest import RandomForest
from .knn import NearestNeighbours
from .mahalanobis import Mahalanobis
from .maxlike import MaximumLikelihood
from .method import Method
from .mindist import MinimumDistance
from .sam import SpectralAngle
from .svm import SupportVectorMachine
from .wos import WeightedOrderStatistics
from .wps import WeightedPixelStatistics

_IN_MENU_ORDER = (
    Method(WeightedExperts(), Context()),
    Method(MaximumLikelihood()),
    Method(MinimumDistance()),
    Method(Mahalanobis()),
    Method(SpectralAngle()),
    Method(WeightedPixelStatistics(), WeightedMoments()),
    Method(WeightedOrderStatistics(), WeightedMedian()),
    Method(RandomForest()),
    Method(SupportVectorMachine()),
    Method(NearestNeighbours()),
)
CLASSIFIERS = {method.classifier.method: method for method in _IN_MENU_ORDER}
