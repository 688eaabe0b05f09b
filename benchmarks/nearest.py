"""`knn` and `kmeans` beside scikit-learn, as in `methods.py`, on three kinds of scene."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal
from sklearn.cluster import KMeans
from sklearn.neighbors import KNeighborsClassifier

from ..tools.host import run_algorithm
from .floors import reading_seconds, writing_seconds
from .methods import ROW_STEP, SCENE_ROIS, peer_predict, peer_rows, peer_training
from .scene import cube_file, large_scene
from .timing import report, report_speed, second_run, seconds

_CUBE_SIDE, _TILE_SIDE = 2320, 145
_STRIP_VALUES = 256 * 7000 * 6


def measure_knn(folder: Path) -> None:
    output = {"METHOD": "knn", "OUTPUT": folder / "map.tif"}
    for name, rois in SCENE_ROIS.items():
        inputs = {"INPUT": large_scene(name=name), "TRAINING": rois, "FIELD": "id"}
        timer = second_run if name == "chiapas" else seconds  # compiles once
        ours = timer(partial(run_algorithm, "classify", inputs | output))
        pixels, valid = peer_rows(name)
        theirs, labels = peer_predict(KNeighborsClassifier().fit(*peer_training(name)), pixels)
        _report_knn(name, ours, theirs, _read(folder / "map.tif")[::ROW_STEP][valid] == labels)

    image, known = cube_file(_CUBE_SIDE, "image"), cube_file(_TILE_SIDE, "labels")
    inputs = {"INPUT": image, "TRAINING_RASTER": known}
    ours = seconds(partial(run_algorithm, "classify", inputs | output))
    tile = gdal.Open(str(image)).ReadAsArray(0, 0, _TILE_SIDE, _TILE_SIDE, interleave="pixel")
    tile, codes = tile.astype(np.float32), _read(known)
    peer = KNeighborsClassifier().fit(tile[codes > 0], codes[codes > 0])
    theirs, labels = peer_predict(peer, tile.reshape(codes.size, -1))
    theirs *= (_CUBE_SIDE / _TILE_SIDE) ** 2 / ROW_STEP  # one tile stands for all
    same = _read(folder / "map.tif")[:_TILE_SIDE, :_TILE_SIDE].ravel() == labels
    _report_knn("200 bands", ours, theirs, same)


def _report_knn(name: str, ours: float, theirs: float, same: np.ndarray) -> None:
    remark = f"target 5; {same.mean():.3%} the same"
    report_speed(f"knn on {name}", ours, theirs, f"scikit-learn's {theirs:.0f} s", remark)


def measure_kmeans(folder: Path) -> None:
    scenes = {name: large_scene(name=name) for name in SCENE_ROIS}
    for name, scene in {**scenes, "200 bands": cube_file(_CUBE_SIDE, "image")}.items():
        output = folder / "map.tif"
        ours = second_run(partial(run_algorithm, "cluster", {"INPUT": scene, "OUTPUT": output}))
        theirs = second_run(partial(_cluster_in_strips, scene, _sample(scene), folder / "peer.tif"))
        peer = f"scikit-learn's {theirs:.2f} s from file to file"
        report_speed(f"kmeans on {name}", ours, theirs, peer, "target 5")
        floor = reading_seconds(scene) + writing_seconds(output)
        report("reading and writing alone", f"{floor:.2f} s", f"{theirs / floor:.1f} times as fast")


def _sample(path: Path) -> np.ndarray:
    """(n, bands), about as many values as `cluster` fits to."""
    scene = gdal.Open(str(path))
    width, bands = scene.RasterXSize, scene.RasterCount
    rows = range(0, scene.RasterYSize, scene.RasterYSize // 50)
    pixels = np.vstack([scene.ReadAsArray(0, row, width, 1)[:, 0].T for row in rows])
    pixels = pixels[(pixels.astype(int) != -9999).all(axis=1)]
    return pixels[:: len(pixels) // min(2**16, 2**22 // bands) + 1].astype(np.float32)


def _cluster_in_strips(source: Path, sample: np.ndarray, path: Path) -> None:
    """Here reading and writing are most of the work, so the peer does them too."""
    peer, scene = KMeans(8, random_state=0).fit(sample), gdal.Open(str(source))
    width, height, bands = scene.RasterXSize, scene.RasterYSize, scene.RasterCount
    rows, options = _STRIP_VALUES // (width * bands), ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"]
    with gdal.GetDriverByName("GTiff").Create(
        str(path), width, height, 1, gdal.GDT_Byte, options
    ) as result:
        for row in range(0, height, rows):
            strip = scene.ReadAsArray(0, row, width, min(rows, height - row), interleave="pixel")
            labels = peer.predict(strip.reshape(-1, bands).astype(np.float32))  # on its own threads
            result.WriteArray(labels.astype(np.uint8).reshape(-1, width), 0, row)


def _read(path: Path) -> np.ndarray:
    return gdal.Open(str(path)).ReadAsArray()
