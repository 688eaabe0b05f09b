"""What larger studies need: subclasses, fixed legends, several scenes, tiles and resolution."""

import numpy as np
import pytest
from osgeo import gdal
from scipy import ndimage

from spectravox.benchmarks.labelling import RADII, compare
from support.scenes import (
    BOXES,
    HEIGHT,
    TRANSFORM,
    WIDTH,
    box,
    box_labels,
    box_rois,
    class_names,
    column,
    read_raster,
    read_rows,
)


def tile(study, left, right, values=None, **settings):
    values = study.values if values is None else values
    return study.raster(
        values[:, :, left:right], transform=(TRANSFORM[0] + 10 * left, *TRANSFORM[1:]), **settings
    )


def legend(
    study,
    text="code,name,colour\n10,Water,#0000ff\n20,Crop,\n30,Forest,green\n300,Ice,250 250 255\n",
):
    (study.folder / "legend.csv").write_text(text, encoding="utf-8")
    return study.folder / "legend.csv"


@pytest.mark.parametrize("method", ["maxlike", "mindist"])
def test_subclasses_separate_what_one_gaussian_cannot(study, method):
    """Both classes have two lobes, and the same mean and nearly the same covariance."""
    rng, truth = np.random.default_rng(0), np.repeat([[1, 2]], WIDTH // 2, axis=1).repeat(HEIGHT, 0)
    side = rng.choice([-1, 1], (HEIGHT, WIDTH))
    lobes = np.where(truth == 1, side, np.where(rng.random(side.shape) < 0.25, 2 * side, 0))
    image = study.raster(np.array([8 * lobes, 0 * lobes]) + rng.normal(size=(2, HEIGHT, WIDTH)))
    inputs = {
        "INPUT": image,
        "TRAINING": study.vector([(box(5, 5, 40, 40), 1), (box(70, 5, 40, 40), 2)]),
        "METHOD": method,
    }
    assert np.mean(study.classify(**inputs).values == truth) < 0.8
    results = study.run(
        "classify",
        **inputs,
        SUBCLASSES=3,
        MODEL=study.folder / "m.svx",
        PROBABILITIES=study.out / "p.tif",
    )
    found = read_raster(results["OUTPUT"]).values
    shares = read_raster(results["PROBABILITIES"]).values
    assert np.mean(found == truth) > 0.995
    assert "Subclasses: 1 2, 2 3." in study.log.text
    assert np.array_equal(shares.argmax(axis=0) + 1, found)
    assert np.array_equal(study.apply(results["MODEL"], INPUT=image).values, found)


@pytest.mark.parametrize(
    "text",
    [
        "code,name,colour\n10,Water,#0000ff\n20,Crop,\n30,Forest,green\n300,Ice,250 250 255\n",
        "\ufeffClass name;Color;Value\r\nIce;FAFAFF;300\r\n;;\r\nWater ;0000FF;10,0\r\n"
        "Crop;;20\r\nForest;rgb(0, 128, 0);30\r\n",
        "id,Class No,code,Class name,colour code\n1,1,10,Water,blue\n2,2,20,Crop,\n"
        "3,3,30,Forest,8000\n4,4,300,Ice,#fafaff\n",
        "id\tlabel\tR\tG\tB\n10\tWater\t0\t0\t255\n20\tCrop\t\t\t\n30\tForest\t0\t128\t0\n300\tIce\t250\t250\t255\n",
    ],
)
def test_a_fixed_legend_gives_a_tile_the_codes_of_all(study, text):
    results = study.run(
        "classify",
        INPUT=tile(study, 0, 80),
        LEGEND=legend(study, text),
        MODEL=study.folder / "m.svx",
    )
    for found in (read_raster(results["OUTPUT"]), study.apply(results["MODEL"])):
        assert class_names(found) == {10: "Water", 20: "Crop", 30: "Forest", 300: "Ice"}
        assert [found.legend[code][1] for code in (10, 30, 300)] == [
            "#0000ff",
            "#008000",
            "#fafaff",
        ]
        assert found.values.dtype == np.uint16
        assert set(found.values.ravel()) == {20, 30}


def test_labels_find_the_legend_by_name_or_code_or_are_refused(study):
    expected = study.classify(LEGEND=legend(study)).values
    mixed = study.vector(box_rois([(*BOXES[0][:4], "20"), *BOXES[1:]]))
    assert np.array_equal(study.classify(LEGEND=legend(study), TRAINING=mixed).values, expected)
    raster = study.class_map(box_labels(), {1: "crop", 2: "forest", 3: "water"})
    assert np.array_equal(
        study.classify(LEGEND=legend(study), TRAINING=None, TRAINING_RASTER=raster).values, expected
    )
    assert "lacks forest" in study.refusal(LEGEND=legend(study, "code,name\n1,crop\n2,water\n"))
    assert "code 1 twice" in study.refusal(LEGEND=legend(study, "code,name\n1,crop\n1,water\n"))
    assert "not a colour" in study.refusal(LEGEND=legend(study, "code,name,colour\n1,crop,leafy\n"))
    assert "“1,a,50,9,9”" in study.refusal(LEGEND=legend(study, "code,name,colour\n1,a,50,9,9\n"))


def test_one_layer_for_each_class_is_the_same_as_a_field(study):
    layers = [
        study.vector([roi for roi in box_rois() if roi[1] == name], field="note").rename(
            study.folder / f"{name}.gpkg"
        )
        for name in ("water", "crop", "forest")
    ]
    expected, found = study.classify(), study.classify(TRAINING=None, TRAINING_LAYERS=layers)
    assert np.array_equal(found.values, expected.values)
    assert found.legend == expected.legend
    together = study.folder / "all.gpkg"
    for layer in layers:
        mode = "update" if together.exists() else None
        gdal.VectorTranslate(
            str(together), str(layer), layerName=layer.stem, accessMode=mode
        ).Close()
    inside = [f"{together}|layername={layer.stem}" for layer in layers]
    assert study.classify(TRAINING=None, TRAINING_LAYERS=inside).legend == expected.legend


def test_a_model_of_several_tiles_is_that_of_the_whole(study):
    expected = study.classify().values
    west = tile(study, 0, 60, names=list("abcd"))
    east = tile(study, 60, 120, study.values[::-1], names=list("dcba"))
    results = study.run(
        "train", INPUT=west, SCENES=[east, tile(study, 115, 120, names=list("abcd"))]
    )
    assert "is not used" in study.log.text
    assert np.array_equal(study.apply(results["MODEL"]).values, expected)
    assert "another scale" in study.refusal("train", SCENES=[study.raster(study.values / 1e4)])


def test_an_roi_on_two_dates_is_held_out_of_both(study):
    results = study.run(
        "train", SCENES=[study.raster(study.values + 5)], METHOD="wps", TABLE=study.out / "t.gpkg"
    )
    assert column(results["TABLE"], "n_reference") == [1200, 1200, 0]


def test_tiles_mapped_with_one_model_give_the_whole_scenes_areas(study):
    values = study.values.copy()
    values[:, :, 100:] = -9999
    image = study.raster(values, nodata=-9999)
    model = study.run("train", INPUT=image, MODEL=study.folder / "m.svx")["MODEL"]
    whole = read_rows(
        study.run("areas", INPUT=study.run("apply", INPUT=image, MODEL=model)["OUTPUT"])["TABLE"]
    )
    tiles = [
        tile(study, *sides, values, nodata=-9999) for sides in ((0, 35), (35, 100), (100, 120))
    ]
    assert "no pixel" in study.refusal("apply", INPUT=tiles[2], MODEL=model)
    maps = [
        study.run(
            "apply", INPUT=path, MODEL=model, ALLOW_EMPTY=True, OUTPUT=path.with_suffix(".map.tif")
        )["OUTPUT"]
        for path in tiles
    ]
    assert "its map is empty" in study.log.text
    gdal.BuildVRT(str(study.folder / "mosaic.vrt"), maps).Close()
    joined = read_rows(study.run("areas", INPUT=study.folder / "mosaic.vrt")["TABLE"])
    assert joined == [pytest.approx(row) for row in whole]


def test_classify_can_give_an_empty_map_too(study):
    clouds = study.raster(np.zeros((HEIGHT, WIDTH), np.uint8))
    found = study.classify(
        MASK=clouds, ALLOW_EMPTY=True, LEGEND=legend(study), CONFIDENCE=study.out / "c.tif"
    )
    assert (found.values == found.nodata).all()
    assert list(found.legend) == [10, 20, 30, 300]


def test_a_coarser_resolution_is_the_mean_of_the_pixels(study):
    coarse = (TRANSFORM[0], 50, 0, TRANSFORM[3], 0, -50)
    means = study.values.reshape(4, HEIGHT // 5, 5, WIDTH // 5, 5).mean(axis=(2, 4))
    expected = study.classify(INPUT=study.raster(means, transform=coarse))
    found = study.classify(RESOLUTION=50)
    assert found.transform == coarse
    assert np.array_equal(found.values, expected.values)
    assert study.classify(RESOLUTION=3).values.shape == (HEIGHT, WIDTH)


def test_a_model_is_applied_at_the_resolution_of_its_training(study):
    results = study.run("classify", RESOLUTION=50, MODEL=study.folder / "coarse.svx")
    expected = read_raster(results["OUTPUT"]).values
    assert np.array_equal(study.apply(results["MODEL"]).values, expected)
    assert study.apply(results["MODEL"], RESOLUTION=0).values.shape == (HEIGHT, WIDTH)


def test_resolution_is_in_metres_in_degrees_too(study):
    image = study.raster(study.values, epsg=4326, transform=(10, 1e-4, 0, 60, 0, -1e-4))
    found = read_raster(study.run("cluster", INPUT=image, RESOLUTION=33.4)["OUTPUT"])
    assert found.transform[1::4] == pytest.approx([6e-4, -3e-4], rel=0.005)


def test_no_patch_is_left_below_the_minimum_mapping_unit(study):
    codes = np.random.default_rng(0).integers(1, 4, (HEIGHT, WIDTH)).astype(np.uint8)
    codes[:30, :30], codes[5:8, 5:9], codes[20:23, 20:23], codes[80:] = 1, 2, 3, 0
    land = study.class_map(codes, {1: "a", 2: "b", 3: "c"}, nodata=0)
    found = read_raster(study.run("majority", INPUT=land, WINDOW=1, MIN_AREA=1200)["OUTPUT"])
    assert (
        min(np.bincount(ndimage.label(found.values == c)[0].ravel())[1:].min() for c in (1, 2, 3))
        == 12
    )
    assert (found.values[6, 6], found.values[21, 21]) == (2, 1)
    assert np.array_equal(found.values == found.nodata, codes == 0)
    assert class_names(found) == {1: "a", 2: "b", 3: "c"}
    assert sorted(path.name for path in study.out.iterdir()) == ["map.tif", "map.tif.aux.xml"]


@pytest.mark.long
def test_forty_rois_from_where_next_match_sixty_random_ones_on_potsdam(data):
    """Its mean lead is six points. That of most scenes is too small to show with one seed."""
    _, _, guided, _, _, _, random, *_ = compare(data / "quality/potsdam", RADII["potsdam"], seed=0)
    assert guided > random


def test_a_warped_mosaic_keeps_its_names_and_one_of_unlike_legends_is_refused(study):
    first = study.run("classify", OUTPUT=study.folder / "first.tif")["OUTPUT"]
    gdal.Warp(str(study.folder / "warped.tif"), [first, first]).Close()
    table = study.run("areas", INPUT=study.folder / "warped.tif")["TABLE"]
    assert column(table, "name") == ["crop", "forest", "water"]
    second = study.run("classify", TRAINING=study.vector(box_rois(BOXES[2:])))["OUTPUT"]
    gdal.BuildVRT(str(study.folder / "mosaic.vrt"), [first, second]).Close()
    assert "one code to different" in study.refusal("areas", INPUT=study.folder / "mosaic.vrt")
    inner = [str(study.folder / f"inner{n}.vrt") for n in range(2)]
    for path, part in zip(inner, (first, second)):
        gdal.BuildVRT(path, [part]).Close()
    gdal.BuildVRT(str(study.folder / "outer.vrt"), inner).Close()
    assert "one code to different" in study.refusal("areas", INPUT=study.folder / "outer.vrt")
