"""Default class colours, by scikit-image's CIEDE2000 and the matrices of Machado et al. (2009)."""

import colorsys
from itertools import combinations

import numpy as np
import pytest
from skimage.color import deltaE_ciede2000, rgb2lab

from spectravox.algorithms.core.classes import colours

PROTANOPIA = [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
]
DEUTERANOPIA = [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.011820, 0.042940, 0.968881],
]
COVERS = [
    *("water", "forest", "urban", "grass", "crops", "bare soil", "wetland", "road", "snow"),
    *("cloud", "shadow", "shrub", "rock", "burnt"),
]
NAMES = [*COVERS, "deep water", "shallow water", "conifers", "maize", "rice", "roofs", "car", "x"]
LEGENDS = [
    COVERS,
    [str(code) for code in range(1, 13)],
    *(sorted(np.random.default_rng(seed).choice(NAMES, 10, replace=False)) for seed in range(20)),
]


def defaults(*names):
    return colours.class_colours(names, [""] * len(names))


def rgb(colour):
    return np.array(list(bytes.fromhex(colour[1:]))) / 255


def least_difference(pairs, vision=None):
    seen = np.array([[rgb(first), rgb(second)] for first, second in pairs])
    if vision:
        linear = np.where(seen > 0.04045, ((seen + 0.055) / 1.055) ** 2.4, seen / 12.92)
        linear = (linear @ np.transpose(vision)).clip(0, 1)
        seen = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return deltaE_ciede2000(*rgb2lab(seen).swapaxes(0, 1)).min()


@pytest.mark.parametrize(
    ("names", "lowest", "highest"),
    [
        (["Deep water", "Shallow water", "River"], 185, 245),
        (["Agua", "Río", "LAGUNA"], 185, 245),
        (["Conifer forest", "Broadleaf forest", "Árboles"], 80, 170),
        (["Wheat", "Maíz", "cultivos"], 15, 65),
    ],
)
def test_classes_of_one_meaning_get_shades_of_its_hue(names, lowest, highest):
    found = defaults(*names)
    assert all(lowest < 360 * colorsys.rgb_to_hsv(*rgb(colour))[0] < highest for colour in found)
    assert least_difference(combinations(found, 2)) > 12


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        *[("Street", "road"), ("Street trees", "forest"), ("Hierba seca", "grass")],
        *[("Dry grass", "grass"), ("Seasonal crops", "crops"), ("Rice", "crops")],
        *[("Cloud shadow", "shadow"), ("Sombra de nube", "shadow"), ("Sea ice", "snow")],
        *[("Ciénaga", "wetland"), ("cienaga", "wetland"), ("Bosque quemado", "burnt")],
        *[("open_water", "water"), ("OpenWater", "water"), ("Wasser", "water"), ("eau", "water")],
        *[("Forêt", "forest"), ("Suelo urbano", "urban"), ("Bare rock", "rock")],
    ],
)
def test_a_name_gets_the_colour_of_its_meaning(name, meaning):
    assert defaults(name) == defaults(meaning)


@pytest.mark.parametrize("name", ["Non-forest", "no agua", "Aguacate", "Watermelon", "Office"])
def test_a_name_that_only_holds_the_word_for_a_cover_does_not_get_its_colour(name):
    assert defaults(name)[0] not in defaults(*COVERS)


@pytest.mark.parametrize("vision", [None, PROTANOPIA, DEUTERANOPIA])
def test_colours_are_told_apart_from_each_other_and_from_both_backgrounds(vision):
    for found in (defaults(*names) for names in LEGENDS):
        assert least_difference(combinations(found, 2), vision) > 9
        for background in ("#ffffff", "#202226"):
            assert least_difference([(each, background) for each in found], vision) > 14


def test_no_colour_looks_like_a_highlight():
    loud = [colours.SELECTION_COLOUR, colours.DOUBT_COLOUR, colours.INTERSECTION_COLOUR]
    found = {colour for names in LEGENDS for colour in defaults(*names)}
    assert least_difference([(a, b) for a in found for b in (*loud, *colours.PAIR_COLOURS)]) > 15


def test_a_default_keeps_away_from_a_style_that_is_nearly_the_same():
    found = colours.class_colours(["ice rink", "water"], ["#3c7fcc", ""])
    assert found[0] == "#3c7fcc"
    assert least_difference([found]) > 10


def test_adding_a_class_seldom_changes_the_colour_of_another():
    kept = [
        np.equal(np.delete(defaults(*names), new), defaults(*np.delete(names, new))).mean()
        for names in LEGENDS
        for new in (0, 5, 9)
    ]
    assert np.mean(kept) > 0.9
