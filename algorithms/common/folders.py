"""Working folders that also behave on Windows."""

from __future__ import annotations

import gc
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_WAITS = (0.02, 0.1, 0.4), (1, 2, 5, 15, 60)  # seconds: the caller's, and then in the background


def new_folder(parent: Path, prefix: str) -> Path:
    """On Windows `tempfile` would retry for ever where it may not write, and would give the
    folder an access list that shuts out colleagues, and that files moved out of it keep.
    """
    folder = parent / f"{prefix}{secrets.token_hex(4)}"
    folder.mkdir()
    return folder


def remove_folder(folder: Path) -> None:
    """Windows deletes no open file, and a cancelled job or a virus scanner may still have one."""

    def is_gone_after(waits: tuple[float, ...]) -> bool:
        for wait in waits:
            gc.collect()
            time.sleep(wait)
            shutil.rmtree(folder, ignore_errors=True)
            if not folder.exists():
                return True
        return False

    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and not is_gone_after(_WAITS[0]):
        threading.Thread(target=is_gone_after, args=_WAITS[1:], daemon=True).start()


@contextmanager
def working_folder(parent: Path, prefix: str) -> Iterator[Path]:
    folder = new_folder(parent, prefix)
    try:
        yield folder
    finally:
        remove_folder(folder)
