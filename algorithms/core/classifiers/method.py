"""What `METHOD` chooses: a feature recipe, and a classifier of its features."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from ..features.base import Recipe
from ..features.window_moments import WindowMoments
from .base import Classifier


@dataclass(frozen=True)
class Method:
    """Both only hold settings. Training fits copies of them, so a method can be used again."""

    classifier: Classifier
    recipe: Recipe = field(default_factory=lambda: WindowMoments(window=1))

    def __call__(self, **settings: Any) -> Method:
        """The same method with these settings, each given to the part that has it."""
        of_recipe = {n: settings.pop(n) for n in self.recipe.setting_names() if n in settings}
        return Method(replace(self.classifier, **settings), replace(self.recipe, **of_recipe))

    def title(self) -> str:
        return self.classifier.title()

    def summary(self) -> str:
        return self.classifier.summary()

    def settings(self) -> dict[str, Any]:
        return self.classifier.settings() | self.recipe.settings()

    def setting_names(self) -> list[str]:
        return list(self.settings())

    def require_packages(self, fitting: bool) -> None:
        self.classifier.require_packages(fitting)

    @property
    def may_leave_unclassified(self) -> bool:
        return self.classifier.may_leave_unclassified

    def unfitted(self) -> tuple[Recipe, Classifier]:
        return replace(self.recipe).simplest(), replace(self.classifier)
