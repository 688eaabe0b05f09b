"""Copies what the work needs from a raster layer. Call on the thread that owns the layer."""

from __future__ import annotations

from pathlib import PurePath

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsRasterRange,
)

from ..core.legend import ClassStyle, label_key
from ..core.valuesets import ValueSet
from ..raster.label_raster import LabelRasterRequest
from ..raster.source import RasterRequest, web_map_refusal


def raster_request(layer: QgsRasterLayer) -> RasterRequest:
    """The layer's file, with the CRS and nodata that were set in its properties."""
    if layer.providerType() != "gdal":
        raise web_map_refusal(layer.name())
    provider = layer.dataProvider()
    registry = QgsProviderRegistry.instance()
    parts = registry.decodeUri("gdal", provider.dataSourceUri())
    open_options = tuple(parts.pop("openOptions", ()))
    numbers = range(1, layer.bandCount() + 1)
    is_overridden = layer.crs().isValid() and layer.crs() != provider.crs()
    return RasterRequest(
        registry.encodeUri("gdal", parts) if open_options else provider.dataSourceUri(),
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
    renderer = layer.renderer()
    entries = renderer.classes() if isinstance(renderer, QgsPalettedRasterRenderer) else []
    styles = {
        key: ClassStyle(entry.label, entry.color.name())
        for entry in entries
        if (key := label_key(entry.value)) is not None
    }
    return LabelRasterRequest(raster_request(layer), styles)


def layer_file(layer: QgsMapLayer) -> str:
    """The path of the file behind a layer, or an empty string."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    return str(parts.get("path") or "")


def layer_title(layer: QgsMapLayer) -> str:
    """Its name in the project, or its file's name if that is the same with an ending."""
    path = PurePath(layer_file(layer))
    return path.name if layer.name() == path.stem else str(layer.name())


def _value_set(ranges: list[QgsRasterRange]) -> ValueSet:
    # QGIS marks an open end with NaN, which max and min pass over when it comes second.
    return ValueSet(
        tuple((max(-float("inf"), r.min()), min(float("inf"), r.max())) for r in ranges)
    )
