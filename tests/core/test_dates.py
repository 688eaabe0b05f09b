"""Dates in names, periods, and composites of arrays."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from spectravox.algorithms.core.dates.composites import median, medoid
from spectravox.algorithms.core.dates.gaps import fill_gaps
from spectravox.algorithms.core.dates.names import moment_in, moments_in, without_date
from spectravox.algorithms.core.dates.periods import split_into_periods
from spectravox.algorithms.core.dates.timeline import timeline_of


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("LC08_L2SP_008059_20191201_20200825_02_T1_SR_B4", "2019-12-01"),
        ("LT50440342008075GLC00_B3", "2008-03-15"),
        ("S2B_MSIL2A_20220413T150759_N0400_R025_T33XWJ_20220414T082126", "2022-04-13"),
        ("T33XWJ_20220413T150759_B02_10m", "2022-04-13"),
        ("HLS.S30.T17SLU.2020117T160901.v2.0.B04", "2020-04-26"),
        ("MOD13Q1.A2020061.h12v10.061.2020334033412", "2020-03-01"),
        ("20210705_153012_0f4e_3B_AnalyticMS", "2021-07-05"),
        ("2021_07_05_NDVI", "2021-07-05"),
        ("12_20210705", "2021-07-05"),
        ("NDVI 2015-07-11T10:00:08", "2015-07-11"),
        ("X2015.07.11", "2015-07-11"),
        ("field 2015-7-1", "2015-07-01"),
        ("vuelo 25.03.2020", "2020-03-25"),
        ("03-25-2020", "2020-03-25"),
        ("5 March 2020", "2020-03-05"),
        ("ndvi_2020_03", "2020-03"),
        ("Mar2020", "2020-03"),
        ("20200305T100031_20200305T100455_T33UVP", "2020-03-05"),
        ("Mar 5 2020", "2020-03-05"),
        ("abril_2020", "2020-04"),
        ("03_2020", "2020-03"),
        ("202003", "2020-03"),
        ("cover_1999", "1999"),
        ("B4", "None"),
        ("2200 nm", "None"),
        ("2010 nm", "None"),
        ("tile_512_1024", "None"),
    ],
)
def test_the_date_in_a_name(name, expected):
    assert str(moment_in(name)) == expected


@pytest.mark.parametrize("name", ["03-04-2020", "a_2020-01-01_2020-02-01", "03042020", "200305"])
def test_a_name_with_two_readings_has_no_date(name):
    assert (len(moments_in(name)), moment_in(name)) == (2, None)


def test_a_band_is_named_without_its_date():
    names = ["NDVI 2015-07-11T10:00:08", "20200101_B4", "B4 (2020-01-01)", "a_2020-01-01_red"]
    assert list(map(without_date, names)) == ["NDVI", "B4", "B4", "a_red"]


@pytest.mark.parametrize(
    ("dates", "kind", "names", "indices"),
    [
        ("2020-11 2021-02", "month", "2020-11 2020-12 2021-01 2021-02", [0, 3]),
        ("2020-11 2020-12 2021-02", "season", "2020-SON 2021-DJF", [0, 1, 1]),
        ("2020-01 2020-12", "season", "2020-DJF 2020-MAM 2020-JJA 2020-SON", [0, 0]),
        ("2020-12 2020-01 2022-01", "year", "2020 2021 2022", [0, 0, 2]),
    ],
)
def test_periods(dates, kind, names, indices):
    periods, found = split_into_periods(list(map(moment_in, dates.split())), kind)
    assert (" ".join(map(str, periods)), found) == (names, indices)


def views(count, dtype, seed):
    rng, limits = np.random.default_rng(seed), np.iinfo(np.int16 if dtype[0] == "f" else dtype)
    values = rng.integers(limits.min, limits.max, (count, 3, 60), endpoint=True).astype(dtype)
    values[:, :, :5] = limits.max  # what cloudy values are replaced by
    clear = rng.random((count, 60)) < np.linspace(0, 1, 60)
    clear[0] |= ~clear.any(axis=0)
    return values, clear


@given(st.integers(1, 70), st.sampled_from(["uint8", "int16", "uint32", "float32"]), st.integers(0))
def test_the_median_is_numpys(count, dtype, seed):
    values, clear = views(count, dtype, seed)
    masked = np.where(clear[:, None], values, np.nan)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        expected = np.nanmedian(masked, axis=0)
    assert (median(masked.astype(dtype) if dtype[0] == "f" else values, clear) == expected).all()


@given(st.integers(1, 12), st.integers(0))
def test_the_medoid_is_a_view_that_is_nearest_to_the_others(count, seed):
    values, clear = views(count, "int16", seed)
    for pixel, found in enumerate(medoid(np.ones(3), values, clear).T):
        own = values[clear[:, pixel], :, pixel]
        assert (own == found).all(axis=1).any()
        assert cdist([found], own).sum() == pytest.approx(cdist(own, own).sum(axis=1).min())


@given(st.integers(2, 14), st.integers(0))
def test_gaps_are_filled_as_by_interpolation(count, seed):
    stack, seen = views(count, "float64", seed)
    given_values = stack.copy()
    fill_gaps(stack, seen)
    for pixel, known in enumerate(seen.T):
        expected = np.interp(range(count), np.flatnonzero(known), given_values[known, 1, pixel])
        assert stack[:, 1, pixel] == pytest.approx(expected)


def test_each_band_of_a_stack_runs_along_time():
    line = timeline_of(["red 2020-01", "nir 2020-01", "red 2020-02", "red 2020-05", "nir 2020-05"])
    assert {name: list(rows) for name, rows in line.curves.items()} == {
        "red": [0, 2, 3],
        "nir": [1, 4],
    }
    assert line.positions[[0, 2, 3]] == pytest.approx([0, 0.25, 1])
    assert line.positions[1] > 1
    assert timeline_of(["red", "nir"]) is timeline_of(["a 2020-01-01", "b 2020-01-01"]) is None
