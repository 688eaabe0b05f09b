from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from osgeo import gdal

from support.scenes import BOXES, MEANS, NAMES, box, box_labels, box_rois


def read_voxels(path):
    dataset = gdal.OpenEx(str(path), gdal.OF_MULTIDIM_RASTER)
    root = dataset.GetRootGroup()
    arrays = {name: root.OpenMDArray(name) for name in root.GetMDArrayNames()}
    axes = [arrays[f"axis{number}"] for number in (1, 2, 3)]
    labelled = "class" in arrays
    return SimpleNamespace(
        scene=arrays["count"].ReadAsArray(),
        classes=labelled
        and dict(zip(arrays["class_name"].Read(), arrays["class_count"].ReadAsArray())),
        centres=[axis.ReadAsArray() for axis in axes],
        names=[axis.GetAttribute("long_name").Read() for axis in axes],
        weights=np.array([axis.GetAttribute("weights").ReadAsDoubleArray() for axis in axes]),
        constants=np.array([axis.GetAttribute("constant").ReadAsDoubleArray() for axis in axes]),
    )


def histogram(voxels, pixels):
    """NumPy's, from nothing but what the file says about its axes."""
    edges = [[-np.inf, *(centres[1:] + centres[:-1]) / 2, np.inf] for centres in voxels.centres]
    return np.histogramdd((voxels.weights @ pixels + voxels.constants).T, edges)[0]


@pytest.mark.parametrize(
    ("parameters", "first_axis", "used"),
    [
        ({"BANDS": [4, 1, 2]}, "Band 4", [3, 0, 1]),
        ({"BANDS": [2]}, "Band 2", [1]),
        ({}, "Discriminant 1", range(4)),
        ({"AXES": "pca", "BINS": 20}, "Component 1", range(4)),
    ],
)
def test_counts_are_numpys_and_sum_to_the_valid_pixels(study, parameters, first_axis, used):
    study.values[1, :10] = -1
    study.values[:, 50:52, :9] = 30000
    valid = study.values[1] != -1
    results = study.run("voxelize", INPUT=study.raster(study.values, nodata=-1), **parameters)
    voxels, values = read_voxels(results["OUTPUT"]), study.values[list(used)]
    assert voxels.names[0] == first_axis
    assert voxels.scene.shape == (parameters.get("BINS", 64),) * 3
    assert results["PIXEL_COUNT"] == voxels.scene.sum() == valid.sum()
    assert np.abs(voxels.scene - histogram(voxels, values[:, valid])).sum() <= 2
    for code, name in enumerate(NAMES, start=1):
        members = values[:, valid & (box_labels() == code)]
        assert voxels.classes[name].sum() == members.shape[1]
        assert np.abs(voxels.classes[name] - histogram(voxels, members)).sum() <= 2


def test_without_labels_the_axes_are_principal_components(study):
    results = study.run("voxelize", TRAINING=None, AREA=study.vector([(box(5, 5, 30, 20), "")]))
    voxels = read_voxels(results["OUTPUT"])
    assert (voxels.names[2], voxels.classes, voxels.scene.sum()) == ("Component 3", False, 600)


def test_every_pixel_of_a_large_scene_and_its_large_classes_is_counted(study):
    labels = np.tile(box_labels(), (16, 13))
    inputs = {
        "INPUT": study.raster(np.tile(study.values, (1, 16, 13))),
        "TRAINING": None,
        "TRAINING_RASTER": study.raster(labels),
    }
    voxels = read_voxels(study.run("voxelize", **inputs)["OUTPUT"])
    assert voxels.scene.sum() == labels.size
    assert [voxels.classes[code].sum() for code in "123"] == np.bincount(labels.ravel())[
        1:
    ].tolist()
    assert (sum(voxels.classes.values()) <= voxels.scene).all()
    alone = read_voxels(study.run("voxelize", threads=1, **inputs)["OUTPUT"])
    assert np.array_equal(alone.scene, voxels.scene)


def test_the_mesh_has_a_coloured_closed_surface_around_each_class(study):
    scene = trimesh.load(study.run("voxelize", BANDS=[1, 2, 4], MESH=study.out / "a.glb")["MESH"])
    assert list(scene.geometry) == list(NAMES)
    for mesh, mean in zip(scene.geometry.values(), MEANS[:, [0, 1, 3]]):
        assert mesh.is_watertight
        assert mesh.visual.material.alphaMode == "BLEND"
        np.testing.assert_allclose(mesh.center_mass, mean, atol=20)
    assert scene.geometry["forest"].visual.material.baseColorFactor[:3].argmax() == 1
    assert scene.geometry["water"].visual.material.baseColorFactor[:3].argmax() == 2
    assert np.abs(scene.bounds).max() < 0.6


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"AXES": "bands"}, "need three bands"),
        ({"AXES": "lda", "TRAINING": None}, "at least two classes"),
        ({"MESH": "TEMPORARY_OUTPUT", "TRAINING": None}, "need labels"),
        ({"BINS": 5000}, "at most 256"),
        ({"OUTPUT": "voxels.tif"}, "must end in .nc"),
    ],
)
def test_refusals(study, parameters, expected):
    assert expected in study.refusal("voxelize", **parameters)


def test_one_class_is_enough(study):
    voxels = read_voxels(
        study.run("voxelize", TRAINING=study.vector(box_rois(BOXES[:1])))["OUTPUT"]
    )
    assert (voxels.names[0], voxels.classes["crop"].sum()) == ("Component 1", 300)
