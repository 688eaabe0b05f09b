"""Unsupervised methods. A new one is a file here and a line in `CLUSTERERS`."""

from __future__ import annotations

from .base import Clusterer
from .fuzzy import FuzzyCMeans
from .gmm import GaussianMixture
from .isodata import Isodata
from .kmeans import KMeans
from .som import SelfOrganizingMap

_IN_MENU_ORDER: tuple[type[Clusterer], ...] = (
    KMeans,
    Isodata,
    SelfOrganizingMap,
    FuzzyCMeans,
    GaussianMixture,
)
CLUSTERERS = {clusterer.method: clusterer for clusterer in _IN_MENU_ORDER}
