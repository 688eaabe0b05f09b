"""Composites, judged by NumPy, from each form in which dates come."""

import warnings
import zipfile

import numpy as np
import pytest
from osgeo import gdal

from spectravox import api
from spectravox.algorithms.raster.dates import views_stack
from support.registry import World
from support.scenes import STRIPES, TRANSFORM, box, read_raster, scene_values, write_raster

DATES = ["2020-01-10", "2020-01-25", "2020-02-15", "2020-04-05", "2020-04-20"]
BANDS = ["blue", "green", "red", "nir"]
VALUES = np.array([scene_values(seed) + 40 * seed for seed in range(5)], np.int16)
CLOUDS = np.random.default_rng(0).random((5, 9, 12)).repeat(10, 1).repeat(10, 2) < 0.4
CLOUDY = np.where(CLOUDS[:, None], np.int16(9000), VALUES)
WEATHER = np.array([60, 60, -200, 150, 150], np.int16)[:, None, None, None]
HOLED = np.where(CLOUDS[:, None], np.int16(-1), VALUES)


def median(views=slice(None)):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return np.nanmedian(np.where(CLOUDS[:, None], np.nan, VALUES)[views], axis=0)


def saved(study, name, values, names=(), tags=None, scaling=None, **settings):
    path = study.folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    write_raster(path, values, **settings)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.SetMetadata(tags or {})
        for number in range(1, dataset.RasterCount + 1):
            band = dataset.GetRasterBand(number)
            band.SetDescription(names[number - 1] if len(names) else "")
            if scaling:
                band.SetScale(scaling[0])
                band.SetOffset(scaling[1])
    return path


def dated(study, values=HOLED, dates=DATES, folder="in", **settings):
    settings = {"nodata": -1, **settings}
    return [saved(study, f"{folder}/{d}.tif", v, BANDS, **settings) for d, v in zip(dates, values)]


def made(study, inputs, **parameters):
    outputs = {"OUTPUT": study.out / "composite.tif", "COUNT": study.out / "count.tif"}
    study.run_exactly("composite", {"INPUTS": inputs, **outputs, **parameters})
    return [read_raster(path) for path in outputs.values()]


def band_files(study, pattern):
    return [
        saved(study, pattern.format(date=date, n=n + 2, name=BANDS[n]), plane, nodata=-1)
        for date, values in zip(DATES, HOLED)
        for n, plane in enumerate(values)
    ]


FORMS = {
    "files": dated,
    "a folder": lambda study: [dated(study)[0].parent],
    "loose band files": lambda study: band_files(study, "in/scene_{date}_B{n}.tif")[::-1],
    "folders of band files": lambda s: sorted({p.parent for p in band_files(s, "{date}/B{n}.tif")}),
    "a folder of those": lambda s: [band_files(s, "in/{date}/{n}{name}.tif")[0].parent.parent],
    "bands named first": lambda study: band_files(study, "in/{n}{name}_{date}_(Raw).tif"),
    "a folder for each band": lambda s: [band_files(s, "in/B{n}/{date}.tif")[0].parent.parent],
    "a folder and a file in it": lambda study: [(first := dated(study)[0]).parent, first],
    "tags": lambda study: [
        saved(study, f"{n}.tif", HOLED[n], tags={"ACQUISITION_DATE": date}, nodata=-1)
        for n, date in enumerate(DATES)
    ],
    "a band for each": lambda study: [
        saved(
            study, "a.tif", np.vstack(HOLED), [f"{b} {d}" for d in DATES for b in BANDS], nodata=-1
        )
    ],
    "bands in another order": lambda study: [
        *dated(study)[:4],
        saved(study, f"{DATES[4]}.tif", HOLED[4, ::-1], BANDS[::-1], nodata=-1),
    ],
    "other scales": lambda study: [
        *dated(study)[:4],
        saved(study, f"{DATES[4]}.tif", HOLED[4] * 2 + 6, BANDS, scaling=(0.5, -3), nodata=4),
    ],
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_numpys_median_of_each_month(study, form):
    stack, count = made(study, FORMS[form](study), PERIOD="month")
    months = [[0, 1], [2], [], [3, 4]]
    assert (count.values == [(~CLOUDS[own]).sum(axis=0) for own in months]).all()
    assert stack.names[-1].endswith(" 2020-04")
    for found, seen, own in zip(stack.values.reshape(4, 4, 90, 120), count.values > 0, months):
        assert not own or (found[:, seen] == median(own)[:, seen]).all()
    both = (count.values[[1, 3]] > 0).all(axis=0)
    assert (stack.values[8:12][:, both] == ((median([2]) + median([3, 4])) / 2)[:, both]).all()
    assert (np.isnan(stack.values) == CLOUDS.all(axis=0)).all()
    filled = (count.values == 0)[:, ~CLOUDS.all(axis=0)].mean()
    assert f"{filled:.1%} of the stack" in study.log.text
    assert ", ".join(DATES) in study.log.text


@pytest.mark.parametrize("form", ["by date", "by order", "one raster", "in the folder", "named"])
def test_masks(study, form):
    images, codes = dated(study, CLOUDY), np.where(CLOUDS, 9, 4 * (STRIPES == 1)).astype(np.uint8)
    ending = "zz" if form == "named" else "SCL"
    names = range(5) if form == "by order" else [f"in/{date}_{ending}" for date in DATES]
    masks = [saved(study, f"{name}.tif", own, nodata=0) for name, own in zip(names, codes)]
    if form == "one raster":
        masks = [saved(study, "all.tif", codes)]
    elif form == "in the folder":
        images = masks = [study.folder / "in"]
    elif form == "named":
        images = [study.folder / "in"]
    masks = masks[::-1] if form == "by date" else masks
    found, _ = made(study, images, MASKS=masks, MASK_VALUES="0, 4-6")
    np.testing.assert_array_equal(found.values, median())
    assert found.names == BANDS


def test_masks_without_dates_are_paired_by_name(study):
    names = ["march", "april", "may", "june", "july"]
    images = [saved(study, f"{name}.tif", own) for name, own in zip(names, CLOUDY)]
    for name, own in zip(names, CLOUDS):
        folder = saved(study, f"m/{name}_mask.tif", own.view(np.uint8)).parent
    found, _ = made(study, images, MASKS=[folder], MASK_VALUES="0")
    np.testing.assert_array_equal(found.values, median())


def test_the_bands_of_a_lone_file_are_dates_unless_it_has_one(study):
    series, scene = (saved(study, f"{name}.tif", VALUES[0]) for name in ("2020", "2020-01-10"))
    assert (made(study, [series])[0].values == np.median(VALUES[0], axis=0)).all()
    assert (made(study, [scene])[0].values == VALUES[0]).all()


def test_many_views_go_through_the_disk_alike(study, monkeypatch):
    monkeypatch.setattr(views_stack, "MOST_HELD_BYTES", 0)
    monkeypatch.setattr(views_stack, "_PART_BYTES", 50_000)
    np.testing.assert_array_equal(made(study, dated(study))[0].values, median())


def test_the_greenest_view_with_a_scale(study):
    found, _ = made(study, dated(study, scaling=(1e-4, -0.005)), METHOD="greenest")
    red, nir = (np.maximum(VALUES[:, n] * 1e-4 - 0.005, 0) for n in (2, 3))
    best = np.where(CLOUDS, -2, (nir - red) / (nir + red)).argmax(axis=0)
    expected = np.take_along_axis(VALUES, best[None, None], 0)[0] * 1e-4 - 0.005
    seen = ~CLOUDS.all(axis=0)
    np.testing.assert_allclose(found.values[:, seen], expected[:, seen], atol=1e-6)


def test_tiles_are_mosaicked_and_cropped(study):
    x, width, _, y, _, height = TRANSFORM
    east = saved(
        study, "east.tif", VALUES[0, :, :, 50:], transform=(x + 500, width, 0, y, 0, height)
    )
    west = saved(study, "west.tif", VALUES[0, :, :, :70])
    found, count = made(study, [east, west])
    assert (found.transform, count.values[0, 45:75:10].tolist()) == (TRANSFORM, [1, 2, 2])
    assert (found.values == VALUES[0]).all()
    found, _ = made(study, [east, west], AREA=study.vector([(box(40, 10, 50, 20), "a")]))
    assert (found.values == VALUES[0, :, 10:30, 40:90]).all()


def test_another_crs_lands_in_its_place(study):
    ramp = np.add.outer(np.arange(90.0), 2 * np.arange(120.0))
    corner, warped = saved(study, "a.tif", ramp[:20, :20]), study.folder / "b.tif"
    whole = str(saved(study, "whole.tif", ramp))
    gdal.Warp(str(warped), whole, dstSRS="EPSG:4326", resampleAlg="bilinear", dstNodata=-1).Close()
    found, _ = made(study, [corner, warped])
    column, row = (round(abs(found.transform[n] - TRANSFORM[n]) / 10) for n in (0, 3))
    assert found.values[row + 3 : row + 87, column + 3 : column + 117] == pytest.approx(
        ramp[3:-3, 3:-3], abs=0.3
    )


def test_a_download_is_opened_with_its_clouds_and_wavelengths(study):
    metadata = World(study).inputs("openproduct")["PRODUCT"]
    expected = read_raster(api.openproduct(metadata, output=study.folder / "a.vrt").files["output"])
    with zipfile.ZipFile(archive := study.folder / "download.zip", "w") as file:
        for path in [metadata, *study.folder.glob("*.tif")]:
            file.write(path, path.name)
    found, count = made(study, [archive, metadata])
    assert (count.values == (expected.values[0] != 0)).all()
    assert np.nan_to_num(found.values) == pytest.approx(expected.values * 1e-4)
    assert "CENTRAL_WAVELENGTH_UM" in gdal.Info(str(study.out / "composite.tif"))
    assert sorted(path.name for path in study.out.iterdir()) == ["composite.tif", "count.tif"]


def test_a_downloads_files_beside_its_metadata_are_no_further_dates(study):
    metadata = World(study).inputs("openproduct")["PRODUCT"]
    listed = sorted(path for path in study.folder.iterdir() if path.suffix in (".tif", ".txt"))
    assert metadata in listed
    assert api.composite(listed, output=study.out / "a.tif").date_count == 1


def test_sentinel_2_files_lose_an_offset_that_only_some_have(study):
    files = [
        saved(
            study,
            f"S2A_MSIL2A_{day}T100000_N{baseline}_R1/T33UVP_{day}T100000_B04.tif",
            (VALUES[0, 2] + added).astype(np.uint16),
        )
        for day, baseline, added in (("20210601", "0300", 0), ("20220601", "0400", 1000))
    ]
    assert (made(study, files)[0].values == VALUES[0, 2]).all()


def test_an_earlier_composite_in_the_folder_is_no_date(study):
    folder = dated(study)[0].parent
    api.composite(folder, output=folder / "a.tif", count=folder / "b.tif")
    for _ in range(2):
        assert api.composite(folder, output=folder / "a.vrt").date_count == 5


def test_a_netcdf_cube_has_its_dates(study):
    days = [9, 24, 45, 95, 110]
    tags = {"NETCDF_DIM_EXTRA": "{time}", "NETCDF_DIM_time_DEF": "{5,4}"}
    tags |= {"NETCDF_DIM_time_VALUES": "{9,24,45,95,110}", "time#units": "days since 2020-1-1"}
    path = saved(study, "a.tif", HOLED[:, 0], tags=tags, nodata=-1)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        for number, day in enumerate(days, 1):
            own = {"NETCDF_VARNAME": "blue", "NETCDF_DIM_time": str(day)}
            dataset.GetRasterBand(number).SetMetadata(own)
        gdal.Translate(str(cube := study.folder / "cube.nc"), dataset, format="netCDF").Close()
    np.testing.assert_array_equal(made(study, [cube])[0].values, median()[0])
    assert ", ".join(DATES) in study.log.text


@pytest.mark.parametrize("first", [0, 2])
def test_a_model_of_one_year_applies_to_the_next(study, first):
    """The second time, that year has no January."""
    stacks = [study.folder / "2020.tif", study.folder / "2021.tif"]
    later = [date.replace("2020", "2021") for date in DATES]
    api.composite(dated(study, VALUES), period="month", output=stacks[0])
    api.composite(
        dated(study, VALUES + WEATHER, later, "next")[first:], period="month", output=stacks[1]
    )
    model = api.train(stacks[0], study.rois, "class", method="mindist")
    api.apply(model, stacks[1], study.out / "map.tif")
    assert np.mean(read_raster(study.out / "map.tif").values == STRIPES) > 0.9
    api.composite(dated(study, VALUES), period="season", output=stacks[1])
    with pytest.raises(api.UserError, match="other periods"):
        api.apply(model, stacks[1], study.out / "map.tif")


def test_what_is_unclear_is_refused(study):
    images, mask = dated(study), saved(study, "m.tif", CLOUDS[0].view(np.uint8))
    far = (9e6, 10, 0, 1e6, 0, -10)
    cases = {
        "differ in which value": {"MASKS": [mask] * 5},
        "1 masks for 5 dates": {"MASKS": [mask], "MASK_VALUES": "0"},
        "No pixel is clear": {"MASKS": [mask] * 5, "MASK_VALUES": "7"},
        "has no mask of its date": {
            "MASKS": dated(study, CLOUDS.view(np.uint8)[:4], folder="m", nodata=None),
            "MASK_VALUES": "0",
        },
        "a.tif has no date": {
            "INPUTS": [*images, saved(study, "a.tif", HOLED[0])],
            "PERIOD": "year",
        },
        "is unclear": {
            "INPUTS": [saved(study, "03-04-2020.tif", HOLED[0], BANDS)],
            "PERIOD": "month",
        },
        "do not match": {"INPUTS": [*images, saved(study, "b.tif", HOLED[0, :3])]},
        "one scale": {"INPUTS": [*images, saved(study, "c.tif", VALUES[0] / 1e4)]},
        "lies far from": {"INPUTS": [*images, saved(study, "d.tif", VALUES[0], transform=far)]},
        "holds no raster": {"INPUTS": [study.out]},
    }
    for words, parameters in cases.items():
        assert words in study.refusal("composite", **{"INPUTS": images, **parameters})
