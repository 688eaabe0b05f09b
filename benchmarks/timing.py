"""One way to time, and one way to print."""

from __future__ import annotations

import time
from collections.abc import Callable


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def second_run(job: Callable[[], object]) -> float:
    """The first run loads libraries and fills the disk cache."""
    job()
    return seconds(job)


def report(title: str, figure: str, remark: str = "") -> None:
    print(f"  {title:<50}{figure:>10}  {remark}".rstrip(), flush=True)


def report_speed(title: str, ours: float, theirs: float | None, peer: str, target: str) -> None:
    ratio = f"{theirs / ours:.1f} times as fast as {peer} ({target})" if theirs else ""
    report(title, f"{ours:.2f} s", ratio)
