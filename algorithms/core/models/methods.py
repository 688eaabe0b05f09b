"""Every method that a model file or the panel's preview may name."""

from __future__ import annotations

from ..classifiers import CLASSIFIERS
from ..classifiers.base import Classifier
from ..clusterers import CLUSTERERS

METHODS: dict[str, type[Classifier]] = {**CLASSIFIERS, **CLUSTERERS}
