"""Names for the layers that one step of a Processing model hands to the next."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePath
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
)

from ..common.redaction import file_name
from .rasters import layer_file, layer_title

# The parameters that hold the data which a step works on, and not its mask or its ROIs.
_MAIN_INPUT = re.compile(r"INPUT(_RASTER|_[A-F])?|RASTER(_A)?|LAYERS|BEFORE|AFTER", re.IGNORECASE)


def interim_title(layer: QgsMapLayer, context: QgsProcessingContext) -> str:
    """Such as “scene.tif (classify, majority)” for “OUTPUT.tif”. Empty for any other layer."""
    sources, steps = _history(layer_file(layer) or layer.id(), context)
    if not steps:
        return ""
    names, done = (", ".join(dict.fromkeys(each)) for each in (sources, steps))
    return f"{names or layer_title(layer)} ({done})"


def _history(value: str, context: QgsProcessingContext) -> tuple[list[str], list[str]]:
    """The names of the user's own layers behind a path or a layer's id, and the steps since."""
    path = PurePath(value)
    is_named = path.is_absolute() and not path.is_relative_to(
        QgsProcessingUtils.tempFolder(context)
    )
    for child, result in {} if is_named else context.modelResult().childResults().items():
        inputs = [
            each
            for name, given in sorted(result.inputs().items(), key=lambda item: item[0] == "AFTER")
            if _MAIN_INPUT.fullmatch(name)
            for each in _texts(given)
        ]
        # A step that only selects or styles hands on its own input.
        if value in _texts(list(result.outputs().values())) and value not in inputs:
            histories = [_history(each, context) for each in inputs]
            step = re.sub(r"^.*:|_\d+$", "", child)
            sources = [name for names, _ in histories for name in names]
            return sources, [*(each for _, steps in histories for each in steps), step]
    layer = QgsProcessingUtils.mapLayerFromString(value, context, False)
    return [layer_title(layer) if layer else file_name(value)], []


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for each in value:
            yield from _texts(each)
    elif isinstance(value, QgsProcessingFeatureSourceDefinition):
        yield from _texts(value.source.staticValue())
    elif isinstance(value, str) and value:
        yield value
