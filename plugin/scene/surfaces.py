"""Translucent meshes."""

from __future__ import annotations

import numpy as np
from vispy import gloo

from ..state.camera import Camera
from ..state.explorer import Picture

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
    float facing = dot(a_normal, sight);
    float rim = 1.0 - abs(facing);
    float lit = 0.5 + 0.5 * dot(a_normal, u_light);
    float gleam = 0.3 * pow(max(dot(a_normal, normalize(u_light + sight)), 0.0), 24.0);
    float alpha = mix(a_colour.a, min(1.0, 2.2 * a_colour.a), rim * rim);
    vec3 colour = a_colour.rgb * (0.62 + 0.5 * lit) + gleam;
    v_colour = vec4(min(colour, 1.0) * alpha, alpha);
    gl_Position = u_matrix * vec4(a_position, 1.0);
}
"""
_FRAGMENT = """
varying vec4 v_colour;
void main() { gl_FragColor = v_colour; }
"""
_OPACITY = 0.36


class Surfaces:
    """All meshes share one buffer, drawn from back to front, so crossing ones blend rightly."""

    def __init__(self) -> None:
        self._program = gloo.Program(_VERTEX, _FRAGMENT)
        self._order = gloo.IndexBuffer()
        self._faces = np.empty((0, 3), np.uint32)
        self._centres = np.empty((0, 3), np.float32)

    def show(self, picture: Picture | None) -> None:
        self._faces = self._faces[:0]
        if not picture or not picture.surfaces:
            return
        meshes = picture.surfaces.values()
        starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
        points = picture.space.grid.to_cube(np.concatenate([mesh.vertices for mesh in meshes]))
        faces = np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts)])
        colours = [(*np.array(entry.rgb) / 255, _OPACITY) for entry in picture.surfaces]
        self._program["a_position"] = points.astype(np.float32)
        self._program["a_normal"] = _vertex_normals(points, faces).astype(np.float32)
        self._program["a_colour"] = np.repeat(colours, np.diff(starts), axis=0).astype(np.float32)
        self._faces = faces.astype(np.uint32)
        self._centres = points[faces].mean(axis=1).astype(np.float32)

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
        self._order.set_data(
            self._faces.take(np.argsort(nearness.astype(np.int16), kind="stable"), 0)
        )
        self._program.draw("triangles", self._order)


def _vertex_normals(points: np.ndarray, faces: np.ndarray) -> np.ndarray:
    first, second, third = points[faces.T]
    face_normals = np.cross(second - first, third - first)
    sums = np.column_stack(
        [np.bincount(faces.ravel(), np.repeat(part, 3), len(points)) for part in face_normals.T]
    )
    return sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-30)
