"""Whether packages load, and which are to blame. In a child, which a bad build may crash."""

from __future__ import annotations

import re
from collections.abc import Sequence
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from ..common.feedback import Feedback
from ..common.python import last_error, run_python

# These load their compiled parts, and what they depend on, only when those are used.
_PARTS = {
    "matplotlib": ["matplotlib.figure"],
    "scipy": ["scipy.ndimage", "scipy.spatial"],
    "skimage": ["skimage.measure"],
    "sklearn": ["sklearn.ensemble", "sklearn.svm"],
    "transformers": ["huggingface_hub", "safetensors"],
}
_SCRIPT = """
import sys, traceback
folder, position, *modules = sys.argv[1:]
sys.path.insert(int(position), folder)
try:
    for module in modules:
        __import__(module)
except BaseException as error:
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    names = [f.f_globals.get("__name__") for f in frames if f.f_code.co_name == "<module>"]
    names += [error.name] if isinstance(error, ModuleNotFoundError) else []
    print("\\nloading", *(str(name).partition(".")[0] for name in names))
    raise
"""


class Failure(NamedTuple):
    error: str
    modules: frozenset[str]  # the top-level ones that were being loaded


def load_failure(
    modules: Sequence[str], folder: Path, feedback: Feedback, is_first: bool = False
) -> Failure | None:
    """With `folder` last on the path, or first."""
    parts = [part for module in modules for part in (module, *_PARTS.get(module, ()))]
    lines = [""]
    arguments = ["-c", _SCRIPT, str(folder), "0" if is_first else "9999", *parts]
    code, errors = run_python(arguments, lines.append, feedback)
    if not code:
        return None
    loading = lines[-1].split()[1:] if lines[-1].startswith("loading ") else []
    return Failure(last_error(errors).rstrip(".") or str(code), frozenset([*modules, *loading]))


def packages_of(modules: set[str]) -> set[str]:
    """The installed ones that hold these top-level modules, as pip names them."""
    owns = re.compile(rf"^(?:{'|'.join(map(re.escape, modules))})(?:/|\.py,|$)", re.MULTILINE)
    return {
        normal_name(found.metadata["Name"] or "")
        for found in distributions()
        if owns.search(found.read_text("top_level.txt") or found.read_text("RECORD") or "")
    }


def normal_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
