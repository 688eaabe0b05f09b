"""What a pretrained model adds to `auto`, and its speed beside a plain use of the library."""

from __future__ import annotations

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np

from ..algorithms.common.feedback import Feedback
from ..algorithms.core.features.pretrained.cache import VARIABLE
from ..algorithms.core.features.pretrained.weights import named_weights
from ..tools.host import run_algorithm
from .files import copy_of, read, save
from .memory import peak_megabytes
from .quality import SEEDS, class_map, inputs_of, scores, table
from .timing import report, report_speed, second_run, seconds

DINO, RESNET = "facebook/dinov2-small", "timm/resnet18.a1_in1k"
_AERIAL = ("austin", "dubai", "loveda", "potsdam", "streets", "weeds")
# Tiles of 256 pixels enlarged to 448, through all the layers in float32. It only makes features.
_PLAIN = """
import sys, numpy, torch, transformers
network = transformers.AutoModel.from_pretrained(sys.argv[1]).eval()
image = torch.from_numpy(numpy.load(sys.argv[2])).float() / 255
with torch.inference_mode():
    for strip in image.split(256, dim=1):
        tiles = torch.stack(strip.split(256, dim=2))
        network(torch.nn.functional.interpolate(tiles, size=448, mode="bicubic"))
"""


def measure_quality(folder: Path) -> None:
    os.environ[VARIABLE] = str(folder)
    rows = {}
    for scene in sorted(copy_of("quality", folder).iterdir()):
        run = partial(class_map, "classify", folder, **inputs_of(scene))
        truth = read(scene / "test.tif")
        rows[scene.name] = {
            title: np.mean([scores(run(PRETRAINED=name, SEED=n), truth) for n in SEEDS], axis=0)
            for title, name in (("auto", ""), ("DINOv2", DINO), ("ResNet-18", RESNET))
        }
    print("  macro F1 / overall accuracy, in percent")
    table({name: row for name, row in rows.items() if name in _AERIAL})
    table({name: row for name, row in rows.items() if name not in _AERIAL})


def measure_speed(folder: Path) -> None:
    """With the weights at hand but no features. Our time is that of the whole `classify`."""
    scene = copy_of("quality/loveda", folder)
    for side in (1024, 3072):
        values = np.pad(read(scene / "image.tif"), [(0, 0), *[(0, side - 1024)] * 2], "symmetric")
        image = save(values, folder / f"{side}.tif", like=scene / "image.tif")
        inputs = inputs_of(scene) | {"INPUT": image, "OUTPUT": folder / "map.tif"}
        np.save(folder / "image.npy", values)
        plain = [sys.executable, "-c", _PLAIN, DINO, folder / "image.npy"]
        theirs = seconds(partial(subprocess.run, plain, check=True, capture_output=True))
        report(f"transformers, plainly, on {side**2 / 1e6:.1f} megapixels", f"{theirs:.2f} s")
        alone = second_run(partial(run_algorithm, "classify", inputs))
        report("auto alone", f"{alone:.2f} s")
        for name in (DINO, RESNET):
            os.environ[VARIABLE] = str(folder / f"{side}" / name)
            named_weights(name, Feedback())
            run = partial(run_algorithm, "classify", inputs | {"PRETRAINED": name})
            report_speed(f"with {name}", seconds(run), theirs, "that", "target 2")
            again = seconds(partial(run_algorithm, "classify", run.args[1] | {"SEED": 1}))
            report("  again", f"{again:.2f} s", f"{again / alone:.1f} times auto alone (target 2)")
        os.environ[VARIABLE] = str(folder / f"{side}" / "memory")
        peak = peak_megabytes("classify", inputs | {"PRETRAINED": DINO})
        report("the largest process of qgis_process with DINOv2", f"{peak:.0f} MB")
