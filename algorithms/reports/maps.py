"""Maps, in their true shape, with a scale bar and north. Their legends are in the HTML."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D, offset_copy

from ..common.i18n import tr
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.estimates import NOT_REACHED, UNCLEAR
from ..core.assessment.findings import ReferencePoints
from ..core.assessment.map_frame import MapFrame
from ..core.classes.legend import LandClass
from .figures import INK, TEXT, WIDTH

_TALLEST = 6.4  # inches; on A4 the map then shares a page with a table
_MARGIN, _BELOW = 0.05, 0.6  # inches
_GREY = "#9aa5b1"


def class_map_figure(area_counts: AreaCounts, classes: Sequence[LandClass]) -> Figure:
    return _class_map(area_counts, classes)[0]


def errors_figure(
    area_counts: AreaCounts, classes: Sequence[LandClass], points: ReferencePoints
) -> Figure:
    figure, view = _class_map(area_counts, classes, strength=0.3, above=0.35)
    true, places = points.reference, _to_page(area_counts.frame).transform(points.pixels + 0.5)
    wrong = (true >= 0) & (true != points.mapped)
    size = float(np.clip(12_000 / max(wrong.sum(), 1), 8, 42))  # many must not hide each other
    kinds = [
        (tr("wrong: {count:,}"), wrong, "o", size),
        (tr("right: {count:,}"), true == points.mapped, ".", size / 4),
        (tr("cannot tell: {count:,}"), true == UNCLEAR, "^", size * 0.8),
        (tr("not reached: {count:,}"), true == NOT_REACHED, "s", size / 3),
    ]
    keys = []
    for order, (label, chosen, marker, area) in enumerate(kinds):
        fill = {"o": _GREY, ".": INK}.get(marker, "white")
        fills = [classes[index].colour for index in true[wrong]] if chosen is wrong else fill
        if chosen.any():
            style = {"edgecolors": INK, "linewidths": 0.7, "zorder": 9 - order, "clip_on": False}
            view.scatter(*places[chosen].T, area, fills, marker=marker, **style)
            text = label.format(count=chosen.sum())
            keys.append(Line2D([], [], ls="", marker=marker, mfc=fill, mec=INK, label=text))
    figure.legend(handles=keys, loc="upper left", ncols=4, frameon=False, fontsize=9)
    return figure


def scale_note(frame: MapFrame) -> str:
    if not frame.in_metres:
        return tr("Without georeferencing, there is no scale and no north.")
    return "" if frame.is_even else tr("Scale and direction hold only at the middle of the map.")


def draw_picture(
    view: Axes, colours: np.ndarray, frame: MapFrame, shown: np.ndarray | None = None
) -> None:
    """`colours` is (rows, columns, RGBA). The view is cut to the cells that are `shown`."""
    height, width = colours.shape[:2]
    cells = Affine2D().scale(frame.step).translate(*frame.corner) + _to_page(frame)
    placed = cells + view.transData
    # Hatching shows through wherever the picture is transparent.
    hatching = {"hatch": "////", "fc": "white", "ec": _GREY, "lw": 0, "zorder": -1}
    view.add_artist(Rectangle((0, 0), width, height, transform=placed, **hatching))
    view.imshow(colours, extent=(0, width, height, 0), interpolation="nearest", transform=placed)
    spans = [(0, width), (0, height)]
    if shown is None or shown.all():
        outline = {"fill": False, "ec": _GREY, "lw": 0.8, "clip_on": False}
        view.add_artist(Rectangle((0, 0), width, height, transform=placed, **outline))
    elif shown.any():
        spans = [(n[0], n[-1] + 1) for n in (np.flatnonzero(shown.any(axis=a)) for a in (0, 1))]
    x, y = cells.transform(list(product(*spans))).T
    view.set(xlim=(x.min(), x.max()), ylim=(y.min(), y.max()), aspect="equal")
    view.set_axis_off()


def draw_scale(view: Axes, frame: MapFrame) -> None:
    """Under a view from `draw_picture`: the bar on the left, and north on the right."""
    if not frame.in_metres:
        return
    left, right = view.get_xlim()
    power = 10 ** math.floor(math.log10((right - left) / 3))
    length = max(n * power for n in (1, 2, 5, 0.5) if n * power <= (right - left) / 3)
    under = offset_copy(view.get_xaxis_transform(), view.figure, y=-12, units="points")
    ends = [left, left + length]
    view.plot(ends, [0, 0], "|-", color=INK, lw=2, ms=8, transform=under, clip_on=False)
    text = f"{length / 1000:,g} km" if length >= 1000 else f"{length:g} m"
    below = {"textcoords": "offset points", "va": "top", "annotation_clip": False, **TEXT}
    view.annotate(text, (left, 0), (0, -7), under, **below)
    if frame.has_north:
        north = Affine2D().rotate(_turn(frame)).transform([0, 1])
        middle = offset_copy(view.transAxes, view.figure, -24, -18, "points")
        tip = offset_copy(middle, view.figure, *11 * north, units="points")
        arrow = {"arrowstyle": "-|>", "color": INK, "lw": 1.5, "shrinkA": 0, "shrinkB": 0}
        view.annotate("", (1, 0), -22 * north, tip, arrowprops=arrow, **below)
        view.annotate(tr("N"), (1, 0), (11, 4), middle, weight="bold", **below)


def _class_map(
    area_counts: AreaCounts, classes: Sequence[LandClass], strength: float = 1, above: float = 0
) -> tuple[Figure, Axes]:
    """A lower `strength` pales the colours. So many inches are left free `above` the map."""
    palette = np.array([*((*entry.rgb, 255) for entry in classes), (255, 255, 255, 0)], float)
    palette[:, :3] = 255 - strength * (255 - palette[:, :3])
    colours = palette.round().astype(np.uint8)[area_counts.thumbnail]
    colours[~area_counts.inside] = 255
    figure = Figure()
    view = figure.add_subplot()
    draw_picture(view, colours, area_counts.frame, area_counts.inside)
    (left, right), (bottom, top) = view.get_xlim(), view.get_ylim()
    # A thin strip would leave no room between the scale bar and north.
    view.set(xlim=(left, max(right, left + (top - bottom) / 3)), anchor="SW")
    draw_scale(view, area_counts.frame)
    width = WIDTH - 2 * _MARGIN
    height = min(width * view.get_data_ratio(), _TALLEST)
    below = _BELOW if area_counts.frame.in_metres else _MARGIN
    whole = below + height + above + _MARGIN
    figure.set_size_inches(WIDTH, whole)
    view.set_position((_MARGIN / WIDTH, below / whole, width / WIDTH, height / whole))
    return figure, view


def _turn(frame: MapFrame) -> float:
    """The least rotation from north up that lines the pixels up with the page, in radians."""
    angle = math.atan2(frame.axes[1, 0], frame.axes[0, 0])
    return round(angle / (math.pi / 2)) * math.pi / 2 - angle


def _to_page(frame: MapFrame) -> Affine2D:
    """From the raster's columns and rows to metres across and up the page."""
    return Affine2D.from_values(*frame.axes.T.ravel(), 0, 0).rotate(_turn(frame))
