"""Copies what the work needs from a raster layer. Call on the thread that owns the layer."""

from __future__ import annotations

from pathlib import PurePath
from urllib.parse import unquote

from qgis.core import (
    Qgis,
    QgsColorRampShader,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsRasterRange,
    QgsRasterRenderer,
    QgsSingleBandPseudoColorRenderer,
)

from ..common.redaction import file_name, has_secret, without_secrets
from ..core.classes.map_styles import MapStyle, renamed
from ..core.valuesets import ValueSet
from ..raster.image.source import RasterRequest, web_map_refusal
from ..raster.labels.label_raster import LabelRasterRequest


def raster_request(layer: QgsRasterLayer) -> RasterRequest:
    """The layer's file, with the CRS and nodata that were set in its properties."""
    if layer.providerType() != "gdal":
        raise web_map_refusal(layer.name())
    provider = layer.dataProvider()
    registry = QgsProviderRegistry.instance()
    parts = registry.decodeUri("gdal", provider.dataSourceUri())
    open_options = tuple(parts.pop("openOptions", ()))
    has_options = parts.pop("credentialOptions", None) or open_options  # QGIS has told GDAL those
    numbers = range(1, layer.bandCount() + 1)
    is_overridden = layer.crs().isValid() and layer.crs() != provider.crs()
    return RasterRequest(
        registry.encodeUri("gdal", parts) if has_options else provider.dataSourceUri(),
        layer_title(layer),
        open_options,
        layer.crs().toWkt(Qgis.CrsWktVariant.PreferredGdal) if is_overridden else None,
        {n: _value_set(ranges) for n in numbers if (ranges := provider.userNoDataValues(n))},
        frozenset(
            n
            for n in numbers
            if provider.sourceHasNoDataValue(n) and not provider.useSourceNoDataValue(n)
        ),
    )


def label_raster_request(layer: QgsRasterLayer) -> LabelRasterRequest:
    style = map_style(layer.renderer())
    table = layer.attributeTable(style.band) if style.band else None
    if table:
        # What QGIS made of the file's table by itself is nothing new, and may be an older file's.
        own = map_style(table.createRenderer(layer.dataProvider(), style.band)).classes
        if not renamed(style.classes, own) and (style.classes == own or not table.hasColor()):
            style = MapStyle(style.band if style.band > 1 else 0)
    return LabelRasterRequest(raster_request(layer), style)


def map_style(renderer: QgsRasterRenderer | None) -> MapStyle:
    if isinstance(renderer, QgsPalettedRasterRenderer):
        entries, is_ramp = renderer.classes(), False
    elif isinstance(renderer, QgsSingleBandPseudoColorRenderer) and renderer.shader():
        ramp = renderer.shader().rasterShaderFunction()
        entries = ramp.colorRampItemList() if isinstance(ramp, QgsColorRampShader) else []
        is_ramp = True
    else:
        return MapStyle()
    listed = [(entry.value, entry.label, entry.color.name()) for entry in entries]
    return MapStyle.of(renderer.inputBand(), listed, is_ramp)


def layer_file(layer: QgsMapLayer) -> str:
    """The path of the file behind a layer, or an empty string."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return str(parts.get("path") or "")


def layer_title(layer: QgsMapLayer) -> str:
    """Its name in the project, or its file's name if QGIS named it after that."""
    name, uri, path = str(layer.name()), layer.source(), layer_file(layer)
    if has_secret(uri) and name in f"{uri} {unquote(uri)}" and name not in without_secrets(uri):
        return file_name(uri if has_secret(path) else path or uri)
    return file_name(path) if name == PurePath(file_name(path)).stem else without_secrets(name, uri)


def _value_set(ranges: list[QgsRasterRange]) -> ValueSet:
    # QGIS marks an open end with NaN, which max and min pass over when it comes second.
    return ValueSet(
        tuple((max(-float("inf"), r.min()), min(float("inf"), r.max())) for r in ranges)
    )
