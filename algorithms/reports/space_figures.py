"""Pictures of the feature space. Class names stay in the HTML, where any script can be shown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.colors import LightSource, to_rgb
from matplotlib.figure import Figure
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from ..common.packages import is_available
from ..core.classes.legend import LandClass
from ..core.featurespace.density import Box, Density
from ..core.featurespace.ranges import range_around_classes, value_step
from ..core.featurespace.space import FeatureSpace
from ..core.featurespace.surfaces import isosurface
from ..core.featurespace.voxels import PLANES, VoxelGrid
from .figures import TEXT, WIDTH

MAX_HISTOGRAMS = 12
_POINTS = 1500


def solids_figure(space: FeatureSpace, bodies: Sequence[tuple[str, float, Box]]) -> Figure:
    """Two views of `bodies`, with colour and opacity. Points stand in where there are none."""
    grid = space.grid
    triangles, colours = [np.empty((0, 3, 3))], [np.empty((0, 4))]
    for colour, opacity, body in bodies if is_available("skimage") else ():
        mesh = isosurface(body, grid)
        first, second, third = grid.to_cube(mesh.vertices)[mesh.faces.T]
        normals = np.cross(second - first, third - first)
        lit = np.abs(normals @ LightSource(300, 50).direction) / (
            np.linalg.norm(normals, axis=1) + 1e-30
        )
        triangles.append(mesh.vertices[mesh.faces])
        colours.append(
            np.column_stack(
                [np.outer(0.65 + 0.35 * lit, to_rgb(colour)), np.full(len(lit), opacity)]
            )
        )

    figure = Figure((WIDTH, 4.4))
    figure.subplots_adjust(0, 0.04, 0.96, 1, 0.08)
    for number, azimuth in enumerate((-55, 35), start=1):
        view = figure.add_subplot(1, 2, number, projection="3d", elev=22, azim=azimuth)
        if len(triangles) > 1:
            faces = np.concatenate(triangles)
            view.add_collection3d(
                Poly3DCollection(
                    faces, facecolors=np.concatenate(colours), linewidths=0, antialiaseds=False
                )
            )
        else:
            clouds = {c.colour: p for c, p in space.class_pixels().items()} or {
                "#52606d": space.scene_pixels
            }
            for colour, pixels in clouds.items():
                points = grid.axes.project(pixels[:, :: pixels.shape[1] // _POINTS + 1])
                view.scatter(
                    *points[:, np.abs(grid.to_cube(points.T)).max(axis=1) <= 0.5], s=2, c=colour
                )
        view.set_box_aspect((1, 1, 1), zoom=0.88)
        view.set(xlim=grid.extent[0], ylim=grid.extent[1], zlim=grid.extent[2])
        for axis, title in zip((view.xaxis, view.yaxis, view.zaxis), grid.axes.titles):
            axis.set_label_text(title, **TEXT)
        view.locator_params(nbins=5)
        view.tick_params(labelsize=8)
    return figure


def planes_figure(
    grid: VoxelGrid, counts: np.ndarray, densities: Mapping[LandClass, Density], share: float
) -> Figure:
    figure = Figure((WIDTH, 3.3), layout="constrained")
    for view, (x, y, along) in zip(figure.subplots(1, 3), PLANES):
        edges = [grid.origin[axis] + grid.size[axis] * np.array([0, grid.bins]) for axis in (x, y)]
        shade = np.log1p(counts.sum(axis=along)).T
        view.imshow(
            shade,
            "Greys",
            origin="lower",
            extent=np.ravel(edges),
            aspect="auto",
            vmin=0,
            vmax=1.6 * shade.max(),
        )
        for entry, density in densities.items():
            outline = density.seen_along(along).relative(share)
            places = [
                grid.origin[axis] + grid.size[axis] * (start + 0.5 + np.arange(length))
                for axis, start, length in zip((x, y), outline.corner, outline.values.shape)
            ]
            view.contour(*places, outline.values.T, [1], colors=entry.colour, linewidths=1.6)
        view.set(xlim=grid.extent[x], ylim=grid.extent[y])
        view.set_xlabel(grid.axes.titles[x], **TEXT)
        view.set_ylabel(grid.axes.titles[y], **TEXT)
        view.tick_params(labelsize=8)
    return figure


def histograms_figure(space: FeatureSpace) -> Figure:
    """Up to MAX_HISTOGRAMS bands, evenly spread. Each curve is scaled to its own peak."""
    shown = np.unique(np.linspace(0, len(space.bands) - 1, MAX_HISTOGRAMS).round().astype(int))
    rows, classes = -(-len(shown) // 3), space.class_pixels()
    figure = Figure((WIDTH, 1.9 * rows), layout="constrained")
    for number, band in enumerate(shown, start=1):
        scene = space.scene_pixels[band]
        edges = _bin_edges(scene, [pixels[band] for pixels in classes.values()])
        view = figure.add_subplot(rows, 3, number)
        view.stairs(_to_peak(scene, edges), edges, fill=True, color="#d5dbe1")
        for entry, pixels in classes.items():
            view.plot(
                (edges[1:] + edges[:-1]) / 2,
                _to_peak(pixels[band], edges),
                color=entry.colour,
                lw=1.2,
            )
        view.set_title(space.bands[band].title, **TEXT)
        view.set(yticks=[], ylim=(0, 1.05), xlim=edges[[0, -1]])
        view.spines[["left", "top", "right"]].set_visible(False)
        view.tick_params(labelsize=8)
    return figure


def _bin_edges(scene: np.ndarray, classes: list[np.ndarray]) -> np.ndarray:
    low, high = range_around_classes(scene, classes)
    width = (high - low) / 40 or 1.0
    if step := value_step(scene):
        width = step * np.ceil(width / step)
        low = scene[0] + step * (np.floor((low - scene[0]) / step) - 0.5)
    return low + width * np.arange(int((high - low) / width) + 2)


def _to_peak(values: np.ndarray, edges: np.ndarray) -> np.ndarray:
    counts = np.histogram(values, edges)[0]
    counts = np.convolve(counts, [1, 2, 1])[1:-1]  # a small class is all spikes otherwise
    return counts / max(counts.max(), 1)
