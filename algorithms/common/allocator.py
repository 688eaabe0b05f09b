"""Makes glibc keep freed memory for the next block, where it was told to return it at once."""

from __future__ import annotations

import ctypes
import os
import platform
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@cache
def keep_freed_memory() -> None:
    """Dask's nanny sets that variable, and page faults then take longer than the work."""
    if "MALLOC_TRIM_THRESHOLD_" in os.environ and platform.libc_ver()[0] == "glibc":
        # The most that glibc chooses by itself when the variable is not set.
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**25)
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, 2**26)
