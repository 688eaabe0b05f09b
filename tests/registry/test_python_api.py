"""Each algorithm has a Python function with its parameters, its results and its messages."""

import inspect
import pickle
import subprocess
import sys
from functools import partial

import pytest
from osgeo import gdal

from spectravox import api
from support.registry import DEFINITIONS, assert_same, contents

_NAMED_OTHERWISE = ("train", "apply", "classify")


def call(algorithm, parameters):
    keywords = {name.lower(): value for name, value in parameters.items()}
    if algorithm in _NAMED_OTHERWISE:
        keywords["scene"] = keywords.pop("input")
    if algorithm in ("train", "classify"):
        keywords["rois"] = keywords.pop("training")
    return getattr(api, algorithm)(**keywords)


@pytest.mark.parametrize("algorithm", DEFINITIONS)
def test_it_gives_what_the_algorithm_gives(world, algorithm):
    inputs = world.inputs(algorithm, everything=True)
    expected = world.run(algorithm, inputs)
    (folder := world.study.folder / "python").mkdir()
    outputs = world.outputs(algorithm, folder=folder)
    result = call(algorithm, inputs | outputs)
    found = {name: contents(path) for name, path in outputs.items()}
    for name in expected.keys() - found.keys():
        is_model = algorithm in _NAMED_OTHERWISE
        found[name] = expected[name] if is_model else contents(getattr(result, name.lower()))
    assert_same(found, expected)


@pytest.mark.parametrize("algorithm", DEFINITIONS)
def test_it_refuses_in_the_same_words(world, algorithm):
    parameters = world.inputs(algorithm) | world.outputs(algorithm, folder=world.study.out / "none")
    with pytest.raises(api.UserError, match="does not exist") as refusal:
        call(algorithm, parameters)
    assert str(refusal.value).partition("none")[0] in world.study.refusal(algorithm, **parameters)


@pytest.mark.parametrize("algorithm", sorted(DEFINITIONS.keys() - set(_NAMED_OTHERWISE)))
def test_its_keywords_are_the_parameters(algorithm):
    function = getattr(api, algorithm)
    keywords = inspect.signature(function).parameters
    assert set(keywords) == {name.lower() for name in DEFINITIONS[algorithm]}
    assert all(each.annotation is not each.empty for each in keywords.values())
    assert function.__doc__.endswith(".")


def test_a_table_needs_no_file(world):
    result = api.areas(world.study.class_map(world.values("areas")[0], {1: "crop"}))
    rows = result.table.records()
    assert (rows[0]["name"], sum(row["pixels"] for row in rows)) == ("crop", 90 * 120)
    assert not result.files


def test_the_limits_are_those_of_the_dialog(world):
    cluster = partial(api.cluster, world.study.image, output=world.study.out / "map.tif")
    for wrong, words in (({"clusters": 1}, "at least 2"), ({"method": "k"}, "kmeans")):
        with pytest.raises(api.UserError, match=words):
            cluster(**wrong)


def test_nothing_of_qgis_is_loaded(world):
    script = (
        "import sys; from spectravox import api; image, rois, map = sys.argv[1:];"
        "api.classify(image, rois, 'class', map, report=map + '.html');"
        "print(api.accuracy(map, reference=rois, field='class').overall_accuracy > 0.8,"
        "[name for name in sys.modules if name.startswith(('qgis', 'PyQt'))])"
    )
    arguments = world.study.image, world.study.rois, world.study.out / "map.tif"
    command = [sys.executable, "-c", script, *arguments]
    assert subprocess.check_output(command, text=True).strip() == "True []"


def test_a_result_can_go_to_another_process(world):
    result = api.sample(world.raster(world.values("sample")), count=40)
    copy = pickle.loads(pickle.dumps(result))
    assert len(copy.output.records()) == 40
    assert copy.strata.rows == result.strata.rows


def test_python_s_own_forms_of_a_value(world):
    study, output = world.study, world.study.out / "map.tif"
    bands = [study.raster(plane) for plane in study.values]
    result = api.cluster(bands, clusters=2, output=output, creation_options={"COMPRESS": "LZW"})
    assert len(result.model.bands.needed) == len(bands)
    assert "COMPRESSION=LZW" in gdal.Info(str(output))
    groups = {("Cluster 1", "Cluster 1"): "dark"}
    found = api.change(output, output, groups=groups, output=study.out / "change.tif")
    assert "dark" in [row["name"] for row in found.group_table.records()]
    with pytest.raises(api.UserError, match="“table” cannot be of the type bool"):
        api.areas(output, table=True)
    with pytest.raises(api.UserError, match="reprot"):
        api.train(bands, study.rois, "class", reprot="a.html")


def test_the_style_of_a_replaced_sample_goes_with_it(world):
    land, points = world.raster(world.values("sample")), world.study.out / "points.gpkg"
    world.study.run("sample", INPUT=land, OUTPUT=points)
    assert points.with_suffix(".qml").exists()
    api.sample(land, output=points)
    assert not points.with_suffix(".qml").exists()
