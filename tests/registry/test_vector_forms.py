"""Every algorithm gives the same result for every form in which its features may come."""

import unicodedata
import zipfile

import pytest
from osgeo import gdal

from support.registry import DEFINITIONS, World, assert_same, main_rasters, raster_outputs, taking
from support.scenes import box, box_rois
from support.vector_forms import FORMS, STRAY

TAKERS = [algorithm for algorithm in DEFINITIONS if World(None).sources(algorithm)]
TRAINED = taking("TRAINING")
OF_THE_LAYER = ("geometry", "fid", "area_id")  # copied features keep their CRS and their ids


def run_with(world, algorithm, make, names=None):
    sources = {
        name: make(world.study, world.features(name)) for name in names or world.sources(algorithm)
    }
    return world.run(algorithm, world.inputs(algorithm, everything=True) | sources)


@pytest.mark.parametrize("algorithm", TAKERS)
@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_the_clean_result(world, clean, algorithm, form):
    found = run_with(world, algorithm, FORMS[form])
    assert_same(found, clean(algorithm, everything=True), but=OF_THE_LAYER)


@pytest.mark.parametrize("algorithm", TAKERS)
def test_a_layer_without_a_crs_takes_the_inputs(world, clean, algorithm):
    names = set(world.sources(algorithm)) - {"INPUT"}
    found = run_with(world, algorithm, lambda s, rois: s.vector(rois, ".shp", epsg=None), names)
    assert_same(found, clean(algorithm, everything=True), but=OF_THE_LAYER)
    assert "has no CRS" in world.study.log.text


def first_features(found, count):
    """Of an output that repeats the input's features."""
    return {"OUTPUT": {part: cells[:count] for part, cells in found["OUTPUT"].items()}}


@pytest.mark.parametrize("algorithm", TAKERS)
def test_empty_features_are_skipped(world, clean, algorithm):
    def messy(study, features):
        name = features[0][1]
        return study.vector([*features, (None, name), ("POLYGON EMPTY", name)])

    found, expected = run_with(world, algorithm, messy), clean(algorithm, everything=True)
    if algorithm == "auditrois":
        found = found | first_features(found, 5)
    assert_same(found, expected, but=OF_THE_LAYER)


def run_with_rois(world, algorithm, rois):
    return world.run(algorithm, world.inputs(algorithm) | {"TRAINING": world.study.vector(rois)})


@pytest.mark.parametrize("algorithm", TRAINED)
def test_unlabelled_distant_and_misspelt_rois_change_nothing(world, algorithm):
    tidy = [(wkt, name.replace("crop", "maíz")) for wkt, name in box_rois()]
    messy = [
        *tidy,
        (tidy[0][0], unicodedata.normalize("NFD", " MAÍZ ")),
        (STRAY, None),
        (STRAY, " "),
        (box(-90, -90, 9, 9), "forest"),
    ]
    expected, found = (run_with_rois(world, algorithm, rois) for rois in (tidy, messy))
    if algorithm == "auditrois":
        found = found | first_features(found, 5)
    assert_same(found, expected)


@pytest.mark.parametrize("algorithm", TRAINED)
def test_codes_as_text_integers_or_reals_are_the_same_and_are_kept(world, algorithm):
    codes = {"crop": -4, "forest": 0, "water": 300}
    integers, *others = (
        run_with_rois(world, algorithm, [(wkt, kind(codes[name])) for wkt, name in box_rois()])
        for kind in (int, float, str)
    )
    for found in others:
        assert_same(found, integers, but=["class"])
    if "OUTPUT" in raster_outputs(algorithm):
        assert {-4, 0} <= integers["OUTPUT"]["legend"].keys()


@pytest.mark.parametrize("algorithm", TRAINED)
def test_points_lines_slivers_and_a_class_of_one_pixel_work(world, algorithm):
    rois = [
        ("LINESTRING (500055 3999945, 500255 3999745)", "crop"),
        (box(50, 50, 0.2, 0.2), "forest"),
        *((f"POINT (500905 {3999905 - 10 * row})", "water") for row in range(3)),
    ]
    run_with_rois(world, algorithm, rois)
    assert "no valid pixel" not in world.study.log.text
    assert "ROIs skipped" not in world.study.log.text


@pytest.mark.parametrize("algorithm", [*TRAINED, "accuracy"])
@pytest.mark.parametrize(
    ("labels", "expected"), [([0.5, 1.25], "measurements"), (range(2000), "more than 1000")]
)
def test_a_field_that_holds_no_classes_is_refused(world, algorithm, labels, expected):
    layer = world.study.vector([(box(0, 0, 2, 2), label) for label in labels])
    name = "REFERENCE" if algorithm == "accuracy" else "TRAINING"
    assert expected in world.study.refusal(algorithm, **world.inputs(algorithm) | {name: layer})


@pytest.mark.parametrize("algorithm", TRAINED)
def test_three_hundred_classes(world, algorithm):
    rois = [(box(n % 20 * 4, 15 + n // 20 * 4, 4, 4), n) for n in range(300)]
    found = run_with_rois(world, algorithm, rois)
    if algorithm == "labelclusters":  # only a class that wins a cluster is mapped
        assert max(found["OUTPUT"]["legend"]) > 100
        return
    if algorithm == "voxelize":
        path = world.outputs(algorithm)["OUTPUT"]
        with gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER) as file:
            names = file.GetRootGroup().OpenMDArray("class_name").Read()
    elif algorithm == "overlap":
        names = {*found["TABLE"]["class_a"], *found["TABLE"]["class_b"]}
    elif algorithm == "auditrois":
        names = found["OUTPUT"]["class"][found["OUTPUT"]["pixels"] > 0]
    else:
        names = found["MODEL"]["classes"]
    assert len(names) == 300


@pytest.mark.parametrize(
    ("algorithm", "ending"),
    [
        (algorithm, ending)
        for algorithm in (*TRAINED, "areas", "change", "sample", "accuracy")
        for ending in (".xlsx", ".ods")
        if algorithm != "labelclusters"  # it writes neither a table nor a report
        and (ending == ".ods" or algorithm not in ("voxelize", "auditrois"))  # only a report
    ],
)
def test_class_names_stay_text(world, algorithm, ending):
    odd = {"crop": "<b>&", "forest": "=1+1", "water": "a'b\"c"}
    rois = world.study.vector([(wkt, odd[name]) for wkt, name in box_rois()])
    land = world.study.run("classify", TRAINING=rois, OUTPUT=world.study.folder / "land.tif")
    inputs = world.inputs(algorithm)
    inputs |= dict.fromkeys(inputs.keys() & {"TRAINING", "REFERENCE"}, rois)
    if algorithm not in TRAINED:
        inputs |= dict.fromkeys(main_rasters(algorithm), land["OUTPUT"])
    outputs = {
        name: path.with_suffix(ending) if path.suffix == ".gpkg" and name != "OUTPUT" else path
        for name, path in world.outputs(algorithm, slow=ending == ".ods").items()
    }
    world.study.run_exactly(algorithm, inputs | outputs)
    for path in outputs.values():
        if path.suffix == ".html":
            assert "<b>&" not in path.read_text()
        elif path.suffix == ending:
            with zipfile.ZipFile(path) as book:
                text = b"".join(map(book.read, book.namelist()))
            assert b"<f>" not in text
            assert b"table:formula" not in text
