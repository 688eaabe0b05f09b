"""`WINDOW`: each band's value, and its mean and standard deviation in the window."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .neighbourhood import WindowRecipe, Windows


@dataclass(eq=False)
class WindowMoments(WindowRecipe):
    name = "window_moments"

    def feature_count(self, bands: int) -> int:
        return 3 * bands

    def _describe(self, windows: Windows) -> np.ndarray:
        return np.vstack([windows.centre, *windows.moments()])
