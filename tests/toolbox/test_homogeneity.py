"""`homogeneity`."""

from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import kurtosis

from spectravox.algorithms.core.compression.homogeneity import Homogeneity
from support.scenes import box, read_rows

INDICES = ("sre", "lre", "gln", "rln", "rp")


def by_the_book(levels, angle):
    diagonals = range(-len(levels), levels.shape[1])
    lines = {
        0: levels,
        45: [levels[::-1].diagonal(k) for k in diagonals],
        90: levels.T,
        135: [levels.diagonal(k) for k in diagonals],
    }[angle]
    runs = [(level, len(list(run))) for line in lines for level, run in groupby(line) if level >= 0]
    greys, lengths = np.transpose(runs)
    sums = (lengths**-2.0, lengths**2, np.bincount(greys) ** 2, np.bincount(lengths) ** 2)
    return [*(each.sum() / len(runs) for each in sums), len(runs) / lengths.sum()]


def test_the_worked_example(study):
    image = study.raster(np.array([[1, 1, 2, 2], [1, 3, 3, 3], [2, 2, 2, 2]], np.uint8))
    rows = read_rows(study.run("homogeneity", INPUT=image)["TABLE"])
    assert [row["angle"] for row in rows] == [0, 45, 90, 135]
    assert [rows[0][key] for key in ("runs", *INDICES)] == pytest.approx(
        [5, 0.334722, 6.8, 1.8, 1.4, 5 / 12], abs=1e-6
    )


@given(st.integers(0, 10_000), st.integers(1, 9))
def test_strips_give_the_runs_and_kurtosis_of_the_whole(seed, strips):
    rng = np.random.default_rng(seed)
    levels, values = rng.integers(-1, 2, (9, 7)), 1e6 + rng.exponential(size=(9, 7))
    found = Homogeneity(7, 2)
    for part in zip(np.array_split(values, strips), np.array_split(levels, strips)):
        found.add(*part)
    assert found.kurtosis == pytest.approx(kurtosis(values[levels >= 0], fisher=False))
    for angle in (0, 45, 90, 135):
        assert found.indices(angle) == pytest.approx(by_the_book(levels, angle))


def test_zones_share_the_grey_levels_and_nodata_breaks_a_run(study):
    values = np.random.default_rng(0).integers(0, 9, (2, 90, 120)).astype(np.int16)
    values[1, :10, :10] = 5
    zones = study.vector(
        [(box(0, 0, 10, 10), "flat"), (box(20, 5, 30, 40), "rough"), (box(500, 0, 5, 5), "away")]
    )
    table = study.run("homogeneity", INPUT=study.raster(values, nodata=0), ZONES=zones, LEVELS=4)[
        "TABLE"
    ]
    rows = {(row["zone"], row["band"], row["angle"]): row for row in read_rows(table)}
    levels = np.where(values.all(axis=0), (values[1] - 1) // 2, -1)
    assert [rows["rough", 2, 45][key] for key in INDICES] == pytest.approx(
        by_the_book(levels[5:45, 20:50], 45)
    )
    assert rows["flat", 2, 0]["kurtosis"] is rows["away", 1, 0]["sre"] is None
