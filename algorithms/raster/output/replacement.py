"""Replaces a set of files, all or none."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path

from ...common.errors import UserError
from ...common.folders import new_folder, remove_folder
from ...common.i18n import tr

PARTIAL, FOLDER_PREFIX = "partial", ".spectravox-"
# What GDAL, QGIS and ArcGIS keep beside a file. Left there, they would describe the old one.
_AFTER_NAME = (".aux.xml", ".ovr", ".ovr.aux.xml", ".msk", ".msk.ovr", ".vat.dbf", ".vat.cpg")
_AFTER_STEM = {
    ".tif": (".tfw",),
    ".tiff": (".tfw",),
    ".img": (".ige", ".rrd"),
    ".csv": (".csvt",),
    ".gpkg": (".gpkg-wal", ".gpkg-shm"),
    ".shp": (".dbf", ".shx", ".prj", ".qpj", ".qix", ".sbn", ".sbx"),
}


class Replacement:
    """If the `with` block is left by an exception, every file is put back as it was."""

    def __init__(self) -> None:
        self.in_place: list[Callable[[], object]] = []  # these cannot be undone, and so come last
        self.afterwards: list[Callable[[], object]] = []  # tidying, once all is there
        self._older: list[tuple[Path, Path | None]] = []  # each changed path, and its older file
        self._folders: dict[Path, Path] = {}

    def replace_file(self, staged: Path, target: Path) -> None:
        """With its sidecars, which lie beside `staged` and are named like it."""
        files = {
            target.with_name(target.stem + each.name.removeprefix(PARTIAL)): each
            for each in (staged, *staged.parent.iterdir())
        }
        for path, source in files.items():
            self._put(source, path)
        for stale in (path for path in _sidecars(target) if path not in files and path.exists()):
            self.remove(stale)

    def remove(self, path: Path, beside: Path | None = None) -> None:
        """It waits `beside` that file, or where it was."""
        os.replace(path, kept := self._place_for(beside or path))
        self._older.append((path, kept))

    def __enter__(self) -> Replacement:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        is_done = False
        try:
            if error_type is None:
                for step in self.in_place:
                    step()
                is_done = True
        finally:
            if is_done or self._undo():  # or else the older files must not be lost
                for folder in self._folders.values():
                    remove_folder(folder)
        for step in self.afterwards if is_done else ():
            step()

    def _put(self, staged: Path, target: Path) -> None:
        kept = self._place_for(target) if target.exists() else None
        try:
            if kept:
                os.link(target, kept)  # so that the name never lacks a whole file
        except OSError:  # not every file system has links
            self.remove(target)
            kept = None
        os.replace(staged, target)
        self._older.append((target, kept))

    def _place_for(self, path: Path) -> Path:
        if path.parent not in self._folders:
            self._folders[path.parent] = new_folder(path.parent, FOLDER_PREFIX)
        return self._folders[path.parent] / f"{len(self._older)}-{path.name[-60:]}"

    def _undo(self) -> bool:
        is_whole = True
        for path, kept in reversed(self._older):
            try:
                os.replace(kept, path) if kept else path.unlink()
            except OSError:
                is_whole = False
        return is_whole


def refuse_if_open(target: Path) -> None:
    """Windows replaces no file that a program has open, and no more lets it take its own name."""
    for path in filter(Path.exists, (target, *_sidecars(target))):
        try:
            os.replace(path, path)
        except PermissionError:
            message = tr(
                "{name} cannot be replaced, since it is open or protected: remove its layer from "
                "the project and close any other program that has it, or choose another name."
            )
            raise UserError(message.format(name=path.name)) from None
        except OSError:  # writing will tell
            pass


def _sidecars(target: Path) -> list[Path]:
    names = [target.name + ending for ending in _AFTER_NAME]
    names += [target.stem + ending for ending in _AFTER_STEM.get(target.suffix.lower(), ())]
    return list(map(target.with_name, names))
