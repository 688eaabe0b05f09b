"""Mosaics of tiles: how many Dask workers a run can feed, and a job of five gigapixels."""

from __future__ import annotations

import time
from pathlib import Path

import numpy as np
from distributed import Client, LocalCluster
from qgis.core import QgsRasterLayer

from ..tools.host import run_algorithm
from .files import read
from .memory import peak_megabytes
from .scale import mosaic_of_copies
from .scene import LABELS, MAXLIKE, SIDE, large_scene
from .timing import report, seconds


def measure(folder: Path) -> None:
    for copies in (10, 105):
        inputs = {"INPUT": mosaic_of_copies(folder, copies), **MAXLIKE, "OUTPUT": folder / "a.vrt"}
        QgsRasterLayer(str(inputs["INPUT"]))  # QGIS's first look at a file computes statistics
        start, peak = time.perf_counter(), peak_megabytes("classify", inputs)
        took, size = time.perf_counter() - start, copies * SIDE**2 / 1e9
        remark = f"{took / size:.1f} s a gigapixel, {peak:.0f} MB"
        report(f"qgis_process, {size:.2f} gigapixels into tiles", f"{took:.1f} s", remark)
    _feeding(folder)  # last, since processes that start after Dask inherit its settings


def _feeding(folder: Path) -> None:
    """The scheduler, the client and each worker are processes, so each has its own clock."""
    model, output = folder / "model.svx", folder / "tiles.vrt"
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):

        def clocks() -> np.ndarray:
            """The scheduler runs in this process, on a thread of its own."""
            scheduler = client.run_on_scheduler(time.thread_time)
            workers = sum(client.run(time.process_time).values())
            return np.array([time.process_time() - scheduler, scheduler, workers])

        def spent(copies: int) -> tuple[np.ndarray, int]:
            inputs = {"INPUT": mosaic_of_copies(folder, copies), "MODEL": model, "OUTPUT": output}
            start = clocks()
            run_algorithm("apply", {**inputs, "SCHEDULER": cluster.scheduler_address})
            return clocks() - start, len(list(folder.glob("tiles.tiles/*/*.tif")))

        for method, copies in (("maxlike", 20), ("forest", 5), ("auto", 3)):
            training = {"INPUT": large_scene(), **LABELS, "METHOD": method, "MODEL": model}
            run_algorithm("train", {**training, "FOLDS": 2})
            spent(1)
            (few, some), (many, more) = spent(1), spent(copies)
            own, scheduler, workers = 1000 * (many - few) / (more - some)
            remark = f"a tile: client {own:.1f}, scheduler {scheduler:.1f}, worker {workers:.0f} ms"
            report(f"workers fed, {method}", f"{workers / max(own, scheduler):.0f}", remark)
        spent(1)
        single = {"INPUT": large_scene(), "MODEL": model, "OUTPUT": folder / "map.tif"}
        took = seconds(lambda: run_algorithm("apply", single))
        same = np.mean(read(output) == read(single["OUTPUT"]))
        report("auto's tiles that equal one file", f"{same:.6%}", f"which took {took:.1f} s")
