"""Supervised methods. A new one is a file here and a line in `CLASSIFIERS`."""

from __future__ import annotations

from .base import Classifier
from .forest import RandomForest
from .knn import NearestNeighbours
from .mahalanobis import Mahalanobis
from .maxlike import MaximumLikelihood
from .mindist import MinimumDistance
from .sam import SpectralAngle
from .svm import SupportVectorMachine
from .wos import WeightedOrderStatistics
from .wps import WeightedPixelStatistics

_IN_MENU_ORDER: tuple[type[Classifier], ...] = (
    MaximumLikelihood,
    MinimumDistance,
    Mahalanobis,
    SpectralAngle,
    WeightedPixelStatistics,
    WeightedOrderStatistics,
    RandomForest,
    SupportVectorMachine,
    NearestNeighbours,
)
CLASSIFIERS = {classifier.method: classifier for classifier in _IN_MENU_ORDER}
