"""Every method that the panel's preview may name, and every estimator that a model file may."""

from __future__ import annotations

from ..classifiers import CLASSIFIERS
from ..classifiers.base import Classifier
from ..classifiers.method import Method
from ..clusterers import CLUSTERERS
from ..clusterers.base import Clusterer

METHODS: dict[str, Method | type[Clusterer]] = {**CLASSIFIERS, **CLUSTERERS}
CLASSIFIER_TYPES: dict[str, type[Classifier]] = {
    **{name: type(method.classifier) for name, method in CLASSIFIERS.items()},
    **CLUSTERERS,
}
