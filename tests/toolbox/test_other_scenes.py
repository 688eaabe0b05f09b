"""Applying a model to an image that is, or is not, like its training scenes."""

import shutil

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from support.reference import class_map
from support.scenes import (
    TRANSFORM,
    box_labels,
    box_rois,
    column,
    read_raster,
    scene_values,
    write_raster,
)

VALUES = scene_values()
NEXT = scene_values(1)
WHOLE = class_map(VALUES, box_labels())
UNLIKE = {
    "another season": (NEXT * np.array([1.2, 0.8, 1.5, 0.6])[:, None, None], "another season"),
    "reversed": (NEXT[::-1], "reverse order"),
    "red and blue swapped": (NEXT[[2, 1, 0, 3]], "reverse order"),
    "an offset": (NEXT + 1000, "offset of 1000"),
}


def trained(study, algorithm="train", **parameters):
    return study.run(algorithm, MODEL=study.folder / "model.svx", **parameters)["MODEL"]


@pytest.mark.parametrize("algorithm", ["train", "classify", "cluster"])
@pytest.mark.parametrize("form", UNLIKE)
def test_an_unlike_image_is_refused_with_the_cause_and_the_override(study, algorithm, form):
    (values, cause), model = UNLIKE[form], trained(study, algorithm)
    message = study.refusal("apply", MODEL=model, INPUT=study.raster(values))
    assert all(part in message for part in ("% of the image", cause, "CHECK_SCENE"))
    assert study.apply(model, INPUT=study.raster(values), CHECK_SCENE=False).values.all()
    assert study.apply(model, INPUT=study.raster(NEXT)).values.all()


def test_the_api_checks_the_scene_too(study):
    model, output = api.train(study.image, study.rois, "class"), study.out / "map.tif"
    with pytest.raises(api.UserError, match="reverse order"):
        api.apply(model, study.raster(NEXT[::-1]), output)
    api.apply(model, study.raster(NEXT[::-1]), output, check_scene=False)
    api.apply(model, study.raster(NEXT / 1e4), output, check_scale=False)


def test_an_image_with_much_new_land_is_still_mapped(study):
    values = NEXT.copy()
    values[:, 30:] += 3000
    assert study.apply(trained(study), INPUT=study.raster(values)).values.all()
    assert "likely mapped wrongly" in study.log.text


@pytest.mark.parametrize("as_one_file", [False, True])
def test_any_tile_of_the_training_mosaic_is_mapped(study, as_one_file):
    """One tile of 144 is dark sea and another is snow, and no ROI lies on them."""
    rng, tiles = np.random.default_rng(0), []
    odd = {50: (60, 40, 20, 10), 97: (9000, 8800, 8600, 7000)}
    for number in range(144):
        values = (
            rng.normal(np.reshape(odd[number], (4, 1, 1)), 8, VALUES.shape)
            if number in odd
            else VALUES
        )
        corner = np.add(TRANSFORM, [number % 12 * 1200, 0, 0, number // 12 * -900, 0, 0])
        tiles.append(str(study.raster(values.astype(np.int16), transform=tuple(corner))))
    mosaic = study.folder / "mosaic.vrt"
    gdal.BuildVRT(str(mosaic), tiles).Close()
    if as_one_file:
        gdal.Translate(str(mosaic.with_suffix(".tif")), str(mosaic)).Close()
    model = trained(study, INPUT=mosaic.with_suffix(".tif") if as_one_file else mosaic)
    for number in odd:
        assert study.apply(model, INPUT=tiles[number]).values.all()


def test_a_model_fits_its_own_scene_whatever_lies_outside_the_rois(study):
    backscatter = np.random.default_rng(0).uniform(0.004, 0.01, (1, *VALUES.shape[1:]))
    backscatter[:, 70:, 100:] = 9
    image = study.raster(np.concatenate([VALUES, backscatter]))
    expected, output = study.classify(INPUT=image).values, study.out / "api.tif"
    api.classify(image, study.rois, "class", output, method="maxlike")
    assert np.array_equal(read_raster(output).values, expected)
    assert np.array_equal(study.apply(trained(study, INPUT=image), INPUT=image).values, expected)


def test_real_scenes_of_another_season_and_of_the_next_tile(study, data):
    earlier, later = sorted((data / "chiapas").glob("*.gtif"))
    rois = next(path for path in (data / "chiapas").iterdir() if path.suffix in (".gpkg", ".shp"))
    model = trained(study, INPUT=earlier, TRAINING=rois, BANDS="1-6")
    assert "another season" in study.refusal("apply", MODEL=model, INPUT=later)
    for folder in (data / "quality/streets", data / "quality/weeds"):
        model = trained(study, INPUT=folder / "image.tif", TRAINING=folder / "rois.gpkg")
        assert study.apply(model, INPUT=folder / "image_next.tif").values.mean() > 1
        swapped = study.raster(read_raster(folder / "image_next.tif").values[::-1])
        assert "reverse order" in study.refusal("apply", MODEL=model, INPUT=swapped)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        (["B2", "B3", "B4", "B8"], ["B08", "B04", "B03", "B02"]),
        (["B02", "B03", "B8A", "B11"], ["b11", "b8a", "b3", "b2"]),
        (["SR_B2", "SR_B3", "SR_B4", "SR_B5"], ["B05_30m", "B04_30m", "B03_30m", "B02_30m"]),
    ],
)
def test_band_names_match_however_they_are_padded(study, ours, theirs):
    model = trained(study, INPUT=study.raster(VALUES, names=ours))
    assert np.array_equal(
        study.apply(model, INPUT=study.raster(VALUES[::-1], names=theirs)).values, WHOLE
    )


def test_missing_bands_are_refused_in_few_words(study):
    cube = np.concatenate([scene_values(seed) for seed in range(15)])
    model = trained(study, INPUT=study.raster(cube), METHOD="mindist", FOLDS=2)
    message = study.refusal("apply", MODEL=model)
    assert message.startswith("The model needs 60 bands but the image has 4")
    assert len(message) < 200


def landsat_files(study, satellite, numbers, values=VALUES):
    scene = study.folder / f"{satellite}_L2SP_010067_20200424_20200918_02_T1"
    return [
        write_raster(f"{scene}_SR_B{n}.TIF", plane.astype(np.uint16))
        for n, plane in zip(numbers, values)
    ]


def test_landsat_8_files_are_matched_to_a_landsat_5_model_by_wavelength(study):
    first, *stack = landsat_files(study, "LT05", (1, 2, 3, 4))
    model = trained(study, INPUT=first, STACK=stack)
    first, *stack = landsat_files(study, "LC08", (1, 2, 3, 4, 5), [NEXT[0], *VALUES])
    assert "B4" in study.refusal("apply", MODEL=model, INPUT=first, STACK=stack[:3])
    assert np.array_equal(study.apply(model, INPUT=first, STACK=stack).values, WHOLE)


def sentinel_files(study, baseline, values, metadata=None):
    safe = study.folder / f"S2B_MSIL2A_20220413T150759_{baseline}_R025_T33XWJ_20220414T082126.SAFE"
    safe = study.folder / f"renamed{baseline[1:]}" if metadata else safe
    (folder := safe / "GRANULE/L2A/IMG_DATA/R10m").mkdir(parents=True)
    if metadata:
        shutil.copy(metadata, safe)
    names = (f"T33XWJ_20220413T150759_B0{number}_10m.tif" for number in (2, 3, 4, 8))
    return [
        write_raster(folder / name, plane.astype(np.uint16)) for name, plane in zip(names, values)
    ]


def as_stack(_, files):
    return {"INPUT": files[0], "STACK": files[1:]}


def as_vrt(path, files):
    gdal.BuildVRT(f"{path}.vrt", list(map(str, files)), separate=True).Close()
    return {"INPUT": f"{path}.vrt"}


def as_warped_vrt(path, files):
    gdal.Warp(f"{path}-warped.vrt", as_vrt(path, files)["INPUT"]).Close()
    return {"INPUT": f"{path}-warped.vrt"}


def assert_offsets_are_corrected(study, old, new, form):
    forms = form(study.folder / "old", old), form(study.folder / "new", new)
    for first, second in (forms, forms[::-1]):
        assert np.array_equal(study.apply(trained(study, **first), **second).values, WHOLE)


@pytest.mark.parametrize("form", [as_stack, as_vrt, as_warped_vrt])
def test_the_offset_of_sentinel_2_band_files_by_their_folders_name(study, form):
    old, new = sentinel_files(study, "N0301", VALUES), sentinel_files(study, "N0510", VALUES + 1000)
    assert_offsets_are_corrected(study, old, new, form)


def test_the_offset_of_sentinel_2_band_files_by_their_metadata(study, data):
    old, new = (
        sentinel_files(
            study, baseline, VALUES + offset, next(data.glob(f"products/*{baseline}*/MTD*"))
        )
        for baseline, offset in (("N0214", 0), ("N0400", 1000))
    )
    assert_offsets_are_corrected(study, old, new, as_stack)


def test_a_mosaic_of_files_with_and_without_the_offset_is_refused(study):
    tiles = [sentinel_files(study, baseline, VALUES)[0] for baseline in ("N0301", "N0510")]
    gdal.BuildVRT(str(study.folder / "mosaic.vrt"), list(map(str, tiles))).Close()
    assert "offset of 1000" in study.refusal(INPUT=study.folder / "mosaic.vrt")


GLARE = np.zeros(VALUES.shape[1:], bool)
GLARE[8:12, 8:14] = True  # under an ROI


def assert_mapped_but_not_learned(study, scale=1, **image):
    found = study.run("classify", SIGNATURES=study.out / "signatures.gpkg", **image)
    assert read_raster(found["OUTPUT"]).values.all()
    assert f"not learned from: {GLARE.sum()}" in study.log.text
    means = VALUES[:, (box_labels() == 1) & ~GLARE].mean(axis=1)
    assert column(found["SIGNATURES"], "mean")[:4] == pytest.approx(means * scale)


@pytest.mark.parametrize("form", [as_stack, as_vrt])
def test_sentinel_2s_saturated_pixels(study, form):
    values = VALUES.astype(np.uint16)
    values[2, GLARE] = 65535
    files = sentinel_files(study, "N0301", values)
    assert_mapped_but_not_learned(study, **form(study.folder / "scene", files))


@pytest.mark.parametrize("form", [as_stack, as_vrt, None])
def test_landsats_saturated_pixels(study, form):
    files = landsat_files(study, "LT05", (1, 2, 3, 4), np.where(GLARE, 9000, VALUES))
    flags = np.where(GLARE, 0b100, 0).astype(np.uint16)
    flags[60:70] |= 0b1000000  # band 7, which is not in use
    write_raster(files[0].with_name(files[0].name.replace("SR_B1", "QA_RADSAT")), flags)
    if form:
        return assert_mapped_but_not_learned(study, **form(study.folder / "scene", files))
    entries = [f'FILE_NAME_BAND_{n} = "{file.name}"' for n, file in enumerate(files, 1)]
    entries += [f'FILE_NAME_QUALITY_L1_RADIOMETRIC_SATURATION = "{study.raster(flags).name}"']
    constants = [
        f"REFLECTANCE_{k}_BAND_{n} = {v}"
        for n in range(1, 5)
        for k, v in (("MULT", 1e-4), ("ADD", 0))
    ]
    groups = {
        "PRODUCT_CONTENTS": ['PROCESSING_LEVEL = "L2SP"', 'LANDSAT_PRODUCT_ID = "a"', *entries],
        "IMAGE_ATTRIBUTES": ['SPACECRAFT_ID = "LANDSAT_5"', 'SENSOR_ID = "TM"'],
        "LEVEL2_SURFACE_REFLECTANCE_PARAMETERS": constants,
    }
    text = "\n".join(line for name, lines in groups.items() for line in (f"GROUP = {name}", *lines))
    (metadata := study.folder / "a_MTL.txt").write_text(text)
    next(study.folder.glob("*RADSAT*")).unlink()
    scene = study.run("openproduct", PRODUCT=metadata, MASK_CLOUDS=False)["OUTPUT"]
    return assert_mapped_but_not_learned(study, 1e-4, INPUT=scene)


@pytest.mark.parametrize("band", [1, 3])
def test_wos_credits_the_band_that_it_uses(study, band):
    values = np.random.default_rng(0).normal(size=VALUES.shape)
    values[band] += np.repeat([0, 9, 18], 40)
    rois = study.vector([*box_rois(), *box_rois([(90, 70, 10, 10, "water")])])
    given = {"INPUT": study.raster(values), "TRAINING": rois, "METHOD": "wos"}
    table = study.run("train", IMPORTANCE=study.out / "bands.gpkg", **given)["IMPORTANCE"]
    importance = column(table, "importance")
    assert importance.pop(band) > 0.5
    assert importance == [0, 0, 0]


@pytest.mark.parametrize(
    "settings",
    [
        {"method": "forest", "trees": 0},
        {"method": "forest", "trees": 10**6},
        {"method": "forest", "min_leaf": 1.5},
        {"method": "knn", "neighbours": -1},
        {"method": "svm", "cost": float("nan")},
        {"method": "wos", "tolerance": 0},
        {"method": "mindist", "standardise": "true"},
        {"reject": 5},
        {"window": "3"},
        {"seed": -1},
        {"bands": [1.5]},
    ],
    ids=str,
)
def test_the_api_refuses_a_wrong_setting_by_name(study, settings):
    with pytest.raises(api.UserError, match=list(settings)[-1]):
        api.classify(study.image, study.rois, "class", study.out / "map.tif", **settings)
    assert not list(study.out.iterdir())


def test_no_quarter_of_a_radar_scene_is_taken_for_reversed(study, data):
    values = read_raster(data / "quality/airsar/image.tif").values
    halves = np.array_split(values, 2, axis=1)
    quarters = [study.raster(part) for half in halves for part in np.array_split(half, 2, axis=2)]
    for first in quarters:
        model = trained(study, "cluster", INPUT=first, CLUSTERS=2)
        assert all(study.apply(model, INPUT=other).values.any() for other in quarters)
