"""Short ways to declare parameters, and the small ones that many algorithms have."""

from __future__ import annotations

from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsProcessingParameterEnum,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)
from qgis.core import (
    QgsProcessingParameterDefinition as Parameter,
)

from ..core.i18n import tr


def explained(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def advanced(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return explained(parameter, help_text)


def choice(name: str, title: str, options: Iterable[str]) -> Parameter:
    """The first option is the default."""
    listed = list(options)
    return QgsProcessingParameterEnum(
        name, title, listed, defaultValue=listed[0], usesStaticStrings=True
    )


def integer(
    name: str, title: str, default: int, lowest: int, highest: int = 2**31 - 1
) -> Parameter:
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(name, title, kind, default, False, lowest, highest)


def real(name: str, title: str, default: float, lowest: float, highest: float) -> Parameter:
    kind = Qgis.ProcessingNumberParameterType.Double
    return QgsProcessingParameterNumber(name, title, kind, default, False, lowest, highest)


def seed() -> Parameter:
    return advanced(
        integer("SEED", tr("Random seed"), 0, 0),
        tr("Decides which pixels are sampled. The same seed gives the same result."),
    )


def creation_options() -> Parameter:
    parameter = QgsProcessingParameterString(
        "CREATION_OPTIONS", tr("Creation options"), optional=True
    )
    return advanced(
        parameter,
        tr(
            "GDAL options for the output rasters, such as COMPRESS=ZSTD|ZSTD_LEVEL=9. "
            "By default they are tiled and compressed with DEFLATE."
        ),
    )
