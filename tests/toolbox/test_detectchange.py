"""`detectchange`, on pairs whose change, light and shift are known because they were put there."""

import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from osgeo import gdal
from scipy import ndimage
from scipy.stats import zscore
from sklearn.metrics import cohen_kappa_score

from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.workflows.parts.request import Request
from support.scenes import TRANSFORM, box_rois, class_names, read_raster

SIDE = 144
PATCH = np.zeros((SIDE, SIDE), bool)
PATCH[30:60, 70:110] = True
INSIDE, NEAR = ndimage.binary_erosion(PATCH), ndimage.binary_dilation(PATCH, np.ones((3, 3)))


def landscape(bands=4, seed=0):
    """Fields of several sizes, with correlated bands and a standard deviation of 100."""
    rng = np.random.default_rng(seed)
    noise = rng.normal(size=(3, 5, SIDE, SIDE))
    factors = sum(s * ndimage.gaussian_filter(n, (0, s, s)) for s, n in zip((1, 2, 5), noise))
    values = np.tensordot(rng.normal(size=(bands, 5)) + np.array([2, 0, 0, 0, 0]), factors, 1)
    return 1000 + 100 * values / values.std(axis=(1, 2), keepdims=True)


def relit(values, noise=5, seed=1):
    rng = np.random.default_rng(seed)
    gains, offsets = rng.uniform([0.5, -200], [2, 200], (len(values), 1, 1, 2)).transpose(
        3, 0, 1, 2
    )
    return (values + rng.normal(0, noise, values.shape)) * gains + offsets


def altered(values, where=PATCH):
    return values + 250 * where * np.resize([1, -1], (len(values), 1, 1))


def detect(study, before, after, refused=False, **more):
    dates = {
        name: study.raster(date) if isinstance(date, np.ndarray) else date
        for name, date in (("BEFORE", before), ("AFTER", after))
    }
    return (study.refusal if refused else study.run)("detectchange", **dates, **more)


def codes(results):
    return read_raster(results["OUTPUT"]).values


def assert_patch_found(results):
    assert (codes(results)[INSIDE] == 2).mean() > 0.99
    assert (codes(results)[~NEAR] == 2).mean() < 0.005


@pytest.mark.parametrize(("bands", "noise"), [(1, 5), (3, 0), (6, 20), (200, 10)])
def test_a_patch_is_found_in_any_light(study, bands, noise):
    scene = landscape(bands)
    change = 300 * PATCH if bands == 200 else altered(scene) - scene
    assert_patch_found(detect(study, scene, relit(scene + change, noise)))


def test_the_outputs_agree(study):
    files = {"MAGNITUDE": study.out / "size.tif", "REPORT": study.out / "report.html"}
    results = detect(study, landscape(), relit(altered(landscape())), THRESHOLD=1.5, **files)
    changed = codes(results) == 2
    assert class_names(read_raster(results["OUTPUT"])) == {1: "Unchanged", 2: "Changed"}
    assert np.array_equal(read_raster(files["MAGNITUDE"]).values > 1.5, changed)
    assert results["CHANGED_SHARE"] == pytest.approx(changed.mean(), 1e-4)
    assert results["CHANGED_HA"] == pytest.approx(0.01 * changed.sum(), 2e-3)
    assert f"{changed.mean():.1%}" in files["REPORT"].read_text()


@settings(
    max_examples=8,
    derandomize=True,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    seed=st.integers(0, 99),
    bands=st.integers(1, 10),
    noise=st.sampled_from([0, 3, 30, 100]),
    haze=st.sampled_from([0, 100]),
    is_clipped=st.booleans(),
)
def test_nothing_is_found_where_nothing_changed(study, seed, bands, noise, haze, is_clipped):
    scene = landscape(bands, seed)
    later = relit(scene + haze * np.linspace(0, 1, SIDE) ** 2, noise, seed)
    if is_clipped:
        later = (
            np.array([128 + 70 * zscore(band, None) for band in later])
            .clip(0, 255)
            .astype(np.uint8)
        )
    assert detect(study, scene, later)["CHANGED_SHARE"] < 0.01


@pytest.mark.parametrize("is_later", [False, True])
def test_a_flood_over_nearly_half(study, is_later):
    is_flooded = np.broadcast_to(np.arange(SIDE) < 0.47 * SIDE, PATCH.shape)
    dates = landscape(), relit(np.where(is_flooded, 500, landscape()))
    found = codes(detect(study, *(dates if is_later else dates[::-1]))) == 2
    assert np.mean(found == is_flooded) > 0.985


def test_the_sea_does_not_set_the_measure_for_the_land(study):
    is_sea = np.arange(SIDE) < 0.6 * SIDE
    later = np.where(
        is_sea, 400, landscape() + np.random.default_rng(0).normal(0, 30, (4, SIDE, SIDE))
    )
    results = detect(study, np.where(is_sea, 400, landscape()), relit(later, 1))
    assert results["CHANGED_SHARE"] < 0.01


def test_the_earlier_model_applies_to_the_normalized_image(study):
    scene, order = study.values.astype(float), [2, 0, 3, 1]
    scene = np.concatenate([scene, np.full_like(scene[:1], 7), scene[:1]])
    names, wavelengths = np.array(list("bgrnqc")), np.array([0.48, 0.56, 0.66, 0.83, 1.6, 2.2])
    before = study.raster(scene, names=names, wavelengths=wavelengths)
    order += [4, 5]
    after = study.raster(relit(scene, 0)[order], wavelengths=wavelengths[order])
    model, normalized = study.folder / "model.svx", study.folder / "normalized.tif"
    expected = study.classify(INPUT=before, MODEL=model).values
    detect(study, before, after, NORMALIZED=normalized)
    assert read_raster(normalized).values == pytest.approx(scene, abs=0.01)
    assert read_raster(normalized).names == list(names)
    assert np.mean(study.apply(model, INPUT=normalized).values == expected) > 0.999
    assert "matched by wavelength" in study.log.text


def test_nodata_in_either_date_and_the_mask_are_nodata(study):
    before, after, keep = landscape(), relit(altered(landscape())), np.ones(PATCH.shape, np.uint8)
    before[0, :10], after[2, :, :15], keep[100:120, 40:60] = np.nan, np.nan, 9
    normalized = study.out / "normalized.tif"
    results = detect(
        study, before, after, MASK=study.raster(keep), MASK_VALUES="1", NORMALIZED=normalized
    )
    is_gap = np.isnan(after[2]) | (keep == 9)
    assert np.array_equal(codes(results) == 0, np.isnan(before[0]) | is_gap)
    assert np.array_equal(np.isnan(read_raster(normalized).values[0]), is_gap)
    assert_patch_found(results)


def test_an_area_may_be_all_change(study):
    area = study.vector(box_rois([(75, 35, 30, 20, "burn")]))
    results = detect(study, landscape(), relit(altered(landscape())), AREA=area)
    assert (codes(results).shape, results["CHANGED_SHARE"]) == ((20, 30), 1)


def test_blocks_and_threads_change_nothing(study, monkeypatch):
    dates, size = (landscape(), relit(altered(landscape()), 30)), study.out / "size.tif"
    dates[1][:, 60:70, 60:70] = np.nan
    whole = read_raster(detect(study, *dates, MAGNITUDE=size)["MAGNITUDE"]).values
    monkeypatch.setattr(Request, "engine", Engine(3, (32, 48)))
    tiled = read_raster(detect(study, *dates, MAGNITUDE=size)["MAGNITUDE"]).values
    np.testing.assert_allclose(tiled, whole, 1e-4)


@pytest.mark.parametrize(
    ("shift", "form"),
    [
        ((1, 0), "same"),
        ((-2.5, 1.4), "same"),
        ((20, -25), "same"),
        ((3, -2), "degrees"),
        ((2, 4), "bare"),
    ],
)
def test_a_shift_is_measured_and_corrected(study, shift, form):
    grid = {"transform": None, "epsg": None} if form == "bare" else {}
    later = ndimage.shift(relit(altered(landscape())), (0, *shift), mode="mirror")
    before, after = study.raster(landscape(), **grid), study.raster(later, **grid)
    if form == "degrees":
        warped = study.folder / "degrees.tif"
        gdal.Warp(
            str(warped), str(after), dstSRS="EPSG:4326", resampleAlg="cubic", dstNodata=-1
        ).Close()
        after = warped
    results = detect(study, before, after)
    assert (results["SHIFT_Y"], results["SHIFT_X"]) == pytest.approx(shift, abs=0.15)
    assert_patch_found(results)


def test_land_that_looks_like_its_neighbour_is_no_shift(study):
    later = landscape()
    later[:, :60] = np.roll(later[:, :60], 13, axis=2)
    assert detect(study, landscape(), relit(later))["SHIFT_X"] == 0
    assert "No single shift" not in study.log.text


def test_a_turned_image_is_refused_unless_told(study):
    later = ndimage.rotate(landscape(), 2, (1, 2), reshape=False, mode="mirror")
    assert "No single shift" in detect(study, landscape(), later, refused=True)
    detect(study, landscape(), later, ALIGN=False)
    assert "No single shift" in study.log.text


def test_a_coarser_later_image_sets_the_pixel_size(study):
    coarse = landscape().reshape(4, SIDE // 3, 3, SIDE // 3, 3).mean(axis=(2, 4))
    after = study.raster(
        relit(coarse), transform=np.multiply(TRANSFORM, [1, 3, 1, 1, 1, 3]).tolist()
    )
    assert np.array_equal(codes(detect(study, landscape(), after)), np.ones(coarse.shape[1:]))


def test_nameless_bands_in_reverse_order_are_refused(study):
    before = landscape()
    assert "reverse order" in detect(study, before, relit(before)[::-1], refused=True)


def test_what_cannot_be_compared_is_refused(study):
    study.classify(OUTPUT=(land := study.folder / "land.tif"))
    far = study.raster(landscape(), transform=(0, 10, 0, 0, 0, -10))
    for later, words in (
        (landscape(3), "do not match"),
        (landscape(seed=5), "not alike anywhere"),
        (far, "does not overlap"),
        (land, "is a class map"),
    ):
        assert words in detect(study, landscape(), later, refused=True)


def test_taizhou(study, data):
    files = data / "taizhou"
    changed, unchanged = (
        read_raster(files / f"{n}.bmp").values > 0 for n in ("change", "unchanged")
    )
    found = codes(detect(study, files / "2000TM", files / "2003TM")) == 2
    assert cohen_kappa_score(found[changed | unchanged], changed[changed | unchanged]) >= 0.95
