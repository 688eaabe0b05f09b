"""What `compress` tells: in plain language, and as tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...common.formatting import percent
from ...common.i18n import tr
from ..arithmetic import ratio
from ..bands import Band
from ..tables import Table
from .trial import Fidelity, Trial


class Sizes(NamedTuple):
    """In bytes."""

    files: int  # of the input; 0 if they are not on a disk
    raw: int  # of the bands in use, uncompressed
    components: int
    model: int


def compression_summary(trial: Trial, stored: Fidelity, sizes: Sizes) -> Iterator[str]:
    compressor, ours, theirs = trial.compressor, trial.fidelity, trial.pca_fidelity
    yield tr(
        "{method}: {bands} bands in {count} components. On {pixels:,} pixels that were kept out of "
        "training, the bands come back with a root mean square error of {rmse:.4g}, and a mean "
        "correlation of {correlation:.4f}."
    ).format(
        method=compressor.title(),
        bands=len(ours.errors),
        count=compressor.components,
        pixels=trial.held_out.shape[1],
        rmse=ours.rmse,
        correlation=np.mean(ours.correlations),
    )
    if compressor.method != trial.yardstick.method:
        yield tr(
            "That error is {share} of the {rmse:.4g} of principal components, whose correlation is "
            "{correlation:.4f}."
        ).format(
            share=percent(float(ratio(ours.rmse, theirs.rmse))),
            rmse=theirs.rmse,
            correlation=np.mean(theirs.correlations),
        )
    if stored.rmse > 1.005 * ours.rmse:
        yield tr("Storing the components as integers raises the error to {rmse:.4g}.").format(
            rmse=stored.rmse
        )
    yield tr("The components take {after:,} bytes, and the uncompressed bands {before:,}.").format(
        after=sizes.components, before=sizes.raw
    )
    if sizes.components > sizes.files > 0:
        yield tr(
            "That is more than the input file. For a smaller one, store the components as uint8."
        )


def fidelity_table(trial: Trial, bands: Sequence[Band]) -> Table:
    columns = dict.fromkeys(("rmse", "correlation", "pca_rmse", "pca_correlation"), float)
    titles = (band.stored_name for band in bands)
    return Table({"band": str, **columns}, list(zip(titles, *trial.fidelity, *trial.pca_fidelity)))
