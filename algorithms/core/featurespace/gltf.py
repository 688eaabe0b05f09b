"""Class isosurfaces as binary glTF."""

from __future__ import annotations

import numpy as np

from ...common.feedback import Feedback
from .density import smooth
from .space import FeatureSpace
from .surfaces import isosurface

_OPACITY = 0.6


def encode_glb(space: FeatureSpace, share: float, smoothing: float, feedback: Feedback) -> bytes:
    """Vertices keep the axes' units. Each node's transform fits them into a cube of side 1."""
    import trimesh
    from trimesh.visual.material import PBRMaterial

    grid, histograms = space.grid, space.histograms
    scene = trimesh.Scene(metadata={"axes": list(grid.axes.names)})
    for index, (land_class, histogram) in feedback.each(enumerate(histograms.items())):
        feedback.progress(index / len(histograms))
        mesh = isosurface(smooth(histogram, grid, smoothing).relative(share), grid)
        material = PBRMaterial(
            name=land_class.name,
            baseColorFactor=[*_linear(land_class.rgb), _OPACITY],
            metallicFactor=0.0,
            roughnessFactor=0.6,
            alphaMode="BLEND",
            doubleSided=True,
        )
        geometry = trimesh.Trimesh(
            mesh.vertices,
            mesh.faces,
            visual=trimesh.visual.TextureVisuals(material=material),
            metadata={"code": land_class.code, "colour": land_class.colour},
            process=False,
        )
        scene.add_geometry(
            geometry,
            f"{land_class.code} {land_class.name}",
            land_class.name,
            transform=grid.cube_matrix,
        )
    return bytes(trimesh.exchange.gltf.export_glb(scene, include_normals=True))


def _linear(rgb: tuple[int, int, int]) -> np.ndarray:
    """glTF colours are linear light, not sRGB."""
    channels = np.array(rgb) / 255
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
