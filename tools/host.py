"""A QGIS without a desktop inside this process, for tests and benchmarks."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
)

from .. import classFactory
from .environment import ROOT
from .launch import headless, make_profile

_SHARED, _NAMED = ROOT.parent / "shared", os.environ.get("SPECTRAVOX_DATA")
DATA = Path(_NAMED or _SHARED / "data")
DATA_IS_EXPECTED = bool(_NAMED) or os.path.lexists(_SHARED)

_kept_alive: list[object] = []


def start_qgis(home: Path) -> None:
    """Load the plugin as `qgis_process` does, with a new profile under `home`."""
    os.environ.update(headless(make_profile(home)))
    application = QgsApplication([], False, str(home / "profiles/default"))
    application.initQgis()
    plugin = classFactory(None)
    plugin.initProcessing()
    _kept_alive.extend([application, plugin])


def run_algorithm(
    name: str,
    parameters: dict[str, Any],
    feedback: QgsProcessingFeedback | None = None,
    threads: int = 0,
) -> dict[str, Any]:
    """Raises QgsProcessingException where a user would see an error."""
    algorithm = QgsApplication.processingRegistry().createAlgorithmById(f"spectravox:{name}")
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    if threads:
        context.setMaximumThreads(threads)
    values = {key: _plain(value) for key, value in parameters.items()}
    results, _ = algorithm.run(values, context, feedback or QgsProcessingFeedback(), {}, False)
    return dict(results)


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, Path) else value
