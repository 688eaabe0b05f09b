"""Saved models: their file, and finding their bands in another image."""

import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.core.models.model_file import load_model
from support.reference import class_map
from support.scenes import box_labels, class_names, scene_values

VALUES = scene_values()
WHOLE = class_map(VALUES, box_labels())
NAMES, WAVELENGTHS = ["B1", "B2", "B3", "B4"], [0.485, 0.56, 0.66, 0.835]
SHUFFLE = [2, 0, 3, 1]


def trained(study, bands=None, **metadata):
    return Path(study.run("train", INPUT=study.raster(VALUES, **metadata), BANDS=bands)["MODEL"])


def rewritten(path, change):
    entries = dict(np.load(path, allow_pickle=False))
    header = json.loads(entries["header"].item())
    change(header, entries)
    with path.open("wb") as file:
        np.savez(file, **{**entries, "header": json.dumps(header)})
    return path


def test_version_1_as_documented_is_read(study):
    """Built by hand from docs/formats.md, so a change to the format cannot pass unnoticed."""
    band = {"name": "", "wavelength": None, "unit": "", "file_name": "", "range": None}
    header = {
        "format": "spectravox-model",
        "version": 1,
        "method": "maxlike",
        "settings": {"reject": 0.0},
        "classes": [
            {"code": 4, "name": "dark", "colour": "#000000"},
            {"code": 9, "name": "bright", "colour": "#ffffff"},
        ],
        "bands": [band, band, band, {**band, "range": [0, 3000]}],
        "chosen_bands": [3],
        "used_bands": [3],
        "validation": {},
    }
    with (study.folder / "v1.svx").open("wb") as file:
        arrays = {"means": [[0.0], [2001.0]], "whitening": [[[0.01]]] * 2, "penalties": [0.0, 0.0]}
        np.savez(file, header=json.dumps(header), **arrays)
    result = study.apply(study.folder / "v1.svx")
    assert np.array_equal(result.values, np.where(VALUES[3] > 1000, 9, 4))
    assert class_names(result) == {4: "dark", 9: "bright"}


@pytest.mark.parametrize(("key", "items"), [("names", NAMES), ("wavelengths", WAVELENGTHS)])
def test_shuffled_bands_are_found(study, key, items):
    image = study.raster(VALUES[SHUFFLE], **{key: [items[index] for index in SHUFFLE]})
    assert np.array_equal(study.apply(trained(study, **{key: items}), INPUT=image).values, WHOLE)
    assert f"matched by {key[:-1]}" in study.log.text


def test_wavelengths_overrule_names_from_another_sensor(study):
    model = trained(study, names=NAMES, wavelengths=WAVELENGTHS)
    landsat8 = study.raster(
        np.vstack([VALUES[:1] // 2, VALUES]),
        names=["B1", "B2", "B3", "B4", "B5"],
        wavelengths=[443, 482, 561, 655, 865],
    )
    assert np.array_equal(study.apply(model, INPUT=landsat8).values, WHOLE)


def test_names_that_match_in_part_are_refused_unless_told(study):
    model, image = trained(study, names=NAMES), study.raster(VALUES, names=["B2", "B3", "B4", "B5"])
    assert "only in part" in study.refusal("apply", MODEL=model, INPUT=image)
    assert np.array_equal(study.apply(model, INPUT=image, MATCH_BANDS="position").values, WHOLE)


def test_a_neighbour_does_not_stand_in_for_a_missing_narrow_band(study):
    model = trained(study, bands=[1, 2, 3], wavelengths=[700, 710, 720, 730])
    image = study.raster(VALUES[[0, 1, 3]], wavelengths=[700, 710, 730])
    assert "do not include Band 3" in study.refusal("apply", MODEL=model, INPUT=image)


def test_band_files_of_another_date_are_matched_by_the_ends_of_their_names(study):
    def files(date, order):
        paths = [
            study.raster(VALUES[n]).rename(study.folder / f"{date}_B{n + 1}.TIF") for n in order
        ]
        return {"INPUT": paths[0], "STACK": paths[1:]}

    model = study.run("train", **files("may", range(4)))["MODEL"]
    assert np.array_equal(study.apply(model, **files("june", SHUFFLE)).values, WHOLE)


def test_a_model_of_some_bands_fits_the_whole_image_and_just_those(study):
    model, expected = trained(study, bands=[4, 2]), class_map(VALUES[[3, 1]], box_labels())
    for parameters in ({}, {"BANDS": [4, 2]}, {"INPUT": study.raster(VALUES[[3, 1]])}):
        assert np.array_equal(study.apply(model, **parameters).values, expected)


def test_missing_bands_are_refused_with_both_counts(study):
    message = study.refusal("apply", MODEL=trained(study), BANDS=[1, 2, 3])
    assert "needs 4 bands" in message
    assert "has 3" in message


@pytest.mark.parametrize("factor", [1e-4, 1 / 16, 100])
def test_another_scale_is_refused_unless_told(study, factor):
    model, image = trained(study), study.raster((VALUES * factor).astype(np.float32))
    assert "another scale" in study.refusal("apply", MODEL=model, INPUT=image)
    assert study.apply(model, INPUT=image, CHECK_SCALE=False).values.all()


def test_a_tile_of_nothing_but_water_is_on_the_same_scale(study):
    assert (study.apply(trained(study), INPUT=study.raster(VALUES[:, :, 80:])).values == 3).all()


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda header, _: header.update(version=6), "newer"),
        (lambda header, _: header["recipe"].update(name="texture"), "newer"),
        (lambda header, _: header["recipe"].update(reach=1), "damaged"),
        (lambda header, _: header["recipe"].update(name="window_moments", reach=1), "damaged"),
        (lambda header, _: header.update(kind="clustering"), "damaged"),
        (lambda header, _: header["classes"].pop(), "damaged"),
        (lambda header, _: header.update(used_bands=[0, 1, 2, 9]), "damaged"),
        (lambda header, _: header["settings"].update(reject="all"), "damaged"),
        (lambda _, arrays: arrays.update(means=arrays["means"][:, :3]), "damaged"),
        (lambda _, arrays: arrays["penalties"].fill(np.nan), "damaged"),
        (lambda _, arrays: arrays.update(penalties=np.array([print] * 3)), "damaged"),
    ],
)
def test_a_model_that_contradicts_itself_is_refused(study, change, expected):
    assert expected in study.refusal("apply", MODEL=rewritten(trained(study), change))


def test_an_array_that_claims_to_be_huge_is_not_allocated(study):
    with (
        zipfile.ZipFile(model := trained(study), "a") as archive,
        archive.open("x.npy", "w") as file,
    ):
        description = {"descr": "<f8", "fortran_order": False, "shape": (10**6, 10**6)}
        np.lib.format.write_array_header_1_0(file, description)
    assert "damaged" in study.refusal("apply", MODEL=model)


def test_a_file_cut_short_anywhere_is_refused(study):
    model = trained(study)
    whole = model.read_bytes()
    for length in range(0, len(whole), 37):
        model.write_bytes(whole[:length])
        with pytest.raises(UserError, match="not a Spectravox model"):
            load_model(model)
