"""Outputs are written under temporary names, and take their own only when all are complete."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from .gdal_calls import writing

_PARTIAL = "partial"
# What GDAL, QGIS and ArcGIS keep beside a file. Left there, they would describe the old one.
_AFTER_NAME = (".aux.xml", ".ovr", ".ovr.aux.xml", ".msk", ".msk.ovr", ".vat.dbf", ".vat.cpg")
_AFTER_STEM = {
    ".tif": (".tfw",),
    ".tiff": (".tfw",),
    ".img": (".ige", ".rrd"),
    ".csv": (".csvt",),
    ".gpkg": (".gpkg-wal", ".gpkg-shm"),
    ".shp": (".qix", ".sbn", ".sbx"),
}


class Staging:
    """Leaving the `with` block publishes every staged file, unless it is left by an exception."""

    def __init__(self, inputs: Iterable[str], feedback: Feedback) -> None:
        self.feedback = feedback
        self._inputs = [Path(path) for path in inputs]
        self._staged: dict[Path, Path] = {}

    def stage(self, destination: str, ending: str = "") -> Path:
        """Where to write `destination` for now. Refuses at once what could not be published."""
        if not destination.lower().endswith(ending):
            raise UserError(
                tr("{name} must end in {ending}: no other format is written.").format(
                    name=Path(destination).name, ending=ending
                )
            )
        target = Path(os.path.realpath(destination))
        self._refuse_bad_target(target)
        with writing(target.name):
            # Beside the target, because only there is renaming a single step.
            folder = tempfile.mkdtemp(prefix=".spectravox-", dir=target.parent)
        self._staged[target] = Path(folder, _PARTIAL + target.suffix)
        return self._staged[target]

    def __enter__(self) -> Staging:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if error_type is None:
                self.feedback.stop_if_cancelled()
                for target, staged in self._staged.items():
                    with writing(target.name):
                        _publish(staged, target)
        finally:
            for staged in self._staged.values():
                shutil.rmtree(staged.parent, ignore_errors=True)

    def _refuse_bad_target(self, target: Path) -> None:
        if target in self._staged:
            message = tr("Two outputs are both named {path}: give each its own name.")
        elif target.is_dir():
            message = tr("The output {path} is a folder: give a file name.")
        elif not target.parent.is_dir():
            message = tr("The folder of {path} does not exist: create it, or choose another.")
        elif target.exists() and any(
            os.path.exists(path) and target.samefile(path) for path in self._inputs
        ):
            message = tr("The output {path} is one of the inputs: choose another name.")
        else:
            return
        raise UserError(message.format(path=target))


def _publish(staged: Path, target: Path) -> None:
    """The main file goes first: if a program holds it open, the old set stays whole."""
    with staged.open("rb+") as file:
        os.fsync(file.fileno())
    os.replace(staged, target)
    stale = [target.name + ending for ending in _AFTER_NAME]
    stale += [target.stem + ending for ending in _AFTER_STEM.get(target.suffix.lower(), ())]
    for name in stale:
        target.with_name(name).unlink(missing_ok=True)
    for sidecar in staged.parent.iterdir():
        os.replace(sidecar, target.with_name(target.stem + sidecar.name.removeprefix(_PARTIAL)))
