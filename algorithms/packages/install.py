"""Asks pip what is missing, with all that is installed held fixed, and installs only that."""

from __future__ import annotations

import json
import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from importlib.metadata import distributions
from pathlib import Path

import numpy as np

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import fails_to_load, is_installed, refuse_if_old, requirement
from ..common.python import last_error, run_python
from .folder import SET_PREFIX, activate

# On Linux the usual torch brings gigabytes of CUDA. Elsewhere it is a CPU build already.
CPU_TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
_NEVER = ("numpy", "gdal")
_PIP = "-m pip install --no-input --disable-pip-version-check --retries 1 --only-binary :all:"
_OFFLINE = re.compile(
    "Retrying|ConnectionError|ProxyError|SSLError|timed out|\\(from versions: none"
)


def install(modules: Sequence[str], folder: Path, feedback: Feedback, gpu: bool = False) -> None:
    """A failure or a cancel leaves `folder` without anything new."""
    missing = [module for module in dict.fromkeys(modules) if not is_installed(module)]
    if not missing:
        for module in dict.fromkeys(modules):
            if error := _import_error([module], folder, feedback):
                raise fails_to_load(module, error)
            refuse_if_old(module)
        feedback.info(tr("All of these are installed already."))
        return
    if not is_installed("pip"):
        raise UserError(
            tr(
                "The Python of QGIS has no pip: install the package python3-pip, with OSGeo4W "
                "Setup on Windows or the system's package manager on Linux, and try again."
            )
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
            staged = _fetch(missing, Path(scratch), gpu, feedback)
            _try_importing(missing, staged, feedback)
            feedback.stop_if_cancelled()
            staged.rename(folder / f"{SET_PREFIX}{time.time_ns()}")
    except OSError as error:
        message = tr("{folder} cannot be written: check its permissions and the free disk space.")
        raise UserError(message.format(folder=folder)) from error
    activate(folder)
    feedback.progress(1)
    feedback.info(tr("Installed into {folder}.").format(folder=folder))


def _fetch(modules: Sequence[str], scratch: Path, gpu: bool, feedback: Feedback) -> Path:
    feedback.info(tr("Finding versions that suit this QGIS…"))
    wanted, indexes = list(map(requirement, modules)), []
    if "torch" in wanted and sys.platform == "linux" and not gpu:
        wanted += _resolve(
            ["torch", "--no-deps", "--index-url", CPU_TORCH_INDEX], scratch, feedback
        )
        indexes = ["--extra-index-url", CPU_TORCH_INDEX]
    fixed = scratch / "constraints.txt"
    fixed.write_text("\n".join(_installed_pins()), encoding="utf-8")
    pins = _resolve([*wanted, *indexes, "--constraint", str(fixed)], scratch, feedback)
    feedback.info(tr("Downloading {packages}…").format(packages=", ".join(pins)))
    feedback.progress(0.3)
    started: list[str] = []

    def follow(line: str) -> None:
        if line.startswith(("Collecting ", "Processing ")):
            started.append(line)
            feedback.progress(0.3 + 0.4 * min(len(started) / len(pins), 1))
        elif line.startswith("Installing "):
            feedback.info(tr("Unpacking…"))

    staged = scratch / "packages"
    _pip([*pins, *indexes, "--no-deps", "--no-user", "--target", str(staged)], feedback, follow)
    feedback.progress(0.9)
    return staged


def _installed_pins() -> list[str]:
    """A newer copy would come later on the path, and so would never be the one imported."""
    versions = {"numpy": np.__version__}
    for found in distributions():
        name, version = found.metadata["Name"] or "", found.metadata["Version"] or ""
        if re.fullmatch(r"[\w.-]+ \d+(\.\d+)*(\.post\d+)?", f"{name} {version}"):
            versions.setdefault(re.sub(r"[-_.]+", "-", name).lower(), version)
    return [f"{name}=={version}" for name, version in versions.items()]


def _resolve(arguments: Sequence[str], scratch: Path, feedback: Feedback) -> list[str]:
    report = scratch / "report.json"
    _pip([*arguments, "--dry-run", "--report", str(report)], feedback)
    entries = (entry["metadata"] for entry in json.loads(report.read_bytes())["install"])
    return [f"{e['name']}=={e['version']}" for e in entries if e["name"].lower() not in _NEVER]


def _pip(
    arguments: Sequence[str], feedback: Feedback, on_line: Callable[[str], object] = len
) -> None:
    code, errors = run_python([*_PIP.split(), *arguments], on_line, feedback)
    if not code:
        return
    if "no such option" in errors:
        message = tr("The pip of QGIS is too old: update it to 22.2 or later ({detail}).")
    elif "No space left" in errors:
        message = tr("The disk is full: make room, and try again ({detail}).")
    elif _OFFLINE.search(errors):
        message = tr(
            "The packages cannot be downloaded: check the network and the proxy, and try again "
            "({detail})."
        )
    else:
        message = tr(
            "No version of these packages suits this QGIS: update QGIS, or install them the way "
            "that QGIS was installed ({detail})."
        )
    raise UserError(message.format(detail=_last_line(errors)))


def _try_importing(modules: Sequence[str], staged: Path, feedback: Feedback) -> None:
    if error := _import_error(modules, staged, feedback):
        message = tr("The packages do not work with this QGIS, so they were not kept ({detail}).")
        raise UserError(message.format(detail=error))


def _import_error(modules: Sequence[str], folder: Path, feedback: Feedback) -> str:
    """In another process, since a build that does not suit this machine may crash it."""
    script = f"import sys; sys.path.append(sys.argv[1]); import {', '.join(modules)}"
    code, errors = run_python(["-c", script, folder], len, feedback)
    return (last_error(errors).rstrip(".") or str(code)) if code else ""


def _last_line(errors: str) -> str:
    return errors.strip().rpartition("\n")[2].removeprefix("ERROR: ").rstrip(".")
