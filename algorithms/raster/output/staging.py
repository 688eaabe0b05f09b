"""Outputs are written under temporary names, and take their own only when all are complete."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...common.errors import Cancelled, UserError, release_frames
from ...common.feedback import Feedback
from ...common.folders import new_folder, remove_folder
from ...common.i18n import tr
from ..gdal_calls import writing
from ..input_files import Stamp, files_behind, refuse_if_changed
from .replacement import FOLDER_PREFIX, PARTIAL, Replacement, refuse_if_open

LOCK_SECONDS = 20  # a lock that stands for longer was left by a killed process

_LOCK = ".spectravox-lock"

Publish = Callable[[Replacement, Path, Path], None]  # from the staged file to its target
Discard = Callable[[type[BaseException]], None]  # after such an error


class _Output(NamedTuple):
    staged: Path
    target: Path
    part: str
    publish: Publish


class Staging:
    """Leaving the `with` block publishes every staged file, unless it is left by an exception.

    No output may replace one of `inputs`, or a file behind one. The files of `unchanged` must
    still be as they were.
    """

    def __init__(
        self, inputs: Iterable[str], feedback: Feedback, unchanged: Iterable[Stamp] = ()
    ) -> None:
        self.feedback = feedback
        self._inputs, self._unchanged = list(inputs), list(unchanged)
        self._outputs: list[_Output] = []
        self._scratch: list[Path] = []
        self._folders: dict[Path, Discard] = {}

    def stage(self, destination: str, ending: str = "", is_first: bool = False) -> Path:
        """Where to write `destination` for now. Refuses at once what could not be published."""
        self.check(destination, ending)
        return self.stage_part(destination, "", Replacement.replace_file, is_first)

    def stage_with_folder(
        self, destination: str, folder: Path, publish: Publish, discard: Discard
    ) -> Path:
        """For a file that `publish` replaces together with what is in `folder`."""
        self._folders[folder] = discard
        self.check(destination, "")
        return self.stage_part(destination, "", publish, is_first=False)

    def stage_part(
        self, destination: str, part: str, publish: Publish, is_first: bool = True
    ) -> Path:
        """For one layer of a file, which `publish` puts there."""
        target, part = Path(os.path.realpath(destination)), part.casefold()
        self._refuse_bad_target(target, part)
        output = _Output(
            self.scratch(destination) / (PARTIAL + target.suffix), target, part, publish
        )
        if not part:
            refuse_if_open(target)
        self._outputs.insert(0 if is_first else len(self._outputs), output)
        return output.staged

    def scratch(self, destination: str) -> Path:
        """A folder beside it, because only there is renaming a single step."""
        target = Path(os.path.realpath(destination))
        with writing(target.name):
            self._scratch.append(new_folder(target.parent, FOLDER_PREFIX))
        return self._scratch[-1]

    def add_inputs(self, inputs: Iterable[str], unchanged: Iterable[Stamp]) -> None:
        self._inputs += inputs
        self._unchanged += unchanged
        for output in self._outputs:
            if not output.part:
                self.check(str(output.target), "")

    def check(self, destination: str, ending: str) -> None:
        if not destination.lower().endswith(ending):
            raise UserError(
                tr("{name} must end in {ending}: no other format is written.").format(
                    name=Path(destination).name, ending=ending
                )
            )
        if self.is_input(destination):
            raise one_of_the_inputs(os.path.realpath(destination))
        for folder in filter(Path.is_dir, self._folders):
            files = (path for uri in dict.fromkeys(self._inputs) for path in files_behind(uri))
            if any(Path(os.path.realpath(path)).is_relative_to(folder) for path in files):
                raise one_of_the_inputs(str(folder))

    def is_input(self, destination: str, but: Container[str] = ()) -> bool:
        """`but` has inputs that count only for the files behind them."""
        return os.path.isfile(destination) and any(
            path not in but and os.path.samefile(destination, path)
            for uri in dict.fromkeys(self._inputs)
            for path in files_behind(uri)
        )

    def __enter__(self) -> Staging:
        return self

    def __exit__(
        self, error_type: type[BaseException] | None, error: BaseException | None, _: object
    ) -> None:
        try:
            if error_type is None:
                self._publish()
            elif issubclass(error_type, UserError):
                refuse_if_changed(self._unchanged)  # the likely cause
        except BaseException as later:
            error_type = type(later)
            raise
        finally:
            for discard in self._folders.values():
                if error_type:
                    discard(error_type)
            if isinstance(error, (UserError, Cancelled)):
                release_frames(error)  # whose readers keep files open
            for folder in self._scratch:
                remove_folder(folder)

    def _refuse_bad_target(self, target: Path, part: str) -> None:
        taken = {output.part for output in self._outputs if output.target == target}
        if taken and (not part or taken & {"", part}):
            message = tr("Two outputs are both named {path}: give each its own name.")
        elif target.is_dir():
            message = tr("The output {path} is a folder: give a file name.")
        elif not target.parent.is_dir():
            message = tr("The folder of {path} does not exist: create it, or choose another.")
        else:
            return
        raise UserError(message.format(path=target))

    def _publish(self) -> None:
        refuse_if_changed(self._unchanged)
        for output in self._outputs:
            with writing(output.target.name), output.staged.open("rb+") as file:
                os.fsync(file.fileno())
        with ExitStack() as locks:
            for folder in sorted({output.target.parent for output in self._outputs}):
                with writing(folder.name):
                    locks.enter_context(_locked(folder, self.feedback))
            self.feedback.stop_if_cancelled()
            with Replacement() as replacement:
                for output in self._outputs:
                    with writing(output.target.name):
                        output.publish(replacement, output.staged, output.target)


def one_of_the_inputs(name: str) -> UserError:
    message = tr("The output {path} is one of the inputs: choose another name.")
    return UserError(message.format(path=name))


@contextmanager
def _locked(folder: Path, feedback: Feedback) -> Iterator[None]:
    """One run publishes at a time, so that two sets of outputs never mix.

    The lock is a folder, because making one is a single step on every system and network drive.
    """
    lock = folder / _LOCK
    holder, since = Stamp(str(lock), ()), time.monotonic()
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            feedback.stop_if_cancelled()
            if (now := Stamp.of(str(lock))) != holder:
                holder, since = now, time.monotonic()
            elif time.monotonic() > since + LOCK_SECONDS:
                with suppress(FileNotFoundError):
                    lock.rmdir()
            time.sleep(0.01)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            lock.rmdir()
