"""Bad input gets one clear sentence, and an output appears only when complete."""

import os
import signal

import numpy as np
import pytest
from qgis.core import QgsRasterLayer

from support.runs import Log
from support.scenes import BOXES, box, box_labels, box_rois, class_names, scene_values

VALUES = scene_values()
ELSEWHERE = (0, 10, 0, 0, 0, -10)


def cut_short(path):
    os.truncate(path, path.stat().st_size * 2 // 3)
    return path


BAD_INPUTS = {
    "no pixel that is valid": lambda s: {"INPUT": s.raster(VALUES * 0, nodata=0)},
    "complex numbers": lambda s: {"INPUT": s.raster(VALUES.astype(np.complex64))},
    "web map": lambda s: {
        "INPUT": QgsRasterLayer("type=xyz&url=file:///{z}/{x}/{y}.png", "", "wms")
    },
    ".tif cannot be read": lambda s: {"INPUT": cut_short(s.raster(VALUES))},
    ".tiff cannot be read": lambda s: {
        "INPUT": cut_short(
            s.raster(VALUES, ".tiff", options=["TILED=YES", "BLOCKXSIZE=32", "BLOCKYSIZE=32"])
        )
    },
    "shorter than its header": lambda s: {
        "INPUT": cut_short(s.raster(VALUES, ".dat", driver="ENVI"))
    },
    "“Image” cannot be opened": lambda s: {"INPUT": s.folder / "missing.tif"},
    "stack” cannot be opened": lambda s: {"STACK": [s.image, s.folder / "missing.tif"]},
    "several rasters (Band1, Band2": lambda s: {"INPUT": s.raster(VALUES, ".nc", driver="netCDF")},
    "no data band 9": lambda s: {"BANDS": [1, 9]},
    "does not overlap": lambda s: {"STACK": [s.raster(VALUES, transform=ELSEWHERE)]},
    "not binary (it holds 0, 1, 2, 3)": lambda s: {"MASK": s.raster(box_labels())},
    "“cloud” is not a number": lambda s: {"MASK": s.image, "MASK_VALUES": "1, cloud"},
    "mask values but no mask": lambda s: {"MASK_VALUES": "1"},
    "area has no polygon": lambda s: {"AREA": s.vector([(box(-50, -50, 9, 9), "")])},
    "no field “kind”: choose one of fid, class": lambda s: {"FIELD": "kind"},
    "Choose the field": lambda s: {"FIELD": None},
    "All ROIs lie outside": lambda s: {"TRAINING": s.vector(box_rois(), epsg=32634)},
    "measurements such as 0.5": lambda s: {"TRAINING": s.vector([(box(0, 0, 9, 9), 0.5)])},
    "more than 1000 different": lambda s: {
        "TRAINING": s.vector([(box(0, 0, 1, 1), n) for n in range(2000)])
    },
    "choose one.": lambda s: {"TRAINING_RASTER": s.raster(box_labels())},
    "one band of class codes": lambda s: {"TRAINING": None, "TRAINING_RASTER": s.image},
}


@pytest.mark.parametrize("algorithm", ["classify", "voxelize", "overlap"])
@pytest.mark.parametrize("expected", BAD_INPUTS)
def test_bad_input(study, algorithm, expected):
    assert expected in study.refusal(algorithm, **BAD_INPUTS[expected](study))


BAD_REQUESTS = {
    "no labels": lambda s: {"TRAINING": None},
    "Only one class (crop)": lambda s: {"TRAINING": s.vector(box_rois(BOXES[:2]))},
    "same values": lambda s: {"INPUT": s.raster(VALUES * 0)},
    "two bands or more": lambda s: {"METHOD": "sam", "BANDS": [1]},
    "no row for forest, water": lambda s: {"CLASS_PRIORS": ["crop", 1, "forrest", 2]},
    "trees” must be at most 2000": lambda s: {"METHOD": "forest", "TREES": 5000},
    "neighbours” must be at most 100": lambda s: {"METHOD": "knn", "NEIGHBOURS": 5000},
    "above zero": lambda s: {"CLASS_PRIORS": ["crop", "lots"]},
    "one of the inputs": lambda s: {"OUTPUT": s.folder / "out/../image.tif"},
    "rois.gpkg is one of the inputs": lambda s: {"MODEL": s.rois},
    "Two outputs": lambda s: {"CONFIDENCE": s.out / "map.tif"},
    "use .tif, .tiff, .img": lambda s: {"OUTPUT": s.out / "map.jpg"},
    "does not exist": lambda s: {"CONFIDENCE": s.folder / "nowhere/sure.tif"},
    "would change the values": lambda s: {"CREATION_OPTIONS": "compress=jpeg"},
}


@pytest.mark.parametrize("expected", BAD_REQUESTS)
def test_bad_requests(study, expected):
    assert expected in study.refusal(**BAD_REQUESTS[expected](study))


@pytest.mark.parametrize("algorithm", ["classify", "voxelize", "overlap"])
def test_cancelling_is_an_error_and_keeps_the_older_output(study, algorithm):
    study.run(algorithm)
    log = Log()
    log.progressChanged.connect(lambda percent: percent > 10 and log.cancel())
    assert "Cancelled" in study.refusal(algorithm, log=log, BANDS=[1, 2, 3])


@pytest.mark.parametrize("threads", [1, 2])
def test_a_full_disk_keeps_the_older_outputs(study, threads):
    resource = pytest.importorskip("resource")
    outputs = {"CONFIDENCE": study.out / "sure.tif"}
    study.run("classify", METHOD="mindist", **outputs)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20000, limits[1]))
    try:
        message = study.refusal(threads=threads, **outputs)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert "sure.tif cannot be written" in message


def test_a_new_map_leaves_nothing_of_the_old_one(study):
    path = study.out / "año 地图 (100%).tif"
    study.classify(
        OUTPUT=path, TRAINING=study.vector([(wkt, name + "s") for wkt, name in box_rois()])
    )
    path.with_suffix(".tif.ovr").write_text("old overviews")
    assert class_names(study.classify(OUTPUT=path))[1] == "crop"
    assert sorted(study.out.iterdir()) == [path, path.with_suffix(".tif.aux.xml")]


def test_a_class_map_is_no_image_but_may_be_stacked_on_one(study):
    land = study.run("classify", OUTPUT=study.folder / "land.tif")["OUTPUT"]
    assert "land.tif is a class map" in study.refusal(INPUT=land)
    assert study.classify(STACK=[land]).values.all()
