"""Saves the panel's state in the QGIS project, as text. See docs/formats.md."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from ...algorithms.common.errors import UserError
from ...algorithms.common.i18n import tr
from ...algorithms.common.limits import MAX_BINS, MIN_BINS
from ...algorithms.core.compression.network import Network
from ...algorithms.core.features.pretrained.weights import is_downloaded, offered_models
from ...algorithms.core.featurespace.axes import AXES_KINDS, ENCODED
from ...algorithms.core.featurespace.gaussians import DECISION_METHODS
from ...algorithms.core.featurespace.selection import MODES, Lasso, Selection
from ...algorithms.core.indices.formulas import FORMULAS
from ...algorithms.core.models.methods import METHODS
from .settings import Settings
from .signals import Connections
from .space.analysis import MODEL_LAYERS
from .space.camera import Camera
from .space.space_state import SpaceState

VERSION = 3  # the earlier ones lack some settings or a lasso's encoder, and are read as they are
SCOPE, KEY = "Spectravox", "panel"

Record = TypeVar("Record", Settings, Camera)


class NewerState(UserError):
    """Saved in a later version of the format, and so not to be overwritten."""


@dataclass(frozen=True)
class SavedState:
    settings: Settings = field(default_factory=Settings)
    camera: Camera = field(default_factory=Camera)
    selection: Selection | None = None


class ProjectStorage:
    def __init__(self, state: SpaceState, warn: Callable[[str], None]) -> None:
        self._state, self._warn, project = state, warn, state.project
        self._connections = Connections()
        self._connections.add(self._save, project.writeProject)
        self._connections.add(self._restore, project.readProject, project.cleared)
        self._restore()

    def close(self) -> None:
        """Leaves the state in the project, for when the plugin is loaded again."""
        self._connections.clear()
        self._save()

    def _save(self, *_: object) -> None:
        state, project = self._state, self._state.project
        if self._may_overwrite and state.settings.value.raster_id:
            selection = state.selection.value
            if selection and selection.bands == MODEL_LAYERS:  # that model is not saved
                selection = None
            saved = SavedState(state.settings.value, state.camera.value, selection)
            was_dirty = project.isDirty()
            project.writeEntry(SCOPE, KEY, encode(saved))
            project.setDirty(was_dirty)

    def _restore(self, *_: object) -> None:
        state, found = self._state, None
        text = state.project.readEntry(SCOPE, KEY)[0]
        self._may_overwrite = True
        try:
            found = decode(text) if text else None
        except UserError as refusal:
            self._may_overwrite = not isinstance(refusal, NewerState)
            self._warn(str(refusal))
        saved = found or SavedState()
        # Opening a project must not start a download.
        pretrained = saved.settings.pretrained
        is_kept = pretrained in offered_models() and is_downloaded(pretrained)
        state.layers.adopt(replace(saved.settings, pretrained=pretrained if is_kept else ""))
        # Another image stands in for one that has left the project.
        is_same_image = state.settings.value.raster_id == saved.settings.raster_id
        state.selection.set(saved.selection if is_same_image else None)
        if found:
            state.restore_camera(found.camera)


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
        if not _is_valid(state):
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
        weights = {k: np.array(arrays[k], float).reshape(np.array(s)) for k, s in shapes.items()}
        encoder = Network(**weights)
        inputs = len(encoder.offset)
    return Lasso(
        np.array(saved["polygon"], float).reshape(-1, 2),
        np.array(saved["projection"], float).reshape(3, inputs + 1),
        MODES[MODES.index(saved["mode"])],
        encoder,
    )


def _is_valid(state: SavedState) -> bool:
    settings = state.settings
    return (
        settings.axes in (*AXES_KINDS, ENCODED)
        and settings.method in METHODS
        and settings.decision in ("", *DECISION_METHODS)
        and MIN_BINS <= settings.bins <= MAX_BINS
        and 0 < settings.share < 1
        and 0 <= settings.smoothing <= 3
        and 0 < settings.brush <= 1
        and all(isinstance(number, int) for number in settings.bands + settings.axis_bands)
        and all(isinstance(key, str) for key in settings.class_layer_ids)
        and all(name in FORMULAS for name in settings.indices)
        and len(state.camera.pan) == 2
        and (state.selection is None or len(state.selection.lassos) > 0)
    )
