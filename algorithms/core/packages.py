"""Packages that a stock QGIS may lack. They are imported only where first needed."""

from __future__ import annotations

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from .errors import UserError
from .i18n import tr

# By the name that is imported, the name that is installed.
PACKAGES = {
    "distributed": "distributed",
    "jinja2": "jinja2",
    "matplotlib": "matplotlib",
    "numba": "numba",
    "scipy": "scipy",
    "skimage": "scikit-image",
    "sklearn": "scikit-learn",
    "threadpoolctl": "threadpoolctl",
    "torch": "torch",
    "trimesh": "trimesh",
    "vispy": "vispy",
}

# Loading numba takes about a second, which a smaller scene cannot win back.
_PIXELS_WORTH_COMPILING = 2_000_000


@cache
def is_available(module: str) -> bool:
    try:
        import_module(module)
    except ImportError:
        return False
    return True


def is_installed(module: str) -> bool:
    """Without importing it."""
    return find_spec(module) is not None


def require(purpose: str, *modules: str) -> None:
    """Refuse, naming whichever of `modules` are missing. `purpose` starts the sentence."""
    _refuse_missing(purpose, [name for name in modules if not is_available(name)])


def require_installed(purpose: str, module: str) -> None:
    """As `require`, for a package that only a child process may import."""
    _refuse_missing(purpose, [] if is_installed(module) else [module])


def _refuse_missing(purpose: str, modules: list[str]) -> None:
    missing = [PACKAGES[name] for name in modules]
    if not missing:
        return
    if "qgis.core" in sys.modules:
        message = tr(
            "{purpose} needs Python packages that are missing: install {packages} with Raster > "
            "Spectravox > Manage packages, or with “{command}”."
        )
        command = f"qgis_process run spectravox:installpackages --PACKAGES={','.join(missing)}"
    else:
        message = tr("{purpose} needs Python packages that are missing: run “{command}”.")
        command = f"pip install {' '.join(missing)}"
    raise UserError(message.format(purpose=purpose, packages=", ".join(missing), command=command))


def worth_compiling(pixel_count: int) -> bool:
    """Whether a job of this size should use the numba kernels."""
    return pixel_count >= _PIXELS_WORTH_COMPILING and is_available("numba")
