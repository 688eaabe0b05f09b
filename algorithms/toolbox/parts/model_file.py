"""MODEL, as an input and as an output."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from qgis.core import QgsProcessingParameterFile, QgsProcessingParameterFileDestination

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.models.model_file import save_model
from ...raster.gdal_calls import writing
from ...raster.image.image import Image
from ...raster.models.other_scenes import AnyModel, with_profile
from ...raster.output.staging import Staging
from ..arguments import Arguments
from ..base import Results, only_written
from ..parameters import Parameter, explained


def model_parameter(help_text: str) -> Parameter:
    kinds = tr("Spectravox models (*.svx)")
    return explained(QgsProcessingParameterFile("MODEL", tr("Model"), fileFilter=kinds), help_text)


def model_output(optional: bool) -> Parameter:
    return explained(
        QgsProcessingParameterFileDestination(
            "MODEL",
            tr("Model"),
            tr("Spectravox models (*.svx)"),
            optional=optional,
            createByDefault=not optional,
        ),
        tr("The trained model, to apply to other scenes. It is plain data, and safe to share."),
    )


class ModelOutput:
    def __init__(self, arguments: Arguments) -> None:
        self._path = arguments.output_file("MODEL")  # empty if not asked for
        self._engine = arguments.engine

    @property
    def results(self) -> Results:
        return only_written({"MODEL": self._path})

    def stage(self, staging: Staging) -> None:
        if self._path:
            self._staged = staging.stage(self._path)

    def write(
        self, model: AnyModel, scenes: Sequence[Image], learned: np.ndarray, feedback: Feedback
    ) -> None:
        """With what `with_profile` keeps of its scenes."""
        if self._path:
            model = with_profile(model, scenes, learned, self._engine, feedback.muted())
            with writing(Path(self._path).name):
                save_model(model, self._staged)
