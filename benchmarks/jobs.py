"""A job for every algorithm, on inputs that nothing was tuned to, with its fastest peer here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal, ogr

from ..tools.host import DATA
from . import job_peers as peers
from .composite import cloudy_dates
from .files import copy_of, read, save
from .scene import cube_file, large_scene

SIDE = 3000
_STORED = {
    "striped, DEFLATE": ("striped.tif", ["COMPRESS=DEFLATE", "PREDICTOR=2"]),
    "tiled, DEFLATE": ("tiled.tif", ["COMPRESS=DEFLATE", "PREDICTOR=2", "TILED=YES"]),
    "JPEG 2000": ("lossless.jp2", ["REVERSIBLE=YES", "QUALITY=100"]),
}


class Job(NamedTuple):
    algorithm: str
    remark: str
    parameters: dict[str, Any]
    peer: Callable[[], peers.Peer] | None = None


def jobs(folder: Path) -> Iterator[Job]:
    """In an order in which each has the outputs that it needs."""
    scene, rois = (
        large_scene(SIDE, "carolina"),
        copy_of("carolina", folder) / "landsat96_polygons.shp",
    )
    yield from _mapping(scene, rois, folder)
    yield from _on_maps(folder / "maxlike.tif", folder / "mindist.tif", rois, folder)
    yield from _on_bands(scene, rois, folder)
    mask, table = partial(_repeated, folder), {"OUTPUT": folder / "objects.gpkg"}
    yield Job("roads", "", {"INPUT": mask(DATA / "roads/vegas_a_mask.tif"), **table})
    houses = {"INPUT": mask(DATA / "buildings/kampala_mask.tif"), "OUTPUT": folder / "b.gpkg"}
    yield Job("buildings", "", houses)
    pair = dict.fromkeys(("INPUT", "REFERENCE"), houses["OUTPUT"])
    yield Job("compareobjects", "", {**pair, **table})
    shapes = np.tile(np.pad(np.pad(np.zeros((30, 30)), 4, constant_values=1), 11), (15, 15))
    yield Job("fitgraph", "225 shapes", {"INPUT": save(shapes, folder / "shapes.tif"), **table})
    product = next(copy_of("products", folder).glob("LC08*"))
    yield Job(
        "openproduct", "0.3 megapixels", {"PRODUCT": product, "OUTPUT": folder / "product.vrt"}
    )


def _mapping(scene: Path, rois: Path, folder: Path) -> Iterator[Job]:
    labels, model = {"TRAINING": rois, "FIELD": "id"}, folder / "model.svx"
    maxlike = {"INPUT": scene, **labels, "METHOD": "maxlike", "OUTPUT": folder / "map.tif"}
    for method in ("maxlike", "mindist", "forest", "auto"):
        own = {"METHOD": method, "OUTPUT": folder / f"{method}.tif"}
        yield Job("classify", method, maxlike | own, partial(peers.classifier, method, scene, rois))
    yield Job("classify", "maxlike, into tiles", maxlike | {"OUTPUT": folder / "map.vrt"})
    yield Job("classify", "maxlike, CONFIDENCE", maxlike | {"CONFIDENCE": folder / "sure.tif"})
    for title, (name, options) in _STORED.items():
        if not (path := scene.with_name(f"{scene.stem}-{name}")).exists():
            gdal.Translate(str(path), str(scene), creationOptions=options).Close()
        yield Job("classify", f"maxlike, {title}", maxlike | {"INPUT": path})
    deep = {"INPUT": cube_file(725, "image"), "TRAINING_RASTER": cube_file(145, "labels")}
    yield Job(
        "classify", "maxlike, 200 bands", deep | {"METHOD": "maxlike", "OUTPUT": folder / "a.tif"}
    )
    many = _squares(folder / "maxlike.tif", folder / "rois.gpkg", 100, 4)
    yield Job("classify", "maxlike, 10,000 ROIs", maxlike | {"TRAINING": many})
    yield Job("classify", "maxlike, 100 classes", maxlike | {"TRAINING": many, "FIELD": "row"})
    yield Job(
        "auditrois",
        "10,000 ROIs",
        {"INPUT": scene, **labels, "TRAINING": many, "OUTPUT": folder / "audit.gpkg"},
    )
    yield Job("train", "maxlike", {"INPUT": scene, **labels, "METHOD": "maxlike", "MODEL": model})
    yield Job("apply", "maxlike", {"INPUT": scene, "MODEL": model, "OUTPUT": folder / "map.tif"})
    clusters = {"INPUT": scene, "OUTPUT": folder / "clusters.tif"}
    yield Job("cluster", "kmeans", clusters, partial(peers.classifier, "kmeans", scene, rois))
    yield Job(
        "labelclusters", "", {"INPUT": clusters["OUTPUT"], **labels, "OUTPUT": folder / "map.tif"}
    )


def _on_maps(land: Path, other: Path, rois: Path, folder: Path) -> Iterator[Job]:
    output, table = {"OUTPUT": folder / "map.tif"}, {"TABLE": folder / "table.gpkg"}
    smooth, zones = folder / "smooth.tif", _squares(land, folder / "zones.gpkg", 50, SIDE // 50)
    yield Job("majority", "", {"INPUT": land, "OUTPUT": smooth}, partial(peers.majority, land))
    yield Job(
        "majority",
        "MIN_AREA",
        {"INPUT": land, "WINDOW": 1, "MIN_AREA": 10_000, **output},
        partial(peers.sieve, land),
    )
    yield Job(
        "editmap", "", {"INPUT": land, "RECODE": "3,4", **output}, partial(peers.recoding, land)
    )
    yield Job("areas", "", {"INPUT": land, **table}, partial(peers.areas, land))
    yield Job(
        "areas",
        "2,500 zones",
        {"INPUT": land, "ZONES": zones, **table},
        partial(peers.areas, land, zones),
    )
    yield Job(
        "change",
        "",
        {"BEFORE": land, "AFTER": other, **output},
        partial(peers.confusion, land, other),
    )
    yield Job("sample", "", {"INPUT": land, "OUTPUT": folder / "points.gpkg"})
    yield Job(
        "accuracy",
        "a reference raster",
        {"INPUT": land, "REFERENCE_RASTER": other, **table},
        partial(peers.confusion, land, other),
    )
    yield Job("accuracy", "polygons", {"INPUT": land, "REFERENCE": rois, "FIELD": "id", **table})
    polygons = {"INPUT": folder / "auto.tif", "OUTPUT": folder / "polygons.gpkg"}
    yield Job("polygonize", "", polygons, partial(peers.polygons, polygons["INPUT"]))


def _on_bands(scene: Path, rois: Path, folder: Path) -> Iterator[Job]:
    image, table = {"INPUT": scene}, {"TABLE": folder / "table.gpkg"}
    yield Job(
        "voxelize", "", {**image, "OUTPUT": folder / "voxels.nc"}, partial(peers.voxels, scene)
    )
    yield Job("overlap", "", {**image, "TRAINING": rois, "FIELD": "id", **table})
    parts = {"OUTPUT": folder / "components.tif", "MODEL": folder / "pca.svx"}
    yield Job(
        "compress", "pca", {**image, "METHOD": "pca", **parts}, partial(peers.components, scene)
    )
    output = {"OUTPUT": folder / "bands.tif"}
    yield Job("reconstruct", "", {"INPUT": parts["OUTPUT"], "MODEL": parts["MODEL"], **output})
    yield Job("homogeneity", "", {**image, **table})
    dates = cloudy_dates(8, 1024, folder / "dates")
    yield Job(
        "composite",
        "8 dates of a megapixel",
        {"INPUTS": dates, **output},
        partial(peers.median, dates),
    )
    later = folder / "later.tif"
    gdal.Translate(
        str(later), str(scene), scaleParams=[[0, 255, 9, 300]], creationOptions=["TILED=YES"]
    ).Close()
    yield Job(
        "detectchange",
        "",
        {"BEFORE": scene, "AFTER": later, **output},
        partial(peers.alteration, scene, later),
    )


def _squares(land: Path, path: Path, across: int, side: int) -> Path:
    """A lattice of them, each with its row and with the class at its corner."""
    raster, codes = gdal.Open(str(land)), read(land)
    with ogr.GetDriverByName("GPKG").CreateDataSource(str(path)) as store:
        layer = store.CreateLayer("squares", raster.GetSpatialRef(), ogr.wkbPolygon)
        layer.CreateFields([ogr.FieldDefn(name, ogr.OFTInteger) for name in ("id", "row")])
        layer.StartTransaction()
        for row, column in np.ndindex(across, across):
            x, y = column * SIDE // across, row * SIDE // across
            corners = (x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)
            placed = (gdal.ApplyGeoTransform(raster.GetGeoTransform(), *at) for at in corners)
            feature = ogr.Feature(layer.GetLayerDefn())
            feature["id"], feature["row"] = int(codes[y, x]) or None, row + 1
            ring = ", ".join(f"{a} {b}" for a, b in placed)
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))"))
            layer.CreateFeature(feature)
        layer.CommitTransaction()
    return path


def _repeated(folder: Path, mask: Path) -> Path:
    values = read(mask)
    margins = [(0, max(SIDE - side, 0)) for side in values.shape]
    return save(np.pad(values, margins, "symmetric"), folder / mask.name, like=mask)
