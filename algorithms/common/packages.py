"""Packages that a stock QGIS may lack. They are imported only where first needed."""

from __future__ import annotations

import gc
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import PurePath

from .errors import UserError
from .i18n import tr

# Measured once installed on Linux with Python 3.11, with the smaller packages that each brings.
MEGABYTES = {
    "distributed": 35,
    "jinja2": 2,
    "matplotlib": 105,
    "numba": 215,
    "scipy": 145,
    "shapely": 11,
    "skimage": 55,
    "sklearn": 55,
    "threadpoolctl": 1,
    "torch": 860,
    "transformers": 180,
    "trimesh": 5,
    "vispy": 20,
}
_RENAMED = {"skimage": "scikit-image", "sklearn": "scikit-learn"}
# By the name that is imported, the name that is installed.
PACKAGES = {module: _RENAMED.get(module, module) for module in MEGABYTES}
_LEAST_VERSIONS = {"shapely": "2.1"}  # QGIS may bring an older one
_LEAST_GEOS = (3, 12)  # behind shapely, for its coverages

# Loading numba takes about a second, which a smaller scene cannot win back.
_PIXELS_WORTH_COMPILING = 2_000_000

_LONGEST_QUOTE = 300
_INSTALL = "qgis_process run spectravox:installpackages --PACKAGES="

# A second import of a half-loaded package fails in another way, so the first error is kept.
_failures: dict[str, str] = {}


@cache
def is_available(module: str) -> bool:
    """False if it is missing, or fails to load."""
    _failures.pop(module, None)
    try:
        with _collector_paused():
            import_module(module)
            if module == "numba":  # most of it loads with the first kernel
                import_module(".trial_numba", __package__)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - an import may raise anything
        if not _is_absence(error, module):
            _failures[module] = _quoted(error)
        return False
    return True


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large import makes no garbage, and the search for it would take a fifth of its time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def is_installed(module: str) -> bool:
    """Without importing it."""
    return find_spec(module) is not None


def require(purpose: str, *modules: str) -> None:
    """Refuse, naming the `modules` that are missing or broken. `purpose` starts the sentence."""
    lacking = [name for name in modules if not is_available(name)]
    for name in lacking:
        refuse_if_broken(name)
    _refuse_missing(purpose, lacking)
    for name in modules:
        refuse_if_old(name)


def requirement(module: str) -> str:
    """As pip takes it."""
    least = _LEAST_VERSIONS.get(module)
    return f"{PACKAGES[module]}>={least}" if least else PACKAGES[module]


def refuse_if_old(module: str) -> None:
    """The installer cannot help, since it never shadows a package of QGIS's."""
    if module not in _LEAST_VERSIONS or not is_available(module):
        return
    loaded, least = import_module(module), _LEAST_VERSIONS[module]
    found, needed = f"{PACKAGES[module]} {loaded.__version__}", f"{PACKAGES[module]} {least}"
    is_old = _numbers(loaded.__version__) < _numbers(least)
    if getattr(loaded, "geos_version", _LEAST_GEOS) < _LEAST_GEOS:
        found, needed = f"{found} (GEOS {loaded.geos_version_string})", f"{needed} (GEOS 3.12)"
        is_old = True
    if is_old:
        message = tr(
            "The Python package {found} is too old: {needed} or later is needed. Manage packages "
            "replaces nothing that is installed, so update it the way it was installed, or update "
            "QGIS."
        )
        raise UserError(message.format(found=found, needed=needed))


def _numbers(version: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", version)))


def refuse_if_broken(module: str) -> None:
    if not is_available(module) and module in _failures:
        raise fails_to_load(module, _failures[module])


def require_installed(purpose: str, *modules: str) -> None:
    """As `require`, for packages that only a child process may import."""
    _refuse_missing(purpose, [name for name in modules if not is_installed(name)])


def fails_to_load(module: str, error: str) -> UserError:
    if "qgis.core" in sys.modules:
        message = tr(
            "The Python package {package} is installed but fails to load ({error}): use Repair in "
            "Raster > Spectravox > Manage packages, or “{command}”."
        )
    else:
        message = tr(
            "The Python package {package} is installed but fails to load ({error}): reinstall it, "
            "with what it depends on, and start again."
        )
    error = " ".join(error.split()).rstrip(".")
    if len(error) > _LONGEST_QUOTE:
        error = f"{error[: _LONGEST_QUOTE // 2]} … {error[-_LONGEST_QUOTE // 2 :]}"
    command = f"{_INSTALL}{PACKAGES[module]} --REPAIR=true"
    return UserError(message.format(package=PACKAGES[module], error=error, command=command))


@contextmanager
def refusing_broken_packages() -> Iterator[None]:
    """For the parts of a package that load only when used, long after `require` passed it."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if module := _loading(error):
            raise fails_to_load(module, _quoted(error)) from error
        raise


def _loading(error: BaseException) -> str | None:
    """The optional package that was being loaded when `error` arose, if one was."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    names = [str(frame.f_globals.get("__name__")) for frame in frames]
    if isinstance(error, ImportError):
        names += [error.name or "", *PurePath(error.path or "").parts]
    elif isinstance(error, SyntaxError):
        names += PurePath(error.filename or "").parts
    else:  # it must come from a module's own statements, not from a function that was called
        loading = [n for n, frame in enumerate(frames) if frame.f_code.co_name == "<module>"]
        names = names[: loading[-1] + 1] if loading else []
    tops = (name.partition(".")[0].replace("mpl_toolkits", "matplotlib") for name in names)
    return next((top for top in tops if top in PACKAGES), None)


def _is_absence(error: BaseException, module: str) -> bool:
    if isinstance(error, ModuleNotFoundError) and error.name == module:
        return True
    # As from a stub that hides the package.
    return isinstance(error, ImportError) and str(error) in ("", f"No module named {module!r}")


def _quoted(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def _refuse_missing(purpose: str, modules: list[str]) -> None:
    missing = [PACKAGES[name] for name in modules]
    if not missing:
        return
    if "qgis.core" in sys.modules:
        message = tr(
            "{purpose} needs Python packages that are missing: install {packages} with Raster > "
            "Spectravox > Manage packages, or with “{command}”."
        )
        command = _INSTALL + ",".join(missing)
    else:
        message = tr("{purpose} needs Python packages that are missing: run “{command}”.")
        command = f"pip install {' '.join(missing)}"
    raise UserError(message.format(purpose=purpose, packages=", ".join(missing), command=command))


def worth_compiling(pixel_count: int) -> bool:
    """Whether a job of this size should use compiled twins, where numba is installed."""
    return pixel_count >= _PIXELS_WORTH_COMPILING
