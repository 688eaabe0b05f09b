"""The private folder. Each install adds one subfolder, in a single step, and changes no other."""

from __future__ import annotations

import importlib
import sys
import sysconfig
from pathlib import Path

import numpy as np

from ..common.packages import is_available

SET_PREFIX = "set-"
REPAIR_PREFIX = "repair-"


def folder_under(root: Path) -> Path:
    """Compiled packages fit one Python and one NumPy, and a profile outlives both."""
    numpy = ".".join(np.__version__.split(".")[:2])
    return root / f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}-numpy{numpy}"


def activate(folder: Path) -> None:
    """Last on the path, so that it shadows nothing. Only copies of broken packages come first."""
    added, repairs = (
        [path for path in map(str, sorted(folder.glob(f"{prefix}*"))) if path not in sys.path]
        for prefix in (SET_PREFIX, REPAIR_PREFIX)
    )
    if added or repairs:
        sys.path[:] = [*reversed(repairs), *sys.path, *added]
        importlib.invalidate_caches()
        is_available.cache_clear()
