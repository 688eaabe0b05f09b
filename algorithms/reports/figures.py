"""Charts of areas and signatures."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patheffects import Normal, Stroke
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from ..common.i18n import tr
from ..core.assessment.estimates import Estimate
from ..core.bands import Band
from ..core.classes.legend import LandClass

WIDTH = 8  # inches; on A4 its text is then 8 points high
TEXT = {"parse_math": False, "fontsize": 9}  # a "$" in a name is no formula
INK = "#1f2933"
_LONGEST_LABEL = 44
_BANDS_NAMED = 16


def areas_figure(
    classes: Sequence[LandClass],
    counted: Sequence[float],
    unit: str,
    estimates: Sequence[Estimate] = (),
) -> Figure:
    """Bars of the counted areas, or of the estimates with their intervals."""
    figure, view = chart(0.7 + 0.23 * len(classes) + 0.3 * bool(estimates))
    places = np.arange(len(classes))
    lengths = [entry.value for entry in estimates] or counted
    view.barh(places, lengths, 0.7, color=[c.colour for c in classes], edgecolor="#9aa5b1", lw=0.5)
    if estimates:
        *_, low, high = np.array(estimates).T
        halo = [Stroke(linewidth=2.6, foreground="white"), Normal()]  # for the bars of dark classes
        view.hlines(places, low, high, INK, lw=1.2, path_effects=halo, label=tr("95% interval"))
        view.vlines([*low, *high], *np.tile(places, 2) + np.array([[-0.17], [0.17]]), INK, lw=1.2)
        style = {"marker": "D", "facecolor": "white", "edgecolor": INK, "s": 22, "zorder": 4}
        view.scatter(counted, places, label=tr("counted on the map"), clip_on=False, **style)
        figure.legend(loc="outside upper right", ncols=3, frameon=False, fontsize=9)
    view.set_yticks(places, [_drawable(c.name, str(c.code)) for c in classes], **TEXT)
    view.set(ylim=(len(classes) - 0.4, -0.6), xlim=(0, None))
    view.xaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
    view.locator_params("x", nbins=6)
    view.set_xlabel(unit, **TEXT)
    return figure


def signatures_figure(
    classes: Sequence[LandClass], bands: Sequence[Band], signatures: np.ndarray
) -> Figure:
    figure, view = chart(3.2, tr("Value"))
    is_index = np.array([bool(band.formula) for band in bands])
    parts = [(view, np.flatnonzero(~is_index))]
    if is_index.any():  # beside digital numbers they would lie flat
        parts.append((view.twinx(), np.flatnonzero(is_index)))
        parts[1][0].set_ylabel(tr("Index"), **TEXT)
        parts[1][0].spines["top"].set_visible(False)
    outline = Stroke(linewidth=2.2, foreground="#00000050")  # or a white class could not be seen
    for (axes, places), (entry, signature) in product(parts, zip(classes, signatures)):
        mean, deviation = signature[:, places]
        axes.fill_between(
            places, mean - deviation, mean + deviation, color=entry.colour, alpha=0.13, lw=0
        )
        axes.plot(
            places,
            mean,
            color=entry.colour,
            marker="o" if len(bands) <= _BANDS_NAMED or axes is not view else "",
            ms=4,
            path_effects=[outline, Normal()],
        )
    name_bands(view, bands)
    return figure


def importance_figure(bands: Sequence[Band], importance: np.ndarray) -> Figure:
    figure, view = chart(2.6, tr("Accuracy lost"))
    view.bar(np.arange(len(bands)), importance, 0.7, color="#3a7dc9")
    name_bands(view, bands)
    view.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def chart(height: float, quantity: str = "") -> tuple[Figure, Axes]:
    figure = Figure((WIDTH, height), layout="constrained")
    view = figure.add_subplot()
    view.spines[["top", "right"]].set_visible(False)
    view.tick_params(labelsize=9)
    view.set_ylabel(quantity, **TEXT)
    return figure, view


def name_bands(view: Axes, bands: Sequence[Band]) -> None:
    shown = range(0, len(bands), -(-len(bands) // _BANDS_NAMED))
    labels = [_drawable(bands[index].title, str(bands[index].position + 1)) for index in shown]
    slant = {"rotation": 30, "ha": "right"} if max(map(len, labels)) * len(labels) > 80 else {}
    view.set_xticks(shown, labels, **TEXT, **slant)


def _drawable(name: str, number: str) -> str:
    """The number stands in for a name in a script that Matplotlib's font lacks."""
    known = font_manager.get_font(font_manager.findfont("DejaVu Sans")).get_charmap()
    if any(ord(letter) not in known for letter in name):
        return number
    half = _LONGEST_LABEL // 2  # both ends, because the names of changes start alike
    return name if len(name) <= _LONGEST_LABEL else f"{name[:half]}…{name[-half:]}"
