"""The autoencoder beside PCA and beside torch, and the experiment of Suzaki and Shimizu."""

from __future__ import annotations

import os
import time
from dataclasses import asdict
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal, ogr
from scipy import ndimage

from ..algorithms.common.feedback import Feedback
from ..algorithms.core.compression.network import Network
from ..algorithms.core.models.model_file import load_compression
from ..algorithms.raster.engine.engine import Engine
from ..algorithms.raster.image.image import ImageRequest, open_image
from ..algorithms.raster.image.source import RasterRequest
from ..tools.host import run_algorithm
from .files import copy_of, read, rows
from .scene import large_scene
from .timing import report, report_speed, seconds

_TARGETS = {
    "para_tm": 0.87,
    "chiapas": 0.82,
    "carolina": 0.75,
    "para_s2": 0.68,
    "indian_pines": 0.63,
}
_UNIFORM_SIDE = 40


def measure(folder: Path) -> None:
    outputs = {"OUTPUT": folder / "components.tif", "TABLE": folder / "bands.gpkg"}
    for name, target in _TARGETS.items():
        is_chiapas = name == "chiapas"
        inputs = {"INPUT": copy_of(name, folder) / ("1999.gtif" if is_chiapas else "image.tif")}
        start = time.perf_counter()
        found = run_algorithm("compress", {**inputs, **outputs, "BANDS": "1-6" * is_chiapas})
        took = time.perf_counter() - start
        report(
            f"{name}: RMSE over PCA's (target {target})",
            f"{found['RMSE'] / found['PCA_RMSE']:.3f}",
            f"{_correlations(outputs['TABLE'])}; {took:.1f} s",
        )
    _the_papers_experiment(folder / "para_tm/image.tif", folder)
    _sizes(folder / "para_tm/image.tif", folder)
    _speed(folder)


def _correlations(table: Path) -> str:
    ours, theirs = (
        np.mean([row[key] for row in rows(table)]) for key in ("correlation", "pca_correlation")
    )
    return f"correlation {ours:.4f}, PCA's {theirs:.4f}"


def _the_papers_experiment(image: Path, folder: Path) -> None:
    """Both pictures are 8-bit, stretched alike, and measured in the scene's most uniform land."""
    picture, natural, table = folder / "picture.tif", folder / "natural.tif", folder / "table.gpkg"
    outputs = {"OUTPUT": folder / "components.tif", "RGB": picture, "TABLE": table}
    found = run_algorithm("compress", {"INPUT": image, "TRAINING_PIXELS": 480, **outputs})
    report(
        "480 training pixels: RMSE over PCA's",
        f"{found['RMSE'] / found['PCA_RMSE']:.3f}",
        _correlations(table),
    )
    values = read(image).astype(float)
    stretches = [[*np.quantile(values[band], (0.02, 0.98)), 1, 255] for band in (2, 1, 0)]
    gdal.Translate(
        str(natural), str(image), bandList=[3, 2, 1], scaleParams=stretches, noData="none"
    )
    mean, square = (
        ndimage.uniform_filter(v, (1, _UNIFORM_SIDE, _UNIFORM_SIDE)) for v in (values, values**2)
    )
    half = _UNIFORM_SIDE // 2
    variance = (square - mean**2).sum(axis=0)[half:-half, half:-half]
    row, column = np.unravel_index(variance.argmin(), variance.shape)
    left, size, _, top, _, _ = gdal.Open(str(image)).GetGeoTransform()
    x, y, side = left + column * size, top - row * size, _UNIFORM_SIDE * size
    zone = folder / "zone.csv"
    zone.write_text(
        f'WKT,name\n"{ogr.CreateGeometryFromEnvelope(x, y - side, x + side, y)}",uniform\n'
    )
    for title, path in (("natural colour", natural), ("autoencoder", picture)):
        run_algorithm("homogeneity", {"INPUT": path, "ZONES": zone, "LEVELS": 256, "TABLE": table})
        across = [each for each in rows(table) if each["angle"] == 0]
        keys = "kurtosis", "sre", "lre", "gln", "rln", "rp"
        report(
            f"  {title}, at ({column}, {row})",
            "",
            "  ".join(f"{key} {np.mean([r[key] for r in across]):.3f}" for key in keys),
        )


def _sizes(image: Path, folder: Path) -> None:
    model, path = folder / "model.svx", folder / "stored.tif"
    run_algorithm("compress", {"INPUT": image, "OUTPUT": path, "MODEL": model})
    for storage in ("float32", "uint16", "uint8"):
        run_algorithm("apply", {"INPUT": image, "MODEL": model, "OUTPUT": path, "STORAGE": storage})
        back = run_algorithm(
            "reconstruct", {"INPUT": path, "MODEL": model, "OUTPUT": folder / "back.tif"}
        )
        error = np.sqrt(np.mean(np.square(read(back["OUTPUT"]) - read(image))))
        report(
            f"para_tm as {storage}",
            f"{path.stat().st_size:,}",
            f"bytes of {image.stat().st_size:,}; RMSE {error:.3f}",
        )


def _speed(folder: Path) -> None:
    scene, model, output = large_scene(), folder / "model.svx", folder / "components.tif"
    whole = seconds(
        lambda: run_algorithm("compress", {"INPUT": scene, "MODEL": model, "OUTPUT": output})
    )
    report("compress, the large scene from file to file", f"{whole:.2f} s")
    for storage in ("float32", "uint8"):
        settings = {"INPUT": scene, "MODEL": model, "OUTPUT": output, "STORAGE": storage}
        report(
            f"apply as {storage}, from file to file",
            f"{seconds(partial(run_algorithm, 'apply', settings)):.2f} s",
        )
    encoder, engine = load_compression(model).estimator.encoder, Engine()
    image = open_image(ImageRequest(RasterRequest(str(scene))), Feedback())

    def encode_all() -> None:
        sum(
            engine.map_blocks(
                image,
                lambda block: encoder(block.pixels()).size,
                Feedback(),
                extra_bytes=48,
            )
        )

    ours = seconds(encode_all)
    blocks = engine.map_blocks(
        image,
        lambda block: block.pixels().T.astype(np.float32, order="C"),
        Feedback(),
        extra_bytes=48,
    )
    peer = _torch_seconds(encoder, list(blocks))
    report_speed("reading and encoding its blocks", ours, peer, "torch's forward pass", "target 1")


def _torch_seconds(encoder: Network, blocks: list[np.ndarray]) -> float:
    import torch
    from torch.nn.functional import linear

    torch.set_num_threads(os.cpu_count())
    a = {name: torch.tensor(array, dtype=torch.float32) for name, array in asdict(encoder).items()}
    start = time.perf_counter()
    with torch.inference_mode():
        for block in blocks:
            centred = torch.from_numpy(block) - a["centre"]
            wide = linear(centred, a["hidden"], a["bias"]).tanh_()
            linear(wide, a["output"], a["offset"]).add_(linear(centred, a["linear"]))
    return time.perf_counter() - start
