"""The outputs of the algorithms that encode a scene: OUTPUT, RGB and ERROR."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from qgis.core import QgsProcessingParameterRasterDestination

from ...bridge.styles import open_styled, style_as_ramp
from ...common.i18n import tr
from ...core.compression.storage import STORAGE_TYPES
from ...core.models.model import Compression
from ...raster.models.compression import ComponentTargets
from ...raster.output.staging import Staging
from ...raster.output.writer import stage_raster
from ..arguments import Arguments
from ..base import only_written
from ..parameters import Parameter, advanced, choice, explained


def storage_parameter() -> Parameter:
    return explained(
        choice("STORAGE", tr("Store components as"), STORAGE_TYPES),
        tr(
            "float32 is exact, but may be larger than the image. uint16 loses next to nothing, and "
            "uint8 is smallest. Both have a scale and an offset, which QGIS applies."
        ),
    )


def picture_parameters(usual: bool) -> Iterator[Parameter]:
    for name, title, help_text in (
        ("RGB", tr("Picture"), tr("The first three components, stretched to red, green and blue.")),
        (
            "ERROR",
            tr("Reconstruction error"),
            tr("Each pixel's root mean square error over the bands. Unusual pixels stand out."),
        ),
    ):
        parameter = QgsProcessingParameterRasterDestination(
            name, title, None, True, usual and name == "RGB"
        )
        yield (explained if usual else advanced)(parameter, help_text)


class ComponentOutput:
    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments
        self.paths: dict[str, str] = {}

    def stage(self, staging: Staging) -> ComponentTargets:
        arguments, options = self._arguments, self._arguments.options("CREATION_OPTIONS")
        self.paths = only_written(
            {name: arguments.output_raster(name) for name in ("OUTPUT", "RGB", "ERROR")}
        )
        staged = {name: stage_raster(staging, path, options) for name, path in self.paths.items()}
        return ComponentTargets(
            staged["OUTPUT"], arguments.choice("STORAGE"), staged.get("RGB"), staged.get("ERROR")
        )

    def style(self, model: Compression) -> None:
        if "ERROR" in self.paths and model.rmse:
            style = partial(style_as_ramp, highest=4 * model.rmse)
            open_styled(self.paths["ERROR"], self._arguments.context, style)
