"""Fits a compressor to a scene, encodes the scene, and decodes it again."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.compression import Compressor
from ...core.compression.storage import STORAGE_TYPES, Storage, as_picture
from ...core.compression.trial import Trial, run_trial
from ...core.models.model import Compression
from ..engine.engine import Engine
from ..image.image import Image, no_valid_pixel
from ..image.reader import Block
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from ..survey import survey_scene

_MODEL_TAG = "SPECTRAVOX_MODEL"
_NOT_COMPONENTS = "none"


@dataclass(frozen=True)
class ComponentTargets:
    components: RasterTarget
    storage: str = STORAGE_TYPES[0]
    picture: RasterTarget | None = None
    error: RasterTarget | None = None


def fit_compressor(
    image: Image,
    compressor: Compressor,
    training_pixels: int,
    seed: int,
    engine: Engine,
    feedback: Feedback,
) -> tuple[Compression, Trial]:
    compressor.require_packages(fitting=True)
    scene = survey_scene(image, engine, feedback, seed, thorough=True)
    trial = run_trial(compressor, scene.pixels, training_pixels, seed, feedback)
    bands = scene.image.model_bands(image.positions, scene.pixels)
    figures = {"rmse": trial.fidelity.rmse, "pca_rmse": trial.pca_fidelity.rmse}
    return Compression(trial.compressor, bands, figures), trial


def write_components(
    image: Image, model: Compression, targets: ComponentTargets, engine: Engine, feedback: Feedback
) -> Storage:
    """`image` must have the model's bands."""
    compressor, count = model.estimator, model.estimator.components
    storage = Storage.as_floats(compressor.arrays["stretch"], model.component_error)
    if targets.storage != storage.dtype:
        ranges = _ranges(image, compressor, engine, feedback.part(0, 0.4))
        storage = Storage.as_integers(targets.storage, ranges, model.component_error)
        feedback = feedback.part(0.4, 1)

    encode = partial(_encode, compressor, storage, bool(targets.picture), bool(targets.error))
    rasters = [
        OutputRaster(
            targets.components,
            storage.dtype,
            [f"Component {n + 1}" for n in range(count)],
            storage.nodata,
            "scene",
            scaling=list(zip(storage.scales, storage.offsets)),
            tags={_MODEL_TAG: model.fingerprint},
        )
    ]
    other = partial(OutputRaster, tags={_MODEL_TAG: _NOT_COMPONENTS})
    if targets.picture:
        rasters.append(other(targets.picture, "uint8", ["Red", "Green", "Blue"], 0, "picture"))
    if targets.error:
        rasters.append(other(targets.error, "float32", ["Reconstruction error"], np.nan))
    size = 16 * count + 12 * len(image.positions) * bool(targets.error)
    [valid] = engine.write_blocks(image, encode, rasters, feedback, extra_bytes=size, portable=True)
    if not valid:
        raise no_valid_pixel(image)
    return storage


def write_reconstruction(
    components: Image, model: Compression, target: RasterTarget, engine: Engine, feedback: Feedback
) -> None:
    _refuse_another_model(components, model)
    compressor, bands = model.estimator, model.bands.needed
    dtype = compressor.inverse_transform(np.zeros((compressor.components, 0))).dtype.name
    names, decode = [band.stored_name for band in bands], partial(_decode, compressor)
    raster = OutputRaster(target, dtype, names, np.nan, "scene", identities=bands)
    [valid] = engine.write_blocks(
        components, decode, [raster], feedback, extra_bytes=16 * len(bands), portable=True
    )
    if not valid:
        raise no_valid_pixel(components)


def _encode(
    compressor: Compressor,
    storage: Storage,
    with_picture: bool,
    with_error: bool,
    block: Block,
) -> BlockOutput:
    pixels = block.pixels()
    components = compressor.transform(pixels)
    stored = storage.pack(components)
    layers = [block.spread(stored, storage.nodata)]
    if with_picture:
        layers.append(block.spread(as_picture(components, compressor.arrays["stretch"]), 0))
    if with_error:
        misses = compressor.inverse_transform(storage.unpack(stored)) - pixels
        error = np.sqrt(np.einsum("bn,bn->n", misses, misses) / len(pixels))
        layers.append(block.spread(error.astype(np.float32)[None], np.nan))
    return layers, block.valid_count


def _decode(compressor: Compressor, block: Block) -> BlockOutput:
    bands = compressor.inverse_transform(block.pixels())
    return [block.spread(bands, np.nan)], block.valid_count


def _extremes(compressor: Compressor, block: Block) -> list[np.ndarray]:
    components = compressor.transform(block.pixels())
    return [components.min(axis=1, initial=np.inf), components.max(axis=1, initial=-np.inf)]


def _ranges(image: Image, compressor: Compressor, engine: Engine, feedback: Feedback) -> np.ndarray:
    """Of the whole scene, because the anomalies that a sample misses must not be clipped."""
    extremes = partial(_extremes, compressor)
    size = 4 * compressor.components
    lows, highs = zip(
        *engine.map_blocks(image, extremes, feedback, extra_bytes=size, portable=True)
    )
    if np.isinf(lows).all():
        raise no_valid_pixel(image)
    return np.column_stack([np.min(lows, axis=0), np.max(highs, axis=0)])


def _refuse_another_model(components: Image, model: Compression) -> None:
    request, count = components.sources[0].request, model.estimator.components
    with request.reading():
        fingerprint = request.open().GetMetadataItem(_MODEL_TAG)
    if len(components.positions) != count:
        message = tr(
            "{name} has {bands} bands, but the model has {count} components: choose "
            "the file that it encoded."
        )
    elif fingerprint == _NOT_COMPONENTS:
        message = tr(
            "{name} is only a picture of the components: choose the components themselves."
        )
    elif fingerprint not in (None, model.fingerprint):
        message = tr(
            "{name} was encoded with another model: choose the one that was saved with it."
        )
    else:
        return
    raise UserError(message.format(name=request.name, bands=len(components.positions), count=count))
