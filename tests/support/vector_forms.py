"""The forms in which features may come. Each is a function of a Study and (WKT, label) pairs."""

from osgeo import gdal, ogr
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

from .scenes import box

STRAY = box(28, 28, 50, 30)


def converted(ending, crs):
    def make(study, features):
        path = study.vector(features)
        gdal.VectorTranslate(str(path.with_suffix(ending)), str(path), dstSRS=crs).Close()
        return path.with_suffix(ending)

    return make


def reshaped(change):
    return lambda study, features: study.vector(
        [(change(ogr.CreateGeometryFromWkt(wkt)).ExportToIsoWkt(), name) for wkt, name in features]
    )


def with_z_and_m(polygon):
    polygon.Set3D(True)
    polygon.SetMeasured(True)
    return polygon


def with_a_spike(polygon):
    """The ring runs out and back along one line, which makes it invalid."""
    ring = polygon.GetGeometryRef(0)
    x, y = ring.GetPoint_2D(0)
    ring.AddPoint_2D(x - 15, y)
    ring.AddPoint_2D(x, y)
    return polygon


def with_a_stray(study, features):
    """A layer in the project, whose last feature does not belong."""
    path = study.vector([*features, (STRAY, features[0][1])])
    return QgsProject.instance().addMapLayer(QgsVectorLayer(str(path)))


def filtered(study, features):
    layer = with_a_stray(study, features)
    layer.setSubsetString(f"fid <= {len(features)}")
    return layer


def selected(study, features):
    layer = with_a_stray(study, features)
    layer.selectByIds(list(range(1, len(features) + 1)))
    return QgsProcessingFeatureSourceDefinition(layer.id(), True)


def edited(study, features):
    """QGIS lists added features first."""
    layer = with_a_stray(study, features[1:])
    layer.startEditing()
    layer.deleteFeature(len(features))
    added = QgsFeature(layer.fields())
    added.setGeometry(QgsGeometry.fromWkt(features[0][0]))
    added["class"] = features[0][1]
    layer.addFeature(added)
    return layer


def in_memory(study, features):
    return QgsVectorLayer(str(study.vector(features))).materialize(QgsFeatureRequest())


FORMS = {
    "GeoJSON in degrees": converted(".geojson", "EPSG:4326"),
    "Shapefile in Web Mercator": converted(".shp", "EPSG:3857"),
    "the CRS by another name": converted(".shp", "+proj=tmerc +lon_0=15 +k=0.9996 +x_0=500000"),
    "memory": in_memory,
    "filter": filtered,
    "selection": selected,
    "unsaved edits": edited,
    "multipart": reshaped(ogr.ForceToMultiPolygon),
    "Z and M": reshaped(with_z_and_m),
    "curved": reshaped(lambda polygon: ogr.ForceTo(polygon, ogr.wkbCurvePolygon)),
    "invalid": reshaped(with_a_spike),
}
