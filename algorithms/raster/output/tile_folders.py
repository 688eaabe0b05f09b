"""The folder beside a mosaic. Each run has its own inside it, so the older mosaic stays whole."""

from __future__ import annotations

import os
import re
import secrets
from contextlib import suppress
from functools import partial
from html import escape
from itertools import count
from pathlib import Path

from ...common.errors import UserError
from ...common.folders import remove_folder
from .replacement import Replacement

# How a VRT names its tiles while it lies in a staging folder, where a report may read it.
FROM_STAGING = 'relativeToVRT="1">../'
_UNFINISHED = "unfinished"
_OF_A_RUN = re.compile(r"[0-9a-f]{16}-\d+")


class TileFolders:
    def __init__(self, mosaic: Path) -> None:
        self.root = mosaic.with_suffix(".tiles")
        self.is_complete = False
        self._own: Path | None = None

    def open(self, key: str | None) -> Path:
        """That of an unfinished run with this key, if there is one. None is like no other key."""
        key = (key or secrets.token_hex(8))[:16]
        unfinished = (marker.parent for marker in self.root.glob(f"{key}-*/{_UNFINISHED}"))
        names = (self.root / f"{key}-{number}" for number in count(1))
        self._own = next(unfinished, None) or next(each for each in names if not each.exists())
        self._own.mkdir(parents=True, exist_ok=True)
        (self._own / _UNFINISHED).touch()
        return self._own

    @property
    def has_other_unfinished(self) -> bool:
        return any(marker.parent != self._own for marker in self.root.glob(f"*/{_UNFINISHED}"))

    def publish(self, replacement: Replacement, staged: Path, target: Path) -> None:
        text = staged.read_text(encoding="utf-8")
        with staged.open("w", encoding="utf-8") as file:
            file.write(text.replace(FROM_STAGING, FROM_STAGING.removesuffix("../")))
            file.flush()
            os.fsync(file.fileno())
        if self._own:
            # This fails if another run has cleared the folder away.
            replacement.remove(self._own / _UNFINISHED, target)
        replacement.replace_file(staged, target)
        others = (each for each in self.root.iterdir() if each != self._own)
        for folder in (each for each in others if _OF_A_RUN.fullmatch(each.name)):
            if not _is_in_use(folder):
                replacement.afterwards.append(partial(remove_folder, folder))

    def discard(self, error: type[BaseException]) -> None:
        """Finished tiles stay for the next run, unless the result that they make was refused."""
        if not (self._own and (self._own / _UNFINISHED).exists()):
            return
        if (self.is_complete and issubclass(error, UserError)) or not any(self._own.glob("*.tif")):
            remove_folder(self._own)
            with suppress(OSError):
                self.root.rmdir()


def _is_in_use(folder: Path) -> bool:
    """By a mosaic that was renamed, or copied, in order to keep it."""
    name = escape(f"{folder.parent.name}/{folder.name}/").encode()  # a run's outputs share a key
    for path in folder.parents[1].glob("*.[vV][rR][tT]"):
        with suppress(OSError), path.open("rb") as file:
            if name in file.read(2**20):
                return True
    return False
