import os
import platform
import subprocess
import sys

import pytest

SCRIPT = """
import resource, numpy as np
from spectravox.algorithms.common.allocator import keep_freed_memory

def faults():
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(100):
        np.ones(2**17)
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before

print(faults(), keep_freed_memory() or faults())
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the variable is glibc's")
def test_a_worker_under_dasks_nanny_uses_its_pages_again():
    environment = {**os.environ, "MALLOC_TRIM_THRESHOLD_": "65536"}
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment)
    before, after = map(int, printed.split())
    assert before > 10 * after
