"""A scene's tokens, each with the features of 12 by 12 pixels, made in tiles that overlap."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from ....common.errors import UserError
from ....common.feedback import Feedback
from ....common.folders import working_folder
from ....common.i18n import tr
from ....common.packages import fails_to_load
from ....common.python import failure_detail, is_import_failure, run_python
from ...affine import AffineMap
from .cache import cache_folder, make_room, unusable
from .weights import Weights, require_packages

TOKEN = 12  # pixels
ACROSS, _SHARED = 24, 4  # tokens in a tile, and those that the next one has too
STRIDE, OVERHANG = (ACROSS - _SHARED) * TOKEN, _SHARED // 2 * TOKEN  # pixels

_SCRIPT = Path(__file__).with_name("torch_child.py")
_METHOD = b"1"  # change it with anything in the script that changes the features

Place = tuple[int, int]  # a tile's row and column among the tiles
TokenFiles = Mapping[Place, Path]


def token_files(
    weights: Weights, tiles: Iterable[tuple[Place, np.ndarray]], feedback: Feedback
) -> TokenFiles:
    """The features of `tiles` (3, side, side) of bytes. Those in the cache are not computed."""
    cache, files, missing = cache_folder(), {}, set()
    try:
        with working_folder(cache, "tiles-") as waiting:
            for place, pixels in tiles:
                key = hashlib.sha256(_METHOD + weights.sha256.encode() + pixels.tobytes())
                files[place] = path = cache / f"{key.hexdigest()[:40]}.npy"
                if not path.exists():
                    np.save(waiting / path.name, pixels)
                    missing.add(path)
            make_room(cache, set(files.values()))
            if missing:
                _encode(weights, waiting, cache, len(missing), feedback)
                make_room(cache, set(files.values()))
    except OSError as error:
        raise unusable(cache) from error
    return files


def _encode(weights: Weights, tiles: Path, cache: Path, count: int, feedback: Feedback) -> None:
    def relay(line: str) -> None:
        word, _, rest = line.partition(" ")
        if word == "device":
            message = tr("{name} runs on: {device}. New tiles: {count}.")
            feedback.info(message.format(name=weights.name, count=count, device=rest))
        elif word == "progress":
            feedback.progress(float(rest))

    require_packages()
    code, errors = run_python([_SCRIPT, weights.folder, tiles, cache, str(ACROSS)], relay, feedback)
    if code:
        detail = failure_detail(code, errors)
        if "SafetensorError" in detail:
            message = tr("The weights of {name} are damaged or incomplete: download them again.")
            raise UserError(message.format(name=weights.name))
        if is_import_failure(detail):
            raise fails_to_load(
                "transformers" if "import transformers" in errors else "torch", detail
            )
        message = tr(
            "The pretrained model {name} failed ({detail}): check its files, that torch works and "
            "that memory is free."
        )
        raise UserError(message.format(name=weights.name, detail=detail[:300]))


def read_tile(path: Path) -> np.ndarray:
    """(features, ACROSS, ACROSS)."""
    try:
        return np.load(path)
    except (OSError, ValueError, EOFError) as error:
        path.unlink(missing_ok=True)
        raise unusable(path.parent) from error


def tiles_under(first: int, length: int) -> range:
    """Those along one axis whose tokens may count for these pixels."""
    margin = OVERHANG + TOKEN
    return range(max((first - margin) // STRIDE, 0), (first + length + margin) // STRIDE + 1)


def features_at_cells(
    files: TokenFiles, project: AffineMap, rows: np.ndarray, columns: np.ndarray
) -> np.ndarray:
    """(outputs, rows, columns) at rising positions in pixels: bilinear, and with no seams.

    Each tile fades out across the tokens that it shares with the next.
    """
    centres = [each / TOKEN - 0.5 for each in (rows, columns)]
    firsts = [int(np.floor(each[0])) for each in centres]
    shape = [int(np.floor(each[-1])) + 2 - first for each, first in zip(centres, firsts)]
    sums = np.zeros((len(project.weights) + 1, *shape), np.float32)
    ramp = np.minimum(np.minimum(np.arange(ACROSS), np.arange(ACROSS)[::-1]) + 0.5, _SHARED)
    fade = np.outer(ramp, ramp).astype(np.float32)
    for row in tiles_under(firsts[0] * TOKEN, shape[0] * TOKEN):
        for column in tiles_under(firsts[1] * TOKEN, shape[1] * TOKEN):
            starts = [(n * STRIDE - OVERHANG) // TOKEN - f for n, f in zip((row, column), firsts)]
            y, x = (slice(*np.clip([s, s + ACROSS], 0, side)) for s, side in zip(starts, shape))
            if (row, column) in files and sums[0, y, x].size:
                own = [slice(part.start - s, part.stop - s) for part, s in zip((y, x), starts)]
                tokens = project.of_layers(read_tile(files[row, column])[:, own[0], own[1]])
                sums[:-1, y, x] += tokens * fade[own[0], own[1]]
                sums[-1, y, x] += fade[own[0], own[1]]
    layers = sums[:-1] / np.maximum(sums[-1], np.float32(1e-6))
    for axis, (centre, first) in enumerate(zip(centres, firsts), start=1):
        before = np.floor(centre).astype(int)
        share = (centre - before).astype(np.float32).reshape(-1, *[1] * (2 - axis))
        layers = (
            layers.take(before - first, axis) * (1 - share)
            + layers.take(before - first + 1, axis) * share
        )
    return layers
