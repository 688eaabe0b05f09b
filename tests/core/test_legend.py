import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.core.classes.coding import choose_coding
from spectravox.algorithms.core.classes.legend import ClassStyle, LandClass, build_legend
from spectravox.algorithms.core.valuesets import ValueSet


def names(labels, styles=None):
    return {entry.code: entry.name for entry in build_legend(labels, styles or {}, "").values()}


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        (["water", "Forest", "crop"], {1: "crop", 2: "Forest", 3: "water"}),
        (["FOREST", "Forest", "forest ", " Forest\u00a0", None, ""], {1: "Forest"}),
        (["caf\u00e9", "cafe\u0301", "\ufeffcaf\u00e9"], {1: "caf\u00e9"}),
        ([30, 0, -2, 1000], {-2: "-2", 0: "0", 30: "30", 1000: "1000"}),
        ([3.0, 10.0, float("nan")], {3: "3", 10: "10"}),
        (["3", "3.0", "10", "10,0"], {3: "3", 10: "10"}),
        (["1.1", "1.10", "2"], {2: "2", 3: "1.1", 4: "1.10"}),
    ],
)
def test_labels_become_classes(labels, expected):
    assert names(labels) == expected


def test_classes_that_a_style_gives_one_name_stay_apart():
    styles = {1: ClassStyle("Forest"), 2: ClassStyle("Forest")}
    assert names([1, 2], styles) == {1: "Forest (1)", 2: "Forest (2)"}


@pytest.mark.parametrize("labels", [[0.25, 1.5], range(3000), [1, 2**40]])
def test_measurements_and_identifiers_are_refused(labels):
    with pytest.raises(UserError):
        names(labels)


def test_a_class_keeps_its_default_colour_when_others_are_added():
    assert (
        build_legend(["teak"], {}, "")["teak"].colour
        == build_legend(["oak", "pine", "teak"], {}, "")["teak"].colour
    )


def test_default_colours_are_distinct_and_water_is_blue():
    legend = build_legend(["Open water", *(f"c{n}" for n in range(299))], {}, "")
    assert len({entry.colour for entry in legend.values()}) == 300
    red, green, blue = legend["open water"].rgb
    assert blue > green > red


@pytest.mark.parametrize(
    ("codes", "dtype", "nodata"),
    [
        ([1, 255], "uint8", 0),
        ([0, 1], "uint8", 255),
        ([0, 255], "uint8", 254),
        (range(256), "uint16", 65535),
        ([-1, 5], "int8", 0),
        ([-1, 200], "int16", 0),
        ([1, 70000], "int32", 0),
    ],
)
def test_a_map_has_the_smallest_type_that_fits(codes, dtype, nodata):
    coding = choose_coding([LandClass(code, "", "") for code in codes], False)
    assert (coding.dtype, coding.nodata) == (dtype, nodata)


@given(st.sets(st.integers(-130, 260) | st.integers(-(2**31) + 2, 2**31 - 2), min_size=2))
def test_classes_nodata_and_unclassified_never_share_a_code(codes):
    coding = choose_coding([LandClass(code, "", "") for code in sorted(codes)], True)
    stored = coding.encode(np.arange(len(codes) + 1, dtype=np.uint8)).tolist()
    assert stored[:-1] == sorted(codes)
    assert len({*stored, coding.nodata}) == len(codes) + 2


@pytest.mark.parametrize("typed", ["4,5,8-10", "4; 5; 8 - 10", "[4, 5, 8..10]", "5 4 10\u20138"])
def test_value_lists_are_read_as_people_type_them(typed):
    assert np.flatnonzero(ValueSet.parse(typed).contains(np.arange(20))).tolist() == [
        4,
        5,
        8,
        9,
        10,
    ]


def test_values_that_a_type_cannot_hold_match_nothing():
    assert not ValueSet.of(-9999, 256, 2.5).contains(np.arange(256, dtype=np.uint8)).any()
