"""Packages that a stock QGIS may lack. They are imported only where first needed."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec

from .errors import UserError
from .i18n import tr

_PYPI_NAMES = {"skimage": "scikit-image", "sklearn": "scikit-learn"}

# Loading numba takes about a second, which a smaller scene cannot win back.
_PIXELS_WORTH_COMPILING = 2_000_000


@cache
def is_available(module: str) -> bool:
    try:
        import_module(module)
    except ImportError:
        return False
    return True


def require(purpose: str, *modules: str) -> None:
    """Refuse, naming whichever of `modules` are missing. `purpose` starts the sentence."""
    _refuse_missing(purpose, [name for name in modules if not is_available(name)])


def require_installed(purpose: str, module: str) -> None:
    """As `require`, for a package that only a child process may import."""
    _refuse_missing(purpose, [] if find_spec(module) else [module])


def _refuse_missing(purpose: str, modules: list[str]) -> None:
    missing = [_PYPI_NAMES.get(name, name) for name in modules]
    if missing:
        raise UserError(
            tr(
                "{purpose} needs Python packages that are not installed: install {packages} "
                "into the Python of QGIS, then restart QGIS."
            ).format(purpose=purpose, packages=", ".join(missing))
        )


def worth_compiling(pixel_count: int) -> bool:
    """Whether a job of this size should use the numba kernels."""
    return pixel_count >= _PIXELS_WORTH_COMPILING and is_available("numba")
