"""Larger scenes, deeper cubes, costlier formats, and where the one writer becomes the limit."""

from __future__ import annotations

import time
from functools import partial
from itertools import product
from pathlib import Path

from osgeo import gdal

from ..algorithms.raster.output.writer import RasterWriter
from ..tools.host import run_algorithm
from .files import read
from .memory import peak_megabytes
from .scene import LABELS, MAXLIKE, SIDE, cube_file, large_scene
from .timing import report, second_run, seconds

_FORMATS = {
    "striped.tif": ["COMPRESS=DEFLATE", "PREDICTOR=2"],
    "tiled.tif": ["COMPRESS=DEFLATE", "PREDICTOR=2", "TILED=YES"],
    "lossless.jp2": ["REVERSIBLE=YES", "QUALITY=100"],
}
_FORMAT_SIDE = 4096


def measure(folder: Path) -> None:
    output = {"OUTPUT": folder / "map.tif"}
    for title, scene in (
        ("49 megapixels", large_scene()),
        ("49 megapixels as a mosaic", mosaic_of_copies(folder, 1)),
        ("490 megapixels as a mosaic", mosaic_of_copies(folder, 10)),
    ):
        _time_and_memory(f"maxlike, {title}", {"INPUT": scene, **MAXLIKE, **output})
    labels = {"TRAINING_RASTER": cube_file(145, "labels")}
    for side in (725, 2320):
        parameters = {"INPUT": cube_file(side, "image"), **labels, **output}
        for method in ("maxlike", "auto"):
            title = f"{method}, 200 bands, {side**2 / 1e6:.2f} megapixels"
            _time_and_memory(title, {**parameters, "METHOD": method})
    _formats(folder)
    _the_writer(folder)


def _time_and_memory(title: str, parameters: dict[str, object]) -> None:
    took = second_run(partial(run_algorithm, "classify", parameters))
    report(title, f"{took:.2f} s", f"{peak_megabytes('classify', parameters):.0f} MB")


def mosaic_of_copies(folder: Path, copies: int) -> Path:
    """Of the large scene, five to a row."""
    scene, path = gdal.Open(str(large_scene())), folder / f"mosaic{copies}.vrt"
    if path.exists():
        return path
    size = SIDE * min(copies, 5), SIDE * -(-copies // 5)
    with gdal.GetDriverByName("VRT").Create(str(path), *size, 6, gdal.GDT_Int16) as mosaic:
        mosaic.SetGeoTransform(scene.GetGeoTransform())
        mosaic.SetProjection(scene.GetProjection())
        for band, number in product(range(1, 7), range(copies)):
            place = f'xOff="{number % 5 * SIDE}" yOff="{number // 5 * SIDE}"'
            sides = f'xSize="{SIDE}" ySize="{SIDE}"'
            source = (
                f"<SimpleSource><SourceFilename>{large_scene()}</SourceFilename><SourceBand>{band}"
                f'</SourceBand><SrcRect xOff="0" yOff="0" {sides}/><DstRect {place} {sides}/>'
                "</SimpleSource>"
            )
            mosaic.GetRasterBand(band).SetMetadataItem("source", source, "new_vrt_sources")
            mosaic.GetRasterBand(band).SetNoDataValue(-9999)
    return path


def _formats(folder: Path) -> None:
    """In processor time, which counts every decoding on every thread."""

    def cost(algorithm: str, **parameters: object) -> float:
        start = time.process_time()
        run_algorithm(algorithm, {"OUTPUT": folder / "map.tif", **parameters})
        return time.process_time() - start

    plain, models = large_scene(_FORMAT_SIDE), {}
    for method in ("maxlike", "wps"):
        models[method] = folder / f"{method}.svx"
        cost("classify", INPUT=plain, METHOD=method, MODEL=models[method], **LABELS)
    unchecked = {"CHECK_SCALE": False, "CHECK_SCENE": False}
    jobs = {
        "apply": partial(cost, "apply", MODEL=models["maxlike"], **unchecked),
        "with its checks": partial(cost, "apply", MODEL=models["maxlike"]),
        "with a window": partial(cost, "apply", MODEL=models["wps"], **unchecked),
        "classify": partial(cost, "classify", **MAXLIKE),
        "cluster (two passes)": partial(cost, "cluster"),
    }
    without_decoding = {title: min(job(INPUT=plain) for _ in "12") for title, job in jobs.items()}
    for name, options in _FORMATS.items():
        path = plain.with_name(f"{plain.stem}-{name}")
        if not path.exists():
            gdal.Translate(str(path), str(plain), creationOptions=options).Close()
        start = time.process_time()
        read(path)
        once = time.process_time() - start
        ratios = (
            f"{title} {(job(INPUT=path) - without_decoding[title]) / once:.2f}"
            for title, job in jobs.items()
        )
        report(f"{name}: one decoding", f"{once:.2f} s", "decodings: " + ", ".join(ratios))


def _the_writer(folder: Path) -> None:
    """A worker's time for the scene, over the time that the writer's thread needs for it."""
    spent, write = [0.0], RasterWriter.write

    def timed(writer: RasterWriter, *block: object) -> None:
        spent[0] += seconds(partial(write, writer, *block))

    RasterWriter.write = timed
    for method, extra in (("maxlike", ""), ("maxlike", "CONFIDENCE"), ("forest", ""), ("svm", "")):
        model, outputs = folder / "model.svx", {"OUTPUT": folder / "map.tif"}
        training = {"METHOD": method, "MODEL": model, "FOLDS": 2, **LABELS}
        run_algorithm("train", {"INPUT": large_scene(), **training})
        parameters = {"INPUT": large_scene(), "MODEL": model, **outputs}
        parameters |= {extra: folder / "extra.tif"} if extra else {}
        run_algorithm("apply", parameters)
        start, spent[0] = time.process_time() - time.thread_time(), 0
        run_algorithm("apply", parameters, threads=1)
        work = time.process_time() - time.thread_time() - start
        remark = f"a worker's thread {work:.2f} s, the writer {spent[0]:.2f} s"
        report(f"threads that fill the writer: {method} {extra}", f"{work / spent[0]:.1f}", remark)
    RasterWriter.write = write
