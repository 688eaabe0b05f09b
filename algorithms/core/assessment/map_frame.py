"""How a small picture of a raster lies on the ground, for its scale bar and north arrow."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np


class MapFrame(NamedTuple):
    corner: tuple[int, int]  # the raster's column and row in the picture's first cell
    step: int  # pixels along a cell's side
    axes: np.ndarray  # (2, 2): from columns and rows to east and north, in the picture's middle
    in_metres: bool = False
    has_north: bool = False
    is_even: bool = True  # whether the axes hold all over the picture
