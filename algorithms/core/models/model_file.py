"""The .svx file: a NumPy .npz of plain arrays and one JSON entry. See docs/formats.md."""

from __future__ import annotations

import json
import math
import zipfile
import zlib
from dataclasses import asdict, replace
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np

from ...common.errors import UserError
from ...common.i18n import tr
from ...common.limits import MAX_BANDS, MAX_CLASSES, MAX_MODEL_BYTES
from ...common.redaction import without_secrets
from ..bands import Band, Term
from ..classes.colours import is_colour
from ..classes.legend import MAX_CODE, LandClass
from ..compression import COMPRESSORS
from ..features import RECIPES
from ..indices.formulas import FORMULAS
from .methods import CLASSIFIER_TYPES
from .migration import migrate
from .model import Compression, Model, ModelBands
from .scene_profile import SceneProfile
from .training_profile import TrainingProfile

FORMAT = "spectravox-model"
VERSION = 5

_HEADER = "header"
_PROFILE, _RECIPE, _NOVELTY = "scene_", "recipe_", "novelty_"  # before the names of their arrays
# What NumPy, zipfile and json raise for bytes that are not what they should be.
_DAMAGE = (
    ArithmeticError, AttributeError, EOFError, LookupError, OSError, RuntimeError, SyntaxError,
    TokenError, TypeError, ValueError, zipfile.BadZipFile, zlib.error,
)  # fmt: skip


def save_model(model: Model | Compression, path: Path) -> None:
    recipe = model.recipe
    ranges = dict(zip(model.bands.used, model.bands.ranges.tolist()))
    header = {
        "format": FORMAT,
        "version": VERSION,
        "kind": model.kind,
        "recipe": {"name": recipe.name, "settings": recipe.settings(), "reach": recipe.reach},
        "method": model.estimator.method,
        "settings": model.estimator.settings(),
        **{
            key: [
                {"code": c.code, "name": c.name, "colour": c.colour, "made_up": c.is_made_up}
                for c in classes
            ]
            for key, classes in (("classes", model.classes), ("legend", model.legend))
        },
        "subclass_owners": model.parent_classes,
        "bands": [
            {**asdict(band), "range": ranges.get(band.position)} for band in model.bands.source
        ],
        "chosen_bands": model.bands.chosen,
        "used_bands": model.bands.used,
        "resolution": model.bands.resolution,
        "pixel_size": model.bands.pixel_size,
        "validation": model.validation,
    }
    entries: dict[str, Any] = {_HEADER: np.array(json.dumps(header)), **model.estimator.arrays}
    entries |= {_RECIPE + name: array for name, array in recipe.arrays.items()}
    if model.bands.profile:
        entries |= {_PROFILE + name: array for name, array in model.bands.profile.arrays.items()}
    if isinstance(model, Model) and model.training_profile:
        entries |= {_NOVELTY + name: array for name, array in model.training_profile.arrays.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, **entries)


def load_compression(path: Path) -> Compression:
    model = load_model(path)
    if not isinstance(model, Compression):
        raise UserError(
            tr(
                "{name} makes class maps: choose a model that was saved by “Compress bands”."
            ).format(name=path.name)
        )
    return model


def load_model(path: Path) -> Model | Compression:
    if not path.is_file():
        raise UserError(
            tr("The model {path} does not exist: choose a .svx file.").format(path=path)
        )
    try:
        arrays = _read_arrays(path)
        header = json.loads(arrays.pop(_HEADER).item())
        _expect(header["format"] == FORMAT and header["version"] >= 1)
        if header["version"] <= VERSION:
            migrate(header, arrays)
        if (
            header["version"] > VERSION
            or header["method"] not in {*CLASSIFIER_TYPES, *COMPRESSORS}
            or header["recipe"]["name"] not in RECIPES
        ):
            raise UserError(
                tr("{name} was made by a newer Spectravox: update the plugin to use it.").format(
                    name=path.name
                )
            )
        model = _assemble(header, arrays)
        _expect(model.kind == header["kind"] and model.recipe.name == header["recipe"]["name"])
        return model
    except _DAMAGE as error:
        raise UserError(
            tr(
                "{name} is not a Spectravox model, or is damaged: "
                "choose a .svx file saved by Spectravox, or train again."
            ).format(name=path.name)
        ) from error


def _read_arrays(path: Path) -> dict[str, np.ndarray]:
    """Sizes are checked first, because NumPy allocates whatever an entry claims to need."""
    arrays = {}
    with zipfile.ZipFile(path) as archive:
        _expect(sum(entry.file_size for entry in archive.infolist()) <= 1.1 * MAX_MODEL_BYTES)
        for entry in archive.infolist():
            _expect(entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED))
            with archive.open(entry) as file:
                _expect(np.lib.format.read_magic(file) == (1, 0))
                shape, _, dtype = np.lib.format.read_array_header_1_0(file)
                _expect(math.prod(shape) * dtype.itemsize == entry.file_size - file.tell())
                file.seek(0)
                arrays[Path(entry.filename).stem] = np.lib.format.read_array(
                    file, allow_pickle=False
                )
    return arrays


def _assemble(header: dict[str, Any], arrays: dict[str, np.ndarray]) -> Model | Compression:
    bands = _model_bands(header)
    if of_profile := _taken(arrays, _PROFILE):
        profile = SceneProfile(**of_profile)
        _expect(profile.fits(len(bands.used)))
        bands = replace(bands, profile=profile)
    if header["method"] in COMPRESSORS:
        compressor = COMPRESSORS[header["method"]](**header["settings"])
        compressor.restore(arrays, len(bands.used), 0)
        figures = {name: float(header["validation"][name]) for name in ("rmse", "pca_rmse")}
        _expect(type(compressor.components) is int and 0 <= figures["rmse"] < math.inf)
        return Compression(compressor, bands, figures)
    classes = tuple(_land_class(entry) for entry in header["classes"])
    _expect(2 <= len({entry.code for entry in classes}) == len(classes) <= MAX_CLASSES)
    estimator = CLASSIFIER_TYPES[header["method"]](**header["settings"])
    legend = tuple(map(_land_class, header["legend"]))
    parent_classes = tuple(header["subclass_owners"])
    _expect(
        not legend
        or (
            set(classes) <= set(legend)
            and len({c.code for c in legend}) == len(legend) <= MAX_CLASSES
        )
    )
    _expect(
        all(type(parent) is int for parent in parent_classes)
        and set(parent_classes) in (set(), set(range(len(classes))))
    )
    recipe = RECIPES[header["recipe"]["name"]](**header["recipe"]["settings"])
    recipe.restore(_taken(arrays, _RECIPE), len(bands.used), len(classes))
    _expect(recipe.reach == header["recipe"]["reach"])
    learned = None
    if of_training := _taken(arrays, _NOVELTY):
        learned = TrainingProfile()
        learned.restore(of_training, len(bands.used), len(classes))
    estimator.restore(arrays, recipe.feature_count(len(bands.used)), len(parent_classes or classes))
    _expect(estimator.suits(recipe.views(len(bands.used))))
    validation = dict(header["validation"])
    return Model(estimator, classes, bands, validation, legend, parent_classes, recipe, learned)


def _taken(arrays: dict[str, np.ndarray], prefix: str) -> dict[str, np.ndarray]:
    """Removes those whose names start so, and gives them without the prefix."""
    names = [name for name in arrays if name.startswith(prefix)]
    return {name.removeprefix(prefix): arrays.pop(name) for name in names}


def _land_class(entry: dict[str, Any]) -> LandClass:
    _expect(type(entry["code"]) is int and abs(entry["code"]) <= MAX_CODE)
    _expect(is_colour(entry["colour"]))
    is_made_up = bool(entry.get("made_up"))
    return LandClass(entry["code"], str(entry["name"]), entry["colour"], is_made_up=is_made_up)


def _model_bands(header: dict[str, Any]) -> ModelBands:
    source = tuple(
        Band(
            position,
            str(entry["name"]),
            None if entry["wavelength"] is None else float(entry["wavelength"]),
            str(entry["unit"]),
            without_secrets(str(entry["file_name"])),
            None if entry.get("added") is None else float(entry["added"]),
            str(entry.get("formula", "")),
            tuple(Term(p, float(zero), float(gain)) for p, zero, gain in entry.get("terms", ())),
        )
        for position, entry in enumerate(header["bands"])
    )
    chosen, used = tuple(header["chosen_bands"]), tuple(header["used_bands"])
    _expect(
        all(type(position) is int and 0 <= position < len(source) for position in chosen + used)
    )
    _expect(0 < len(set(used)) == len(used) <= MAX_BANDS and set(used) <= set(chosen))
    _expect(all(math.isfinite(band.added or 0) for band in source))
    stored = sum(not band.formula for band in source)
    _expect(sorted(used, key=lambda position: position >= stored) == list(used))
    _expect(not any(band.formula or band.terms for band in source[:stored]))
    for index in source[stored:]:
        _expect(len(index.terms) == len(FORMULAS[index.formula].roles))
        _expect(all(type(position) is int and 0 <= position < stored for position in index.made_of))
        _expect(bool(np.isfinite(np.array(index.terms, float)).all()))
    ranges = np.array([header["bands"][position]["range"] for position in used], float)
    _expect(ranges.shape == (len(used), 2) and bool(np.isfinite(ranges).all()))
    resolution, pixel_size = header["resolution"], header.get("pixel_size")
    _expect(all(size is None or 0 < size < math.inf for size in (resolution, pixel_size)))
    return ModelBands(source, chosen, used, ranges, resolution, pixel_size=pixel_size)


def _expect(condition: bool) -> None:
    if not condition:
        raise ValueError("not a valid model file")
