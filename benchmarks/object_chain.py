"""From a real image to objects: a few ROIs, `classify`, then `roads` or `buildings`."""

from __future__ import annotations

from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsMapRendererCustomPainterJob,
    QgsMapSettings,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QImage, QPainter

from ..tools.environment import CACHE
from ..tools.host import run_algorithm
from .files import copy_of
from .pretrained import DINO
from .timing import report

_PLACES = (("paris", "roads"), ("kampala", "buildings"), ("brazil", "buildings"))
_SETTINGS = (("auto", {}), ("dinov2", {"PRETRAINED": DINO}))  # a name, and those of `classify`
_SMALLEST_BUILDING = 20  # square metres, of the reference


def measure(folder: Path) -> None:
    for place, algorithm in _PLACES:
        files = copy_of(f"objects/{place}", folder)
        image, truth = files / "image.tif", files / "clipped.gpkg"
        _clip(files / "truth.gpkg", image, truth, algorithm == "buildings")
        for name, settings in _SETTINGS:
            maps = {"OUTPUT": files / f"{name}.tif", "PROBABILITIES": files / f"{name}_shares.tif"}
            labels = {"TRAINING": files / "rois.gpkg", "FIELD": "code"}
            run_algorithm("classify", {"INPUT": image, **labels, **maps, **settings})
            found, compared = files / "found.gpkg", files / f"{name}_compared.gpkg"
            chosen = {"INPUT": maps["OUTPUT"], "VALUES": "1", "OUTPUT": found}
            run_algorithm(algorithm, chosen)
            alone = _scores(algorithm, found, truth, compared)
            run_algorithm(
                algorithm, {**chosen, "PROBABILITIES": maps["PROBABILITIES"], "IMAGE": image}
            )
            scores = _scores(algorithm, found, truth, compared)
            if algorithm == "buildings":
                whole = _scores(algorithm, found, files / "truth.gpkg", files / "unclipped.gpkg")
                scores += f" (unclipped {whole})"
            picture = CACHE / "bench" / f"{place}_{name}.jpg"
            _draw(compared, image, picture)
            report(f"{place.title()}, {name}", scores, f"from the map alone {alone}; {picture}")


def _scores(algorithm: str, found: Path, truth: Path, compared: Path) -> str:
    layers = {"INPUT": found, "REFERENCE": truth}
    loose = run_algorithm("compareobjects", {**layers, "TOLERANCE": 4, "OUTPUT": compared})
    if algorithm == "buildings":
        f1 = 2 * loose["QUALITY"] / (1 + loose["QUALITY"])
        return f"F1 {f1:.3f}, mean IoU {loose['MEAN_IOU'] or 0:.2f}"
    tight = run_algorithm("compareobjects", layers)
    return f"quality {loose['QUALITY']:.3f} at 4 m, {tight['QUALITY']:.3f} at 2 m"


def _clip(vectors: Path, image: Path, path: Path, are_buildings: bool) -> None:
    raster = gdal.Open(str(image))
    left, width, _, top, _, height = raster.GetGeoTransform()
    frame = [left, top + height * raster.RasterYSize, left + width * raster.RasterXSize, top]
    gdal.VectorTranslate(
        str(path),
        str(vectors),
        dstSRS=raster.GetProjection(),
        clipDst=frame,
        geometryType="PROMOTE_TO_MULTI",
        where=f"ST_Area(geom) >= {_SMALLEST_BUILDING}" if are_buildings else None,
    )


def _draw(vectors: Path, image: Path, picture: Path) -> None:
    layers = [QgsVectorLayer(str(vectors)), QgsRasterLayer(str(image))]
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    extent = settings.layerExtentToOutputExtent(layers[1], layers[1].extent())
    settings.setExtent(extent)
    settings.setOutputSize(QSize(round(600 * extent.width() / extent.height()), 600))
    canvas = QImage(settings.outputSize(), QImage.Format.Format_RGB32)
    painter = QPainter(canvas)
    QgsMapRendererCustomPainterJob(settings, painter).renderSynchronously()
    painter.end()
    picture.parent.mkdir(parents=True, exist_ok=True)
    canvas.save(str(picture), quality=82)
