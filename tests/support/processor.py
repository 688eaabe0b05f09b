"""Whether any work goes on, in this process or in its children."""

import time
from pathlib import Path


def children():
    listed = "".join(path.read_text() for path in Path("/proc/self/task").glob("*/children"))
    return set(listed.split())


def cores_in_use(wait=time.sleep, seconds=0.5):
    """By this process, on average."""
    before = time.process_time()
    wait(seconds)
    return (time.process_time() - before) / seconds
