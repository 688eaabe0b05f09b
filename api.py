"""Classifying from Python, with GDAL and without QGIS. See docs/python.md."""

from __future__ import annotations

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Union

from .algorithms.core import modelfile
from .algorithms.core.classifiers import CLASSIFIERS
from .algorithms.core.errors import UserError, unknown_choice
from .algorithms.core.feedback import Feedback
from .algorithms.core.i18n import tr
from .algorithms.core.model import Model
from .algorithms.core.packages import refusing_broken_packages
from .algorithms.raster import mapping, training
from .algorithms.raster.engine import Engine
from .algorithms.raster.gdal_calls import writing
from .algorithms.raster.image import Image, ImageRequest, open_image
from .algorithms.raster.roi_file import read_rois
from .algorithms.raster.source import RasterRequest
from .algorithms.raster.staging import Staging
from .algorithms.raster.writer import stage_raster

__all__ = ["Model", "UserError", "apply", "classify", "load_model", "save_model", "train"]

File = Union[str, "os.PathLike[str]"]
Scene = Union[File, Sequence[File]]  # one raster, or band files to stack on the first one's grid


@refusing_broken_packages()
def train(
    scene: Scene,
    rois: File,
    field: str,
    *,
    method: str = "maxlike",
    layer: str = "",
    bands: Sequence[int] = (),
    seed: int = 0,
    **settings: Any,
) -> Model:
    """`settings` are the method's parameters in lower case, such as `trees=200` or `window=3`."""
    if method not in CLASSIFIERS:
        raise unknown_choice(method, CLASSIFIERS)
    known = CLASSIFIERS[method].setting_names()
    if unknown := [name for name in settings if name not in known]:
        message = tr("The method {method} has no setting “{name}”: it has {options}.")
        raise UserError(message.format(method=method, name=unknown[0], options=", ".join(known)))
    image, options = _open(scene, bands), training.TrainingOptions(seed=seed)
    labels = read_rois(os.fspath(rois), layer, field, image.grid, _LOG).open(image.grid, _LOG)
    return training.train(image, labels, CLASSIFIERS[method](**settings), options, Engine(), _LOG)


@refusing_broken_packages()
def apply(
    model: Model | File,
    scene: Scene,
    output: File,
    *,
    confidence: File | None = None,
    scheduler: str = "",
) -> None:
    """Write the class map. The model's bands are found by wavelength, name or position."""
    model = model if isinstance(model, Model) else load_model(model)
    image, engine = _open(scene, resolution=model.bands.resolution), Engine(scheduler=scheduler)
    with Staging(image.files, _LOG) as staging:
        paths = [os.fspath(path) for path in (output, confidence) if path is not None]
        targets = mapping.MapTargets(*(stage_raster(staging, path) for path in paths))
        image = mapping.prepare_for_model(image, model, mapping.BandMatching(), engine, _LOG)
        mapping.write_maps(image, model, targets, engine, _LOG)


def classify(
    scene: Scene,
    rois: File,
    field: str,
    output: File,
    *,
    confidence: File | None = None,
    scheduler: str = "",
    **options: Any,
) -> Model:
    """`train` with these `options`, then `apply`."""
    model = train(scene, rois, field, **options)
    apply(model, scene, output, confidence=confidence, scheduler=scheduler)
    return model


def save_model(model: Model, path: File) -> None:
    with Staging([], _LOG) as staging, writing(Path(path).name):
        modelfile.save_model(model, staging.stage(os.fspath(path), ".svx"))


def load_model(path: File) -> Model:
    """A classifier or a clustering, saved here or in QGIS."""
    model = modelfile.load_model(Path(path))
    if not isinstance(model, Model):
        message = tr("{name} compresses bands: choose a model that makes class maps.")
        raise UserError(message.format(name=Path(path).name))
    return model


class _Log(Feedback):
    def info(self, message: str) -> None:
        logging.getLogger("spectravox").info(message)

    def warn(self, message: str) -> None:
        logging.getLogger("spectravox").warning(message)


_LOG = _Log()


def _open(scene: Scene, bands: Sequence[int] = (), resolution: float | None = None) -> Image:
    files = [scene] if isinstance(scene, (str, os.PathLike)) else scene
    first, *stack = (RasterRequest(os.fspath(path)) for path in files)
    return open_image(ImageRequest(first, tuple(bands), tuple(stack), resolution=resolution), _LOG)
