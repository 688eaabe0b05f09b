"""Classifying from Python, with GDAL and without QGIS. See docs/python.md."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Union

from .algorithms.common.errors import UserError, unknown_choice
from .algorithms.common.feedback import Feedback
from .algorithms.common.i18n import tr
from .algorithms.common.limits import MAX_BANDS
from .algorithms.common.packages import refusing_broken_packages
from .algorithms.common.redaction import without_secrets
from .algorithms.core.classifiers import CLASSIFIERS
from .algorithms.core.models import model_file as modelfile
from .algorithms.core.models.model import Model
from .algorithms.core.models.settings import checked_number, checked_setting
from .algorithms.raster.engine.engine import Engine
from .algorithms.raster.gdal_calls import writing
from .algorithms.raster.image.image import Image, ImageRequest, open_image
from .algorithms.raster.image.source import RasterRequest
from .algorithms.raster.input_files import refuse_if_changed
from .algorithms.raster.labels import scenes
from .algorithms.raster.labels.roi_file import read_rois
from .algorithms.raster.models import mapping
from .algorithms.raster.models.other_scenes import BandMatching, prepare_for_model, with_profile
from .algorithms.raster.models.training import TrainingOptions, gather_training
from .algorithms.raster.output.staging import Staging
from .algorithms.raster.output.writer import stage_raster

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
    detect_fill: bool = True,
    **settings: Any,
) -> Model:
    """`settings` are the method's parameters in lower case, such as `trees=200` or `window=3`."""
    fit = _fitting(rois, field, method=method, layer=layer, seed=seed, **settings)
    image = _open(scene, bands, detect_fill=detect_fill)
    model = fit(image)
    refuse_if_changed(image.stamps)
    return model


@refusing_broken_packages()
def apply(
    model: Model | File,
    scene: Scene,
    output: File,
    *,
    confidence: File | None = None,
    scheduler: str = "",
    detect_fill: bool = True,
    check_scale: bool = True,
    check_scene: bool = True,
) -> None:
    """Write the class map. The model's bands are found by wavelength, name or position."""
    inputs = [] if isinstance(model, Model) else [os.fspath(model)]
    model = model if isinstance(model, Model) else load_model(model)
    image = _open(scene, resolution=model.bands.resolution, detect_fill=detect_fill)
    engine = Engine(scheduler=scheduler)
    matching = BandMatching(check_scale=check_scale, check_scene=check_scene)
    with Staging([*inputs, *image.files], _LOG, image.stamps) as staging:
        targets = _staged(staging, output, confidence)
        image = prepare_for_model(image, model, matching, engine, _LOG)
        mapping.write_maps(image, model, targets, engine, _LOG)


@refusing_broken_packages()
def classify(
    scene: Scene,
    rois: File,
    field: str,
    output: File,
    *,
    confidence: File | None = None,
    scheduler: str = "",
    bands: Sequence[int] = (),
    detect_fill: bool = True,
    **options: Any,
) -> Model:
    """`train` with these `options`, and map the same scene."""
    fit, engine = _fitting(rois, field, **options), Engine(scheduler=scheduler)
    image = _open(scene, bands, detect_fill=detect_fill)
    with Staging([os.fspath(rois), *image.files], _LOG, image.stamps) as staging:
        targets = _staged(staging, output, confidence)
        engine.check_cluster(image, _LOG)
        model = fit(image)
        mapping.write_maps(mapping.as_trained(image, model), model, targets, engine, _LOG)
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
        logging.getLogger("spectravox").info(without_secrets(message))

    def warn(self, message: str) -> None:
        logging.getLogger("spectravox").warning(without_secrets(message))


_LOG = _Log()


def _open(scene: Scene, bands: Sequence[int] = (), **options: Any) -> Image:
    files = [scene] if isinstance(scene, (str, os.PathLike)) else list(scene)
    if not files:
        raise UserError(tr("The scene has no file: give a raster, or a list of band files."))
    first, *stack = (RasterRequest(os.fspath(path)) for path in files)
    listed = bands if isinstance(bands, Iterable) and not isinstance(bands, str) else [bands]
    numbers = tuple(checked_number("bands", number, 1, MAX_BANDS) for number in listed)
    return open_image(ImageRequest(first, numbers, tuple(stack), **options), _LOG)


def _fitting(
    rois: File,
    field: str,
    /,
    method: str = "maxlike",
    layer: str = "",
    seed: int = 0,
    **settings: Any,
) -> Callable[[Image], Model]:
    """Checks the settings now, so that a wrong one costs no work."""
    if method not in CLASSIFIERS:
        raise unknown_choice(method, CLASSIFIERS)
    known = CLASSIFIERS[method].setting_names()
    if unknown := [name for name in settings if name not in known]:
        message = tr("The method {method} has no setting “{name}”: it has {options}.")
        raise UserError(message.format(method=method, name=unknown[0], options=", ".join(known)))
    estimator = CLASSIFIERS[method](
        **{name: checked_setting(name, v) for name, v in settings.items()}
    )
    estimator.require_packages(fitting=True)
    options, engine = TrainingOptions(seed=checked_setting("seed", seed)), Engine()
    path, _, named = os.fspath(rois).partition("|layername=")  # as QGIS spells it

    def fit(image: Image) -> Model:
        labels = read_rois(path, layer or named, field, image.grid, _LOG).open(image.grid, _LOG)
        training = gather_training([scenes.Scene(image, labels)], options, engine, _LOG)
        model, learned = training.fit(estimator, engine, _LOG), training.samples.pixels.values
        return with_profile(model, [training.scenes[0].image], learned, engine, _LOG)

    return fit


def _staged(staging: Staging, output: File, confidence: File | None) -> mapping.MapTargets:
    paths = [os.fspath(path) for path in (output, confidence) if path is not None]
    return mapping.MapTargets(*(stage_raster(staging, path) for path in paths))
