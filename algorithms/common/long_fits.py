"""Runs a fit that cannot be interrupted in a child process, which cancelling ends.

python -m PACKAGE.long_fits MODULE FUNCTION TASK.npz RESULT.npz
"""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from .blas import single_threaded_blas
from .errors import UserError
from .feedback import Feedback
from .python import run_python

Arrays = dict[str, np.ndarray]
_PROGRESS = "progress "


def fit_in_child(fit: Callable[..., Arrays], feedback: Feedback, **task: Any) -> Arrays:
    """`fit(feedback, **task)`, for a module's function of arrays and numbers.

    Starting the child takes about a second. If it fails, the fit runs here after all.
    """

    def relay(line: str) -> None:
        if line.startswith(_PROGRESS):
            feedback.progress(float(line.removeprefix(_PROGRESS)))

    with suppress(OSError, UserError), tempfile.TemporaryDirectory(prefix="spectravox-") as folder:
        given, result = Path(folder, "task.npz"), Path(folder, "result.npz")
        np.savez(given, **task)
        arguments = ["-m", __name__, fit.__module__, fit.__name__, str(given), str(result)]
        code, _ = run_python(arguments, relay, feedback)
        if code == 0:
            return _read(result)
    return fit(feedback, **task)


def _read(path: Path | str) -> Arrays:
    with np.load(path) as arrays:
        return dict(arrays)


class _Printing(Feedback):
    def progress(self, fraction: float) -> None:
        print(f"{_PROGRESS}{fraction}", flush=True)


def _main(module: str, function: str, given: str, result: str) -> None:
    task = {name: value if value.ndim else value.item() for name, value in _read(given).items()}
    fit = getattr(import_module(module), function)
    with single_threaded_blas():
        np.savez(result, **fit(_Printing(), **task))


if __name__ == "__main__":
    _main(*sys.argv[1:])
