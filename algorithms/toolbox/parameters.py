"""Short ways to declare parameters, and the small ones that many algorithms have."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, Union

from qgis.core import (
    Qgis,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterMatrix,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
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
Parameters = Iterator[Parameter]
Holds = Qgis.ProcessingSourceType

# Each takes a name and a title. `completed` adds what the request says about its field.
number = QgsProcessingParameterNumber
flag = QgsProcessingParameterBoolean
choice = partial(QgsProcessingParameterEnum, usesStaticStrings=True)
text = partial(QgsProcessingParameterString, optional=True)
raster = QgsProcessingParameterRasterLayer
raster_output = partial(QgsProcessingParameterRasterDestination, createByDefault=False)
layers = QgsProcessingParameterMultipleLayers


class RastersOrPaths(QgsProcessingParameterMultipleLayers):
    """Also takes folders and downloads. QGIS opens no path, which would be slow for hundreds."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__(name, title, Holds.Raster)

    def clone(self) -> RastersOrPaths:
        copy = RastersOrPaths(self.name(), self.description())
        copy.fromVariantMap(self.toVariantMap())
        return copy

    def createFileFilter(self) -> str:
        """Add Directory… goes by its first part too."""
        kinds = "*.tif *.tiff *.jp2 *.img *.vrt *.nc *.zip *.tar *.gz *.tgz *.txt *.xml"
        return f"{tr('Rasters and downloads')} ({kinds});;{tr('All files (*)')}"

    def checkValueIsAcceptable(self, value: Any, context: Any = None) -> bool:
        listed = value if isinstance(value, list) else [value]
        layers = [each for each in listed if not is_path(each)]
        return (bool(listed) and not layers) or super().checkValueIsAcceptable(
            layers if layers != listed else value, context
        )


def is_path(value: object) -> bool:
    return isinstance(value, str) and os.path.exists(value)


def features(name: str, title: str, *kinds: Qgis.ProcessingSourceType) -> Parameter:
    return QgsProcessingParameterFeatureSource(name, title, list(kinds))


def field(name: str, title: str, layer: str, optional: bool = True) -> Parameter:
    return QgsProcessingParameterField(name, title, None, layer, optional=optional)


def rows(name: str, title: str, *headers: str) -> Parameter:
    return QgsProcessingParameterMatrix(name, title, headers=list(headers), optional=True)


def explained(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setHelp(help_text)
    return parameter


def advanced(parameter: Parameter, help_text: str) -> Parameter:
    parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return explained(parameter, help_text)


def ground_size(name: str, title: str) -> Parameter:
    """In metres or square metres, which need no six decimals."""
    parameter = number(name, title)
    parameter.setMetadata({"widget_wrapper": {"decimals": 2}})
    return parameter


def completed(parameter: Parameter, request: type[Request]) -> Parameter:
    """With what the request states for its field: the default, the limits and the options."""
    name, kinds = parameter.name().lower(), Qgis.ProcessingNumberParameterType
    kind, default = request.kinds()[name], getattr(request, name)
    is_optional = kind.role in ("input", "raster") and not kind.is_required
    if parameter.type() == "number":
        parameter.setDataType(kinds.Integer if kind.is_whole else kinds.Double)
        parameter.setMinimum(kind.limits[0])
        parameter.setMaximum(kind.limits[1])
    elif parameter.type() == "enum":
        parameter.setOptions(list(kind.options))
        parameter.setAllowMultiple(default == ())
    elif kind.role == "raster" and kind.is_required:
        parameter.setCreateByDefault(True)
    if parameter.type() in ("number", "enum", "boolean"):
        is_optional = default in (None, ())
        parameter.setDefaultValue(None if is_optional else default)
    if is_optional:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Optional)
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
        text("SCHEDULER", tr("Dask scheduler")),
        tr(
            "The address of a Dask cluster on a trusted network, such as tcp://host:8786. Its "
            "workers must see the input under the same path. With an output that ends in .vrt they "
            "write its tiles too. Empty uses this computer."
        ),
    )


def creation_options() -> Parameter:
    return advanced(
        text("CREATION_OPTIONS", tr("Creation options")),
        tr(
            "GDAL options for the output rasters, such as COMPRESS=ZSTD|ZSTD_LEVEL=9. "
            "By default they are tiled and compressed with DEFLATE."
        ),
    )
