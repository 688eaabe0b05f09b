"""ROIs from a vector file, for when there is no QGIS to read them."""

from __future__ import annotations

from pathlib import PurePath

from osgeo import gdal, ogr, osr

from ..core.errors import UserError
from ..core.feedback import Feedback
from ..core.i18n import tr
from .antimeridian import DENSER, is_torn
from .gdal_calls import reading
from .grid import Grid
from .rois import FROM_SELECTION, SOURCE_FIELD, Roi, RoiRequest
from .transformations import between


def read_rois(path: str, layer_name: str, field: str, grid: Grid, feedback: Feedback) -> RoiRequest:
    """In the grid's CRS. `layer_name` may be empty if the file has one layer with geometry."""
    name = PurePath(path).name
    with reading(name), gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR) as store:
        layers = map(store.GetLayer, range(store.GetLayerCount()))
        spatial = {
            layer.GetName(): layer for layer in layers if layer.GetLayerDefn().GetGeomFieldCount()
        }
        layer = spatial.get(layer_name or (next(iter(spatial)) if len(spatial) == 1 else ""))
        if layer is None:
            message = tr("Choose the layer of {name} that holds the ROIs: one of {layers}.")
            raise UserError(message.format(name=name, layers=", ".join(spatial)))
        index, source = map(layer.GetLayerDefn().GetFieldIndex, (field, SOURCE_FIELD))
        if index < 0:
            fields = ", ".join(entry.name for entry in layer.schema)
            message = tr("{layer} has no field “{field}”: choose one of {fields}.")
            raise UserError(message.format(layer=name, field=field, fields=fields))
        theirs, ours = layer.GetSpatialRef(), grid.spatial_reference()
        is_known = theirs and not theirs.GetName().startswith("Undefined")  # as GeoPackage says it
        if ours and not is_known:
            feedback.warn(
                tr("{name} has no CRS, so it is taken to have the input's.").format(name=name)
            )
        move = between(theirs, ours) if is_known and ours else None
        ends = theirs.ExportToWkt(["FORMAT=WKT2"]) if move else "", grid.crs
        rois = []
        for feature in layer:
            shape = feature.GetGeometryRef()
            if shape and move:
                shape = _reprojected(shape, move, *ends)
            wkb = b"" if not shape or shape.IsEmpty() else bytes(shape.ExportToIsoWkb())
            is_selected = source >= 0 and feature.GetField(source) == FROM_SELECTION
            rois.append(Roi(wkb, feature.GetField(index), is_selected))
    return RoiRequest(rois, field)


def _reprojected(
    shape: ogr.Geometry, move: osr.CoordinateTransformation, start: str, end: str
) -> ogr.Geometry:
    moved = shape.Clone()
    moved.Transform(move)
    before, after = (each.GetEnvelope() for each in (shape, moved))
    if is_torn(before[1] - before[0], after[1] - after[0], start, end):
        moved = shape.Clone()
        moved.Segmentize(max(before[1] - before[0], before[3] - before[2]) / DENSER)
        moved.Transform(move)
    return moved
