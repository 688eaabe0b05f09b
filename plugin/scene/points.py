"""Round points, and thin lines."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from vispy import gloo
from vispy.color import Color

from .contents import PointSet, Surface

_VERTEX = """
uniform mat4 u_matrix;
uniform float u_pixel_ratio;
attribute vec3 a_position;
attribute vec4 a_colour;
attribute float a_size;
varying vec4 v_colour;
void main() {
    v_colour = vec4(a_colour.rgb * a_colour.a, a_colour.a);
    gl_PointSize = a_size * u_pixel_ratio;
    gl_Position = u_matrix * vec4(a_position, 1.0);
}
"""
FLAT_FRAGMENT = """
varying vec4 v_colour;
void main() { gl_FragColor = v_colour; }
"""
_FRAGMENTS = {
    "points": """
        #version 120
        varying vec4 v_colour;
        void main() {
            gl_FragColor = v_colour * (1.0 - smoothstep(0.4, 0.55, length(gl_PointCoord - 0.5)));
        }
    """,
    "lines": FLAT_FRAGMENT,
}


def vertex_colours(groups: Sequence[PointSet | Surface], sizes: Sequence[int]) -> np.ndarray:
    colours = np.empty((sum(sizes), 4), np.float32)
    for group, own in zip(groups, np.split(colours, np.cumsum(sizes)[:-1])):
        own[:, :3] = Color(group.colour).rgb if isinstance(group.colour, str) else group.colour
        own[:, 3] = group.opacity
    return colours


class PointLayer:
    def __init__(self, primitive: str) -> None:
        """`primitive` is "points" or "lines"."""
        self._primitive = primitive
        self._program = gloo.Program(_VERTEX, _FRAGMENTS[primitive])
        self._is_empty = True

    def show(self, groups: Sequence[PointSet]) -> None:
        sizes = [len(group.points) for group in groups]
        self._is_empty = not sum(sizes)
        if self._is_empty:
            return
        self._program["a_position"] = np.concatenate([g.points for g in groups], dtype=np.float32)
        self._program["a_colour"] = vertex_colours(groups, sizes)
        self._program["a_size"] = np.repeat(np.array([g.size for g in groups], np.float32), sizes)

    def draw(self, matrix: np.ndarray, pixel_ratio: float) -> None:
        if not self._is_empty:
            self._program["u_matrix"] = matrix.T
            self._program["u_pixel_ratio"] = pixel_ratio
            self._program.draw(self._primitive)
