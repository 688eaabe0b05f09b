"""What a reach costs, in pixels and memory. The files are empty, as neither depends on values."""

from __future__ import annotations

import math
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..algorithms.common.feedback import Feedback
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.image.image import Image, ImageRequest, open_image
from ..algorithms.raster.image.reader import Block
from ..algorithms.raster.image.source import RasterRequest
from ..algorithms.raster.image.source_reader import SourceReader
from .timing import report

_EXTRA_BYTES = 64
_SCENES = (7000, 7000, 6), (50_000, 4000, 6), (4000, 2000, 200)  # width, height and bands
_REACHES = 0, 100, 400

gdal.UseExceptions()


def measure(folder: Path) -> None:
    for size in _SCENES:
        for form in ("striped", "tiled"):
            path = empty_scene(folder / "reach.tif", *size, form == "tiled")
            for reach in _REACHES:
                # A process for each, because peak memory never falls.
                command = [sys.executable, "-m", __name__, str(path), str(reach)]
                handed, decoded, peak = subprocess.check_output(command, text=True).split()
                remark = f"processed {handed} times, decoded {decoded} times"
                if reach and size[2] == 6:
                    remark += f", and {_on_dask(path, reach):.2f} times on Dask"
                title = "{} x {} x {}".format(*size) + f", {form}, reach {reach}"
                report(title, f"{peak} MB", remark)


def empty_scene(path: Path, width: int, height: int, bands: int, is_tiled: bool) -> Path:
    options = ["COMPRESS=DEFLATE", "SPARSE_OK=YES", f"TILED={is_tiled}"]
    driver = gdal.GetDriverByName("GTiff")
    with driver.Create(str(path), width, height, bands, gdal.GDT_Int16, options) as scene:
        scene.SetGeoTransform((0, 1, 0, 0, 0, -1))
    return path


def count_work(image: Image, engine: Engine, reach: int) -> tuple[int, int]:
    """The pixels that the function is given, and those of the tiles or strips that are decoded."""
    decoded, stored = [], SourceReader._stored
    (across, down), grid = image.sources[0].block, image.grid

    def counted(reader: SourceReader, window, *rest):
        width = min(math.ceil(window.right / across) * across, grid.width)
        height = min(math.ceil(window.bottom / down) * down, grid.height)
        decoded.append(
            (width - window.column // across * across) * (height - window.row // down * down)
        )
        return stored(reader, window, *rest)

    SourceReader._stored = counted
    try:
        options = {"reach": reach, "extra_bytes": _EXTRA_BYTES, "portable": True}
        return sum(engine.map_blocks(image, _use_memory, Feedback(), **options)), sum(decoded)
    finally:
        SourceReader._stored = stored


def _use_memory(block: Block) -> int:
    return len(np.ones((block.valid.size, _EXTRA_BYTES), np.uint8))


@contextmanager
def cluster_in_this_process() -> Iterator[Engine]:
    """So that its workers' reads can be counted."""
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        processes=False,
        memory_limit=None,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield Engine(scheduler=cluster.scheduler_address)


def _opened(path: object) -> Image:
    return open_image(ImageRequest(RasterRequest(str(path)), detect_fill=False), Feedback())


def _on_dask(path: Path, reach: int) -> float:
    image = _opened(path)
    with cluster_in_this_process() as engine:
        return count_work(image, engine, reach)[1] / image.extent.size


def _main(path: str, reach: str) -> None:
    image = _opened(path)
    ratios = (pixels / image.extent.size for pixels in count_work(image, Engine(2), int(reach)))
    # Unlike getrusage's, this peak does not start from the parent's.
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(*(f"{ratio:.2f}" for ratio in ratios), round(int(peak) * 1024 / 1e6))


if __name__ == "__main__":
    _main(*sys.argv[1:])
