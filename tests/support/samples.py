"""Class maps with reference points whose error matrix is known."""

import numpy as np
from osgeo import gdal

from .scenes import TRANSFORM, point

EQUAL_AREA = {"epsg": 6933, "transform": (0, 30, 0, 3_000_000, 0, -30)}
NAMES = {1: "crop", 2: "forest", 3: "water"}
OLOFSSON = [[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]]


def map_and_points(study, counts, rows_per_class, width):
    """A map of stripes, and points on it that give the error matrix `counts`."""
    codes = np.repeat(np.arange(1, len(counts) + 1, dtype=np.uint8), rows_per_class)
    tops = np.cumsum([0, *rows_per_class])
    points = [
        (point(place, top, EQUAL_AREA["transform"]), int(label))
        for top, row in zip(tops, counts)
        for place, label in enumerate(np.repeat(np.arange(1, len(row) + 1), row))
    ]
    return {
        "INPUT": study.raster(np.repeat(codes[:, None], width, axis=1), **EQUAL_AREA),
        "REFERENCE": study.vector(points, epsg=6933),
        "FIELD": "class",
    }


def stripes():
    return np.repeat([[1, 2, 3]], [60, 50, 10], axis=1).repeat(90, axis=0).astype(np.uint8)


def fill_labels(path, label_of, transform=TRANSFORM):
    with gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        layer = store.GetLayer()
        layer.StartTransaction()
        for feature in list(layer):
            place = feature.GetGeometryRef().GetPoint_2D()
            x, y = gdal.ApplyGeoTransform(gdal.InvGeoTransform(transform), *place)
            label = label_of(int(y), int(x))
            if label == "delete":
                layer.DeleteFeature(feature.GetFID())
            else:
                feature["label"] = label
                layer.SetFeature(feature)
        layer.CommitTransaction()
    return path
