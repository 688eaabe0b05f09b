"""A damaged model is refused in one sentence, or else works. It never crashes or eats memory."""

import json
import tracemalloc

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from spectravox.algorithms.common.errors import UserError
from spectravox.algorithms.core.classifiers import CLASSIFIERS
from spectravox.algorithms.core.clusterers import CLUSTERERS
from spectravox.algorithms.core.compression import COMPRESSORS
from spectravox.algorithms.core.models.model_file import load_model

KINDS = [
    *(("classify", method, {"TREES": 3}) for method in CLASSIFIERS),
    ("classify", "mindist", {"WINDOW": 3}),
    *(("cluster", method, {}) for method in CLUSTERERS),
    *(("compress", method, {"STEPS": 5}) for method in COMPRESSORS),
]
ODD_VALUES = [None, True, -1, 0, 2.5, 10**12, 1e308, float("nan"), "", "x", [], [[]], {}]
ODD_ARRAYS = [
    lambda a: a[..., :-1] if a.ndim else a[None],
    lambda a: a[:0] if a.ndim else a.astype(str),
    lambda a: a * 0,
    lambda a: -a.astype(float),
    lambda a: a.astype(float) + 0.5,
    lambda a: a.astype(float) * 1e300,
    lambda a: np.full(a.shape, 2**31 - 1),
    lambda a: np.full(a.shape, np.nan),
    lambda a: a.astype(np.int8),
    lambda a: a.astype(np.float16),
    lambda a: a.astype(a.dtype.newbyteorder()),
    lambda a: np.asfortranarray(np.flip(a)) if a.ndim else a,
]


def header_variants(node):
    """Each with one value replaced or removed. Of a list, the first item stands for all."""
    yield from ODD_VALUES
    if isinstance(node, dict):
        for key in node:
            yield {name: value for name, value in node.items() if name != key}
            yield from ({**node, key: changed} for changed in header_variants(node[key]))
    elif isinstance(node, list) and node:
        yield from (node[1:], node * 2)
        yield from ([changed, *node[1:]] for changed in header_variants(node[0]))


def damaged_files(path, with_common_parts):
    whole, rng = path.read_bytes(), np.random.default_rng(0)
    with np.load(path) as file:
        arrays = dict(file)
    header = json.loads(arrays["header"].item())
    headers = [
        header | {key: each}
        for key in ("settings", "recipe")
        for each in header_variants(header[key])
    ]
    changes = [
        {"header": json.dumps(h)}
        for h in (header_variants(header) if with_common_parts else headers)
    ]
    skipped = ("header",) if with_common_parts else ("header", "novelty_")
    names = [name for name in arrays if not name.startswith(skipped)]
    with np.errstate(all="ignore"):
        changes += [{name: odd(arrays[name])} for name in names for odd in ODD_ARRAYS]
    for change in changes:
        with path.open("wb") as file:
            np.savez(file, **arrays | change)
        yield change
    for _ in range(150 if with_common_parts else 30):
        damaged = np.frombuffer(whole, np.uint8).copy()
        # Most bytes are under a checksum, so favour the archive's directory at the end.
        places = -rng.integers(1, rng.choice([400, len(whole)]), 3)
        damaged[places] = rng.integers(0, 256, 3)
        path.write_bytes(damaged.tobytes())
        yield places


@pytest.mark.parametrize(("algorithm", "method", "quick"), KINDS)
@pytest.mark.long
def test_damage(study, algorithm, method, quick):
    path = study.folder / "model.svx"
    study.run(algorithm, METHOD=method, MODEL=path, **quick)
    image, refused = study.raster(study.values[:, :6]), 0
    extra = {"ERROR" if algorithm == "compress" else "CONFIDENCE": study.out / "extra.tif"}
    if method == "maxlike":
        extra["NOVELTY"] = study.out / "novelty.tif"
    for damage in damaged_files(path, with_common_parts=method in ("maxlike", "pca")):
        tracemalloc.start()
        try:
            load_model(path)
        except UserError:
            refused += 1
            continue
        finally:
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            assert peak < 2**25, damage
        message = ""
        try:
            study.run("apply", INPUT=image, MODEL=path, **extra)
        except QgsProcessingException as refusal:
            message = str(refusal)
        assert "Traceback" not in message, (damage, message.splitlines()[-3:])
    assert refused > 50
