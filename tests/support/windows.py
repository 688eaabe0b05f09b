"""Makes this process's file operations fail as they do on Windows."""

import errno
import os
from contextlib import suppress
from pathlib import Path


def is_open(path):
    held = set()
    for handle in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            held.add(os.readlink(handle))
    return path in held and os.path.isfile(path)


def lock_open_files(monkeypatch):
    """No open file can then be moved, replaced or deleted."""

    def guarded(operation):
        def call(*paths, **options):
            folder = f"/proc/self/fd/{options['dir_fd']}" if options.get("dir_fd") else ""
            for path in paths:
                if is_open(os.path.realpath(os.path.join(folder, path))):
                    raise PermissionError(errno.EACCES, "used by another process", str(path))
            return operation(*paths, **options)

        return call

    for name in ("replace", "rename", "unlink", "remove"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
