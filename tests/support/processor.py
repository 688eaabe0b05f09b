"""Whether any work goes on, in this process or in its children."""

import time

import psutil


def children():
    return {child.pid for child in psutil.Process().children()}


def cores_in_use(wait=time.sleep, seconds=0.5):
    """By this process, on average."""
    before = time.process_time()
    wait(seconds)
    return (time.process_time() - before) / seconds
