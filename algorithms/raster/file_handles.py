"""How many more files this process may open."""

from __future__ import annotations

import os
import sys

from ..common.errors import UserError
from ..common.i18n import tr


def used_share() -> float:
    """Of the system's limit on open files. Windows has none that matters."""
    if sys.platform == "win32":
        return 0
    limit = os.sysconf("SC_OPEN_MAX")
    try:
        return len(os.listdir("/dev/fd")) / limit
    except FileNotFoundError:
        return 0
    except OSError:  # listing them takes one too
        return 1


def out_of_handles() -> UserError:
    return UserError(
        tr(
            "Too many files are open for this system's limit: close some layers, stack the files "
            "in one VRT, or raise the limit with “ulimit -n”."
        )
    )
