"""Asks pip what is missing, with all that is installed held fixed, and installs only that."""

from __future__ import annotations

import json
import re
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import distributions
from pathlib import Path

import numpy as np

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.folders import working_folder
from ..common.i18n import tr
from ..common.packages import PACKAGES, fails_to_load, is_installed, refuse_if_old, requirement
from ..common.proxy import proxy_variables
from ..common.python import run_python
from .folder import REPAIR_PREFIX, SET_PREFIX, activate
from .loading import load_failure, normal_name, packages_of

# On Linux the usual torch brings gigabytes of CUDA. Elsewhere it is a CPU build already.
CPU_TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
_NEVER = re.compile("numpy|gdal|qgis|sip|pyqt.*")
_PIP = "-m pip install --no-input --disable-pip-version-check --retries 1 --only-binary :all:"
_OFFLINE = re.compile(
    "Retrying|ConnectionError|ProxyError|SSLError|SOCKS|timed out|\\(from versions: none"
)


def install(modules: Sequence[str], folder: Path, feedback: Feedback, gpu: bool = False) -> None:
    """A failure or a cancel leaves `folder` without anything new."""
    missing = [module for module in dict.fromkeys(modules) if not is_installed(module)]
    if missing:
        _add_set(missing, set(), folder, gpu, feedback)
        feedback.info(tr("Installed into {folder}.").format(folder=folder))
        return
    for module in dict.fromkeys(modules):
        if failure := load_failure([module], folder, feedback):
            raise fails_to_load(module, failure.error)
        refuse_if_old(module)
    feedback.info(tr("All of these are installed already."))


def repair(modules: Sequence[str], folder: Path, feedback: Feedback, gpu: bool = False) -> None:
    """Puts new copies in front of those that fail to load, wherever they are. None is changed."""
    failures = {}
    for module in filter(is_installed, dict.fromkeys(modules)):
        feedback.info(tr("Checking {package}…").format(package=PACKAGES[module]))
        if failure := load_failure([module], folder, feedback):
            failures[module] = failure.modules
    if not failures:
        feedback.info(tr("No installed package fails to load."))
        return
    blamed = packages_of(set().union(*failures.values())) | {PACKAGES[m] for m in failures}
    broken = {name for name in map(normal_name, blamed) if not _NEVER.fullmatch(name)}
    _add_set(list(failures), broken, folder, gpu, feedback)
    message = tr("New copies of {packages} are in {folder}. Restart QGIS to use them.")
    feedback.info(message.format(packages=", ".join(sorted(broken)), folder=folder))


def _add_set(
    modules: Sequence[str], broken: set[str], folder: Path, gpu: bool, feedback: Feedback
) -> None:
    if not is_installed("pip"):
        raise UserError(
            tr(
                "The Python of QGIS has no pip: install the package python3-pip, with OSGeo4W "
                "Setup on Windows or the system's package manager on Linux, and try again."
            )
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with working_folder(folder, ".") as scratch:
            staged = _fetch(modules, broken, scratch, gpu, feedback)
            if failure := load_failure(modules, staged, feedback, is_first=bool(broken)):
                message = tr(
                    "The packages do not work with this QGIS, so they were not kept ({detail})."
                )
                raise UserError(message.format(detail=failure.error))
            feedback.stop_if_cancelled()
            staged.rename(folder / f"{REPAIR_PREFIX if broken else SET_PREFIX}{time.time_ns()}")
    except OSError as error:
        message = tr("{folder} cannot be written: check its permissions and the free disk space.")
        raise UserError(message.format(folder=folder)) from error
    activate(folder)
    feedback.progress(1)


def _fetch(
    modules: Sequence[str], broken: set[str], scratch: Path, gpu: bool, feedback: Feedback
) -> Path:
    feedback.info(tr("Finding versions that suit this QGIS…"))
    wanted, indexes, versions = [*map(requirement, modules), *sorted(broken)], [], _installed()
    if "torch" in wanted and sys.platform == "linux" and not gpu:
        newest = ["torch", "--no-deps", "--ignore-installed", "--index-url", CPU_TORCH_INDEX]
        wanted += _pins(_resolve(newest, scratch, feedback))
        indexes = ["--extra-index-url", CPU_TORCH_INDEX]
    # A newer copy of any other would come later on the path, and so would never be imported.
    fixed, kept = (
        scratch / "constraints.txt",
        {k: v for k, v in versions.items() if k not in broken},
    )
    fixed.write_text("\n".join(_pins(kept)), encoding="utf-8")
    options = ["--constraint", str(fixed), *(["--upgrade"] if broken else [])]
    found = _resolve([*wanted, *indexes, *options], scratch, feedback)
    # pip is content with a damaged copy of the best version.
    pins = _pins({name: versions[name] for name in broken & versions.keys()} | found)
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


def _installed() -> dict[str, str]:
    """The version of each package that would be imported."""
    versions = {"numpy": np.__version__}
    for found in distributions():
        name, version = found.metadata["Name"] or "", found.metadata["Version"] or ""
        if re.fullmatch(r"[\w.-]+ \d+(\.\d+)*(\.post\d+)?(\+cpu)?", f"{name} {version}"):
            versions.setdefault(normal_name(name), version)
    return versions


def _pins(versions: Mapping[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in versions.items()]


def _resolve(arguments: Sequence[str], scratch: Path, feedback: Feedback) -> dict[str, str]:
    report = scratch / "report.json"
    _pip([*arguments, "--dry-run", "--report", str(report)], feedback)
    entries = (entry["metadata"] for entry in json.loads(report.read_bytes())["install"])
    versions = {normal_name(entry["name"]): entry["version"] for entry in entries}
    return {name: version for name, version in versions.items() if not _NEVER.fullmatch(name)}


def _pip(
    arguments: Sequence[str], feedback: Feedback, on_line: Callable[[str], object] = len
) -> None:
    code, errors = run_python([*_PIP.split(), *arguments], on_line, feedback, proxy_variables())
    if not code:
        return
    if "no such option" in errors:
        message = tr("The pip of QGIS is too old: update it to 22.2 or later ({detail}).")
    elif "No space left" in errors:
        message = tr("The disk is full: make room, and try again ({detail}).")
    elif "Long Path" in errors:
        message = tr(
            "The paths of these packages are too long for Windows: have long paths enabled, or "
            "use a QGIS profile in a folder with a short path ({detail})."
        )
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


def _last_line(errors: str) -> str:
    return errors.strip().rpartition("\n")[2].removeprefix("ERROR: ").rstrip(".")
