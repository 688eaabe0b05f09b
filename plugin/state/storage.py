"""The panel's state as text, kept in the QGIS project. See docs/formats.md."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Any, TypeVar

import numpy as np

from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.common.limits import MAX_BINS, MIN_BINS
from ...algorithms.core.compression.network import Network
from ...algorithms.core.featurespace.axes import AXES_KINDS, ENCODED
from ...algorithms.core.featurespace.gaussians import DECISION_METHODS
from ...algorithms.core.featurespace.selection import MODES, Lasso, Selection
from ...algorithms.core.models.methods import METHODS
from .camera import Camera
from .settings import Settings

VERSION = 2  # version 1 lacks some settings and a lasso's encoder, and is read as it is
SCOPE, KEY = "Spectravox", "panel"

Record = TypeVar("Record", Settings, Camera)


class NewerState(UserError):
    """Saved in a later version of the format, and so not to be overwritten."""


@dataclass(frozen=True)
class SavedState:
    settings: Settings = field(default_factory=Settings)
    camera: Camera = field(default_factory=Camera)
    selection: Selection | None = None


def encode(state: SavedState) -> str:
    return json.dumps({"version": VERSION, **asdict(state)}, default=np.ndarray.tolist)


def decode(text: str) -> SavedState:
    try:
        saved = json.loads(text)
        if saved["version"] > VERSION:
            raise NewerState(
                tr("This project's panel was saved by a newer Spectravox: update the plugin.")
            )
        state = SavedState(
            _record(Settings, saved["settings"]),
            _record(Camera, saved["camera"]),
            _selection(saved["selection"]) if saved["selection"] else None,
        )
        if not _is_sound(state):
            raise ValueError("out of range")
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise UserError(
            tr("The panel's settings in this project are damaged, so it starts afresh.")
        ) from error
    return state


def _record(kind: type[Record], saved: dict[str, Any]) -> Record:
    """Each value takes its default's type. What is missing keeps the default."""
    defaults = asdict(kind())
    return kind(**{key: type(value)(saved.get(key, value)) for key, value in defaults.items()})


def _selection(saved: dict[str, Any]) -> Selection:
    bands = tuple(map(int, saved["bands"]))
    return Selection(bands, tuple(_lasso(lasso, len(bands)) for lasso in saved["lassos"]))


def _lasso(saved: dict[str, Any], inputs: int) -> Lasso:
    encoder = None
    if arrays := saved.get("encoder"):
        shapes = Network.shapes(inputs, len(arrays["bias"]), len(arrays["offset"]))
        encoder = Network(
            **{
                key: np.array(arrays[key], float).reshape(np.array(shape))
                for key, shape in shapes.items()
            }
        )
        inputs = len(encoder.offset)
    return Lasso(
        np.array(saved["polygon"], float).reshape(-1, 2),
        np.array(saved["projection"], float).reshape(3, inputs + 1),
        MODES[MODES.index(saved["mode"])],
        encoder,
    )


def _is_sound(state: SavedState) -> bool:
    settings = state.settings
    return (
        settings.axes in (*AXES_KINDS, ENCODED)
        and settings.method in METHODS
        and settings.decision in ("", *DECISION_METHODS)
        and MIN_BINS <= settings.bins <= MAX_BINS
        and 0 < settings.share < 1
        and 0 <= settings.smoothing <= 3
        and all(isinstance(number, int) for number in settings.bands + settings.axis_bands)
        and all(isinstance(key, str) for key in settings.class_layer_ids)
        and len(state.camera.pan) == 2
        and (state.selection is None or len(state.selection.lassos) > 0)
    )
