"""Translucent meshes."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from vispy import gloo

from ..state.space.camera import Camera
from .contents import Surface
from .points import FLAT_FRAGMENT, vertex_colours

# Like a soap bubble, a surface is clearest face on and densest at its rim. That outlines each
# class and still shows what lies inside it.
_VERTEX = """
uniform mat4 u_matrix;
uniform vec3 u_eye;
uniform vec3 u_light;
attribute vec3 a_position;
attribute vec3 a_normal;
attribute vec4 a_colour;
varying vec4 v_colour;
void main() {
    vec3 sight = normalize(u_eye - a_position);
    float rim = 1.0 - abs(dot(a_normal, sight));
    float lit = 0.5 + 0.5 * dot(a_normal, u_light);
    float gleam = 0.3 * pow(max(dot(a_normal, normalize(u_light + sight)), 0.0), 24.0);
    float alpha = mix(a_colour.a, min(1.0, 2.2 * a_colour.a), rim * rim);
    vec3 colour = a_colour.rgb * (0.62 + 0.5 * lit) + gleam;
    v_colour = vec4(min(colour, 1.0) * alpha, alpha);
    gl_Position = u_matrix * vec4(a_position, 1.0);
}
"""


class Surfaces:
    """All meshes share one buffer, drawn from back to front, so crossing ones blend rightly."""

    def __init__(self) -> None:
        self._program = gloo.Program(_VERTEX, FLAT_FRAGMENT)
        self._order = gloo.IndexBuffer()
        self._faces = np.empty((0, 3), np.uint32)
        self._centres = np.empty((0, 3), np.float32)

    def show(self, surfaces: Sequence[Surface]) -> None:
        self._faces = self._faces[:0]
        meshes = [surface.mesh for surface in surfaces]
        sizes = [len(mesh.points) for mesh in meshes]
        if not sum(sizes):
            return
        self._program["a_position"] = np.concatenate([mesh.points for mesh in meshes])
        self._program["a_normal"] = np.concatenate([mesh.normals for mesh in meshes])
        self._program["a_colour"] = vertex_colours(surfaces, sizes)
        starts = np.cumsum([0, *sizes], dtype=np.uint32)
        self._faces = np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts)])
        self._centres = np.concatenate([mesh.centres for mesh in meshes])

    def draw(self, camera: Camera, matrix: np.ndarray) -> None:
        if not len(self._faces):
            return
        right, up, towards = camera.rotation
        light = -0.4 * right + 0.7 * up + 0.6 * towards
        self._program["u_matrix"] = matrix.T
        self._program["u_eye"] = camera.eye
        self._program["u_light"] = light / np.linalg.norm(light)
        # 16-bit keys are sorted by radix, in linear time.
        nearness = np.einsum("na,a->n", self._centres, (towards * 16000).astype(np.float32))
        order = np.argsort(nearness.astype(np.int16), kind="stable")
        self._order.set_data(self._faces.take(order, axis=0))
        self._program.draw("triangles", self._order)
