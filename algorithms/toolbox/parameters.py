"""Short ways to declare parameters, and the small ones that many algorithms have."""

from __future__ import annotations

import sys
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

from ..common.i18n import tr
from ..core.models.settings import RANGES

_LARGEST = sys.float_info.max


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
    name: str, title: str, default: int | None, lowest: int, highest: int = 2**31 - 1
) -> Parameter:
    """Without a default it is optional."""
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(
        name, title, kind, default, default is None, lowest, highest
    )


def real(
    name: str,
    title: str,
    default: float | None,
    lowest: float = -_LARGEST,
    highest: float = _LARGEST,
) -> Parameter:
    """Without a default it is optional."""
    kind = Qgis.ProcessingNumberParameterType.Double
    return QgsProcessingParameterNumber(
        name, title, kind, default, default is None, lowest, highest
    )


def ground_size(
    name: str, title: str, default: float | None, highest: float = _LARGEST
) -> Parameter:
    """In metres or square metres, which need no six decimals."""
    parameter = real(name, title, default, 0, highest)
    parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def nodata_parameter() -> Parameter:
    return advanced(
        real("NODATA", tr("Nodata value"), None),
        tr("The stored value that marks missing pixels, in place of the one in the file."),
    )


def seed() -> Parameter:
    return advanced(
        integer("SEED", tr("Random seed"), 0, *RANGES["seed"]),
        tr("Decides which pixels are sampled. The same seed gives the same result."),
    )


def scheduler() -> Parameter:
    return advanced(
        QgsProcessingParameterString("SCHEDULER", tr("Dask scheduler"), optional=True),
        tr(
            "The address of a Dask cluster on a trusted network, such as tcp://host:8786. Its "
            "workers map the image, and must see it under the same path. Empty uses this computer."
        ),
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
