"""Starting the Python that QGIS embeds as a program of its own."""

from __future__ import annotations

import os
import re
import subprocess  # nosec B404
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from .errors import UserError
from .feedback import Feedback
from .i18n import tr
from .waiting import unless_cancelled


def find_python() -> Path:
    """On Windows and macOS, `sys.executable` is QGIS itself."""
    own, prefix = Path(sys.executable or "."), Path(sys.exec_prefix)
    versioned = "python{}.{}".format(*sys.version_info)
    candidates = (
        *(folder / versioned for folder in (prefix / "bin", own.parent, own.parent / "bin")),
        *([own] if own.name.lower().startswith("python") else []),
        prefix / "python.exe",
        prefix / "bin/python3",
    )
    for candidate in candidates:
        if candidate.is_file():
            return candidate
    raise UserError(
        tr("The Python program of QGIS was not found under {folder}: reinstall QGIS.").format(
            folder=prefix
        )
    )


def run_python(
    arguments: Sequence[str | Path],
    on_line: Callable[[str], object],
    feedback: Feedback,
    settings: Mapping[str, str] | None = None,
) -> tuple[int, str]:
    """With this process's packages. Gives the exit code and the errors. Cancelling kills it.

    `settings` replace environment variables, in small letters too.
    """
    settings = {**(settings or {}), "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    variables = {k: v for k, v in os.environ.items() if k.upper() not in settings} | settings
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        # No shell, and the program is QGIS's own Python.
        with subprocess.Popen(  # nosec B603
            [find_python(), *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=errors,
            env={**variables, "PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ) as child:
            try:
                while child.stdout and (line := unless_cancelled(child.stdout.readline, feedback)):
                    feedback.stop_if_cancelled()
                    on_line(line.strip())
                unless_cancelled(child.wait, feedback)
            finally:
                child.kill()
        errors.seek(0)
        return child.returncode, errors.read()


def last_error(errors: str) -> str:
    """All lines of the exception that ends a child's traceback, or else its last line."""
    *frames, rest = re.split(r'(?m)^  File ".*\n(?:    .*\n)*', errors)
    return " ".join(rest.split()) if frames else errors.strip().rpartition("\n")[2]


def failure_detail(code: int, errors: str) -> str:
    """Why a child ended, even if it said nothing."""
    return last_error(errors) or tr("exit code {code}").format(code=code)


def is_import_failure(detail: str) -> bool:
    return bool(re.match("(Import|ModuleNotFound|Syntax)Error", detail))
