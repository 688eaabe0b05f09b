"""From a real image to objects: a few ROIs, `classify`, then `roads` or `buildings`."""

from __future__ import annotations

from pathlib import Path

import numpy as np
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
from scipy import ndimage

from ..tools.environment import CACHE
from ..tools.host import run_algorithm
from .files import copy_of, read, save
from .timing import report

_ROIS = {1: 20, 2: 40}  # squares of 7 pixels, on the objects and off them
_STUDIES = (("roads", "paris", "paris_truth"), ("buildings", "kampala", "kampala_truth"))


def measure(folder: Path) -> None:
    for algorithm, place, truth_name in _STUDIES:
        files = copy_of(algorithm, folder)
        image, truth = files / f"{place}_image.tif", folder / f"{place}_truth.gpkg"
        _clip(files / f"{truth_name}.gpkg", image, truth)
        rois, land = _rois_from(truth, image, folder), folder / f"{place}.tif"
        settings = {"METHOD": "forest", "WINDOW": 7, "OUTPUT": land}
        run_algorithm("classify", {"INPUT": image, "TRAINING_RASTER": rois, **settings})
        found, compared = folder / f"{place}.gpkg", folder / f"{place}_compared.gpkg"
        run_algorithm(algorithm, {"INPUT": land, "VALUES": "1", "OUTPUT": found})
        scores = run_algorithm(
            "compareobjects", {"INPUT": found, "REFERENCE": truth, "OUTPUT": compared}
        )
        picture = CACHE / "bench" / f"{place}.jpg"
        _draw(compared, image, picture)
        report(
            f"{algorithm} from the image of {place.title()}: quality",
            f"{scores['QUALITY']:.2f}",
            f"completeness {scores['COMPLETENESS']:.2f}, "
            f"correctness {scores['CORRECTNESS']:.2f}; {picture}",
        )


def _clip(vectors: Path, image: Path, path: Path) -> None:
    raster = gdal.Open(str(image))
    left, width, _, top, _, height = raster.GetGeoTransform()
    frame = [left, top + height * raster.RasterYSize, left + width * raster.RasterXSize, top]
    gdal.VectorTranslate(
        str(path),
        str(vectors),
        dstSRS=raster.GetProjection(),
        clipDst=frame,
        geometryType="PROMOTE_TO_MULTI",
    )


def _rois_from(truth: Path, image: Path, folder: Path) -> Path:
    """Derived from the reference, so the scores are a little kinder than an independent test's."""
    burnt = save(np.zeros(read(image).shape[1:]), folder / "burnt.tif", like=image)
    with gdal.Open(str(burnt), gdal.GA_Update) as raster:
        gdal.Rasterize(raster, str(truth), burnValues=[1])
    on = read(burnt) > 0
    inner = ndimage.binary_erosion(on, iterations=5)
    places = {1: inner if inner.any() else on, 2: ndimage.distance_transform_edt(~on) > 15}
    rng, labels = np.random.default_rng(0), np.zeros(on.shape, np.uint8)
    for code, count in _ROIS.items():
        labels.flat[rng.choice(np.flatnonzero(places[code]), count)] = code
    return save(ndimage.maximum_filter(labels, 7), folder / "rois.tif", like=image)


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
