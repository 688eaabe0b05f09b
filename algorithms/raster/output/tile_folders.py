"""The folder beside a mosaic. Each run has its own inside it, so the older mosaic stays whole."""

from __future__ import annotations

import os
import re
import secrets
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from ...common.errors import UserError
from .staging import replace_file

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

    def publish(self, staged: Path, target: Path) -> None:
        text = staged.read_text(encoding="utf-8")
        with staged.open("w", encoding="utf-8") as file:
            file.write(text.replace(FROM_STAGING, FROM_STAGING.removesuffix("../")))
            file.flush()
            os.fsync(file.fileno())
        if self._own:
            (self._own / _UNFINISHED).unlink()  # which fails if another run has cleared it away
        replace_file(staged, target)
        for folder in self.root.iterdir():
            if folder != self._own and _OF_A_RUN.fullmatch(folder.name):
                shutil.rmtree(folder, ignore_errors=True)

    def discard(self, error: type[BaseException]) -> None:
        """Finished tiles stay for the next run, unless the result that they make was refused."""
        if not (self._own and (self._own / _UNFINISHED).exists()):
            return
        if (self.is_complete and issubclass(error, UserError)) or not any(self._own.glob("*.tif")):
            shutil.rmtree(self._own, ignore_errors=True)
            with suppress(OSError):
                self.root.rmdir()
