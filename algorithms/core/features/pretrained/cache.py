"""The folder that keeps the features of tiles between runs, each under a hash of its pixels."""

from __future__ import annotations

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ....common.errors import UserError
from ....common.i18n import tr

MOST_BYTES = 2**31
VARIABLE = "SPECTRAVOX_FEATURE_CACHE"


def cache_folder() -> Path:
    """Only its owner may read it, since features tell much of an image."""
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    folder = Path(os.environ.get(VARIABLE) or root + "/spectravox").expanduser() / "features"
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(folder) from error
    return folder


def unusable(folder: Path) -> UserError:
    message = tr(
        "The cache of pretrained features, {folder}, cannot be written or was damaged: run "
        "again, check its free space, or set {variable} to another folder."
    )
    return UserError(message.format(folder=folder, variable=VARIABLE))


def make_room(folder: Path, in_use: Collection[Path]) -> None:
    """Removes the tiles that were used longest ago, but none that is `in_use`."""
    found = []
    for path in folder.glob("*.npy"):
        with suppress(OSError):  # another run may be removing it too
            if path in in_use:
                path.touch()
            status = path.stat()
            found.append((status.st_mtime, status.st_size, path))
    excess = sum(size for _, size, _ in found) - MOST_BYTES
    for _, size, path in sorted(found):
        if excess > 0 and path not in in_use:
            with suppress(OSError):
                path.unlink()
            excess -= size
