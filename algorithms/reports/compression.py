"""The report of `compress`."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..common.i18n import tr
from ..core.assessment.map_frame import MapFrame
from ..core.bands import Band, colour_bands
from ..core.compression import Compressor
from ..core.compression.findings import Sizes, fidelity_table
from ..core.compression.storage import as_picture
from ..core.compression.trial import Trial
from .figures import TEXT, WIDTH, chart, name_bands
from .maps import draw_picture, draw_scale, scale_note
from .methods import compression_methods
from .page import Report, Section, Table, embedded

_OURS, _THEIRS = "#3a7dc9", "#9aa5b1"


def compression_report(
    scene_name: str,
    summary: Sequence[str],
    trial: Trial,
    bands: Sequence[Band],
    thumbnail: tuple[np.ndarray, np.ndarray, MapFrame],
    sizes: Sizes,
) -> Report:
    """`thumbnail` holds which cells are valid, their pixels, and how they lie."""
    shown = ", ".join(bands[index].title for index in colour_bands(bands))
    note = tr(
        "Above: {bands} as red, green and blue, as they were and as restored, with one stretch. "
        "Below: the first components as colours, and where the error is large (pale)."
    )
    sections = [
        Section(
            tr("Pictures"),
            f"{note.format(bands=shown)} {scale_note(thumbnail[2])}",
            embedded(_pictures(trial, bands, *thumbnail)),
        ),
        _band_section(trial, bands),
    ]
    details = [
        *([_loss_section(trial)] if len(trial.compressor.arrays["losses"]) else ()),
        _size_section(sizes),
    ]
    title = tr("Compression of {scene}").format(scene=scene_name)
    worst = int(np.argmin(np.nan_to_num(trial.fidelity.correlations, nan=1)))
    weakest = tr("The band that comes back worst is {band}, with a correlation of {value:.3f}.")
    summary = [
        *summary,
        weakest.format(band=bands[worst].title, value=trial.fidelity.correlations[worst]),
    ]
    return Report(title, summary, compression_methods(scene_name, trial), sections, details)


def _methods(trial: Trial) -> list[Compressor]:
    return list({each.method: each for each in (trial.compressor, trial.yardstick)}.values())


def _pictures(
    trial: Trial, bands: Sequence[Band], valid: np.ndarray, pixels: np.ndarray, frame: MapFrame
) -> Figure:
    methods, colours = _methods(trial), colour_bands(bands)
    stretch = np.quantile(trial.held_out[colours], (0.02, 0.98), axis=1).T
    side = WIDTH / (1 + len(methods))
    figure = Figure(
        (WIDTH, 2 * side * min(valid.shape[0] / valid.shape[1], 0.85) + 1), layout="constrained"
    )
    (original, *restored), (errors, *coded) = figure.subplots(2, 1 + len(methods))

    def show(view: Axes, title: str, values: np.ndarray) -> None:
        image = np.zeros((*valid.shape, 4), np.uint8)
        image[valid] = np.vstack([values[:3], np.full(values.shape[1], 255)]).T
        draw_picture(view, image, frame)
        view.set_title(title, **TEXT)

    show(original, tr("Original"), as_picture(pixels[colours], stretch))
    for method, above, below in zip(methods, restored, coded):
        components = method.transform(pixels)
        back = method.inverse_transform(components)
        show(
            above,
            tr("{method}, restored").format(method=method.title()),
            as_picture(back[colours], stretch),
        )
        show(below, method.title(), as_picture(components, method.arrays["stretch"]))
        if method is methods[0]:
            error = np.sqrt(np.square(back - pixels).mean(axis=0)) / (3 * trial.fidelity.rmse or 1)
            show(errors, tr("Error"), colormaps["magma"](error, bytes=True).T)
    draw_scale(errors, frame)
    return figure


def _band_section(trial: Trial, bands: Sequence[Band]) -> Section:
    figure, view = chart(2.8, tr("RMSE"))
    for method, fidelity, colour in zip(
        _methods(trial), (trial.fidelity, trial.pca_fidelity), (_OURS, _THEIRS)
    ):
        view.plot(
            fidelity.errors, color=colour, marker="o" * (len(bands) <= 16), label=method.title()
        )
    name_bands(view, bands)
    view.set_ylim(0, None)
    view.legend(frameon=False, fontsize=9)
    rows = [
        (title, f"{rmse:.4g}", f"{pca_rmse:.4g}", f"{correlation:.4f}", f"{pca_correlation:.4f}")
        for title, rmse, correlation, pca_rmse, pca_correlation in fidelity_table(trial, bands).rows
    ]
    headings = [
        tr("Band"),
        tr("RMSE"),
        tr("PCA's RMSE"),
        tr("Correlation"),
        tr("PCA's correlation"),
    ]
    note = tr("Each band against its reconstruction, on pixels that were kept out of training.")
    table = Table(headings, rows)
    if len(_methods(trial)) == 1:  # it is PCA itself
        table = Table([headings[0], *headings[1::2]], [(row[0], *row[1::2]) for row in rows])
    return Section(tr("Each band"), note, embedded(figure), table=table)


def _loss_section(trial: Trial) -> Section:
    figure, view = chart(2.8, tr("RMSE"))
    steps, training, checking = trial.compressor.arrays["losses"].T
    view.plot(steps, training, color=_THEIRS, label=tr("training pixels"))
    view.plot(steps, checking, color=_OURS, label=tr("other pixels"))
    view.set_xlabel(tr("Step"), **TEXT)
    view.legend(frameon=False, fontsize=9)
    note = tr(
        "Training on {count:,} pixels starts at the error of principal components. The network is "
        "kept as it was when it did best on other pixels."
    )
    return Section(tr("Loss"), note.format(count=trial.trained_on), embedded(figure))


def _size_section(sizes: Sizes) -> Section:
    titles = (
        tr("Input files"),
        tr("Bands in use, uncompressed"),
        tr("Components"),
        tr("Model, uncompressed"),
    )
    rows = [(title, f"{size:,}") for title, size in zip(titles, sizes) if size]
    return Section(tr("Bytes"), table=Table([tr("What"), tr("Bytes")], rows))
