"""Short ways to declare parameters, and the small ones that many algorithms have."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Union

from qgis.core import (
    Qgis,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)
from qgis.core import (
    QgsProcessingParameterDefinition as Parameter,
)

from ..common.i18n import tr
from ..core.classifiers.method import Method
from ..core.models.estimator import Estimator
from ..workflows.parts.request import Request

Methods = Mapping[str, Union[Method, type[Estimator]]]


def explained(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def advanced(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return explained(parameter, help_text)


def number(name: str, title: str) -> Parameter:
    return QgsProcessingParameterNumber(name, title)


def ground_size(name: str, title: str) -> Parameter:
    """In metres or square metres, which need no six decimals."""
    parameter = number(name, title)
    parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def choice(name: str, title: str) -> Parameter:
    return QgsProcessingParameterEnum(name, title, usesStaticStrings=True)


def flag(name: str, title: str) -> Parameter:
    return QgsProcessingParameterBoolean(name, title)


def completed(parameter: Parameter, request: type[Request]) -> Parameter:
    """With the default, limits and options that the request states for the field of its name."""
    name, kinds = parameter.name().lower(), Qgis.ProcessingNumberParameterType
    kind, default = request.kinds()[name], getattr(request, name)
    if parameter.type() == "number":
        parameter.setDataType(kinds.Integer if kind.is_whole else kinds.Double)
        parameter.setMinimum(kind.limits[0])
        parameter.setMaximum(kind.limits[1])
    elif parameter.type() == "enum":
        parameter.setOptions(list(kind.options))
        parameter.setAllowMultiple(default == ())
    elif parameter.type() != "boolean":
        return parameter
    if default in (None, ()):
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Optional)
    else:
        parameter.setDefaultValue(default)
    return parameter


def nodata_parameter() -> Parameter:
    return advanced(
        number("NODATA", tr("Nodata value")),
        tr("The stored value that marks missing pixels, in place of the one in the file."),
    )


def seed() -> Parameter:
    return advanced(
        number("SEED", tr("Random seed")),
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
