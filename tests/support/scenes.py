"""A small generated scene with known classes, and ways to save and read rasters and ROIs."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

gdal.UseExceptions()

WIDTH, HEIGHT = 120, 90
TRANSFORM = (500000.0, 10.0, 0.0, 4000000.0, 0.0, -10.0)
EPSG = 32633
NAMES = ("crop", "forest", "water")  # sorted, so their codes are 1, 2 and 3
# Crop and forest overlap, so that a small error in a model moves some pixels.
MEANS = np.array([[900, 1200, 1100, 2600], [820, 1090, 980, 2750], [700, 650, 450, 300]])
# column, row, width, height, class. Each class has a third of the columns.
BOXES = (
    (5, 5, 20, 15, "crop"),
    (10, 60, 15, 20, "crop"),
    (45, 10, 25, 20, "forest"),
    (50, 65, 10, 10, "forest"),
    (90, 30, 20, 25, "water"),
)


STRIPES = np.tile(np.repeat([1, 2, 3], WIDTH // 3), (HEIGHT, 1))  # the true codes


def scene_values(seed=0):
    """(4, HEIGHT, WIDTH) int16: a Gaussian with its own covariance in each vertical stripe."""
    rng = np.random.default_rng(seed)
    stripes = []
    for index, mean in enumerate(MEANS):
        mixing = 60 * np.eye(4) + np.random.default_rng(index).normal(0, 25, (4, 4))
        stripes.append(mean + rng.normal(size=(HEIGHT, WIDTH // 3, 4)) @ mixing)
    return np.concatenate(stripes, axis=1).transpose(2, 0, 1).round().astype(np.int16)


def box_labels(boxes=BOXES, names=NAMES):
    """(HEIGHT, WIDTH) codes from 1, and 0 outside the boxes."""
    labels = np.zeros((HEIGHT, WIDTH), np.uint8)
    for column, row, width, height, name in boxes:
        labels[row : row + height, column : column + width] = names.index(name) + 1
    return labels


def ground(column, row, transform=TRANSFORM):
    return "{!r} {!r}".format(*gdal.ApplyGeoTransform(transform, column, row))


def ring(*corners, transform=TRANSFORM):
    return "({})".format(", ".join(ground(*c, transform) for c in (*corners, corners[0])))


def box_ring(column, row, width, height, transform=TRANSFORM):
    right, bottom = column + width, row + height
    return ring((column, row), (right, row), (right, bottom), (column, bottom), transform=transform)


def box(*window, transform=TRANSFORM):
    return f"POLYGON ({box_ring(*window, transform)})"


def box_rois(boxes=BOXES, transform=TRANSFORM):
    return [(box(*window, transform=transform), name) for *window, name in boxes]


def write_raster(
    path, values, transform=TRANSFORM, epsg=EPSG, nodata=None, options=(), driver="GTiff", **each
):
    """`each` may hold, for every band: names, wavelengths, scales, offsets and roles."""
    values = values[None] if values.ndim == 2 else values
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype.type)
    memory = gdal.GetDriverByName("MEM").Create("", *values.shape[:0:-1], len(values), kind)
    memory.WriteArray(np.ascontiguousarray(values))
    if transform:
        memory.SetGeoTransform(transform)
    if epsg:
        memory.SetSpatialRef(reference(epsg))
    setters = {
        "names": gdal.Band.SetDescription,
        "wavelengths": lambda band, value: band.SetMetadataItem("wavelength", str(value)),
        "scales": gdal.Band.SetScale,
        "offsets": gdal.Band.SetOffset,
        "roles": gdal.Band.SetColorInterpretation,
    }
    for index in range(len(values)):
        band = memory.GetRasterBand(index + 1)
        if nodata is not None:
            band.SetNoDataValue(nodata)
        for key, items in each.items():
            setters[key](band, items[index])
    gdal.GetDriverByName(driver).CreateCopy(str(path), memory, options=list(options)).Close()
    return Path(path)


def write_rois(path, rois, epsg=EPSG, field="class"):
    """`rois` holds (WKT, label) pairs. The field's type follows the first label."""
    driver = {".gpkg": "GPKG", ".shp": "ESRI Shapefile", ".geojson": "GeoJSON"}[Path(path).suffix]
    with gdal.GetDriverByName(driver).Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as store:
        kinds = {ogr.CreateGeometryFromWkt(wkt).GetGeometryType() for wkt, _ in rois if wkt}
        kind = kinds.pop() if len(kinds) == 1 else ogr.wkbUnknown
        layer = store.CreateLayer("rois", reference(epsg) if epsg else None, kind)
        types = {str: ogr.OFTString, int: ogr.OFTInteger64, float: ogr.OFTReal}
        layer.CreateField(ogr.FieldDefn(field, types[type(rois[0][1])]))
        layer.StartTransaction()
        for wkt, label in rois:
            feature = ogr.Feature(layer.GetLayerDefn())
            if wkt:
                feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
            if label is not None:
                feature.SetField(field, label)
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return Path(path)


def reference(epsg):
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(epsg)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


@dataclass
class Raster:
    values: np.ndarray
    nodata: float
    transform: tuple
    names: list
    legend: dict  # code: (name, "#rrggbb")


def read_raster(path):
    with gdal.Open(str(path)) as dataset:
        bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
        table, legend = bands[0].GetDefaultRAT(), {}
        for row in range(table.GetRowCount() if table else 0):
            is_by_row = table.GetColOfUsage(gdal.GFU_MinMax) < 0  # as Erdas Imagine has it
            code, name, *rgb = (
                row
                if is_by_row and usage == gdal.GFU_MinMax
                else table.GetValueAsString(row, table.GetColOfUsage(usage))
                for usage in (
                    gdal.GFU_MinMax,
                    gdal.GFU_Name,
                    gdal.GFU_Red,
                    gdal.GFU_Green,
                    gdal.GFU_Blue,
                )
            )
            if name:
                legend[int(code)] = name, "#" + bytes(map(int, rgb)).hex()
        return Raster(
            dataset.ReadAsArray(),
            bands[0].GetNoDataValue(),
            dataset.GetGeoTransform(can_return_null=True),
            [band.GetDescription() for band in bands],
            legend,
        )


def class_names(raster):
    return {code: name for code, (name, _) in raster.legend.items()}


def read_rows(path):
    """Each feature's fields, and its geometry under "geometry" if it has one."""
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as store:
        return [
            {**feature.items(), **({"geometry": shape.Clone()} if shape else {})}
            for feature in store.GetLayer()
            for shape in [feature.GetGeometryRef()]
        ]


def column(path, name):
    return [row[name] for row in read_rows(path)]


def point(column, row, transform=TRANSFORM):
    """At the pixel's centre."""
    return f"POINT ({ground(float(column) + 0.5, float(row) + 0.5, transform)})"
