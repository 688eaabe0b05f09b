"""Saves the panel with the project, and restores it."""

from __future__ import annotations

from collections.abc import Callable

from ...algorithms.common.errors import UserError
from .connections import Connections
from .explorer import Explorer
from .storage import KEY, SCOPE, NewerState, SavedState, decode, encode


class ProjectState:
    def __init__(self, explorer: Explorer, warn: Callable[[str], None]) -> None:
        self._explorer, self._warn, project = explorer, warn, explorer.project
        self._may_overwrite = True
        self._connections = Connections()
        self._connections.add(project.writeProject, lambda _: self._save())
        self._connections.add(project.readProject, lambda _: self._restore())
        self._connections.add(project.cleared, self._restore)
        self._restore()

    def close(self) -> None:
        """Leaves the state in the project, for when the plugin is loaded again."""
        self._connections.clear()
        self._save()

    def _save(self) -> None:
        explorer, project = self._explorer, self._explorer.project
        if self._may_overwrite and explorer.settings.value.raster_id:
            state = SavedState(
                explorer.settings.value, explorer.camera.value, explorer.selection.value
            )
            was_dirty = project.isDirty()
            project.writeEntry(SCOPE, KEY, encode(state))
            project.setDirty(was_dirty)

    def _restore(self) -> None:
        explorer, state = self._explorer, None
        text, _ = explorer.project.readEntry(SCOPE, KEY)
        self._may_overwrite = True
        try:
            state = decode(text) if text else None
        except UserError as refusal:
            self._may_overwrite = not isinstance(refusal, NewerState)
            self._warn(str(refusal))
        saved = state or SavedState()
        explorer.layers.adopt(saved.settings)
        # Another image stands in for one that has left the project.
        is_same_image = explorer.settings.value.raster_id == saved.settings.raster_id
        explorer.selection.set(saved.selection if is_same_image else None)
        if state:
            explorer.restore_camera(state.camera)
