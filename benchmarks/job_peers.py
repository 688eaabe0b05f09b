"""The quickest other way here to do each job."""

from __future__ import annotations

import tempfile
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from osgeo import gdal, gdal_array, ogr
from qgis.analysis import QgsNativeAlgorithms
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import NearestCentroid

from .files import read
from .peers import grass_maxlik, orfeo_tool
from .timing import seconds

_AS_OURS = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "NUM_THREADS=ALL_CPUS"]
_scratch = tempfile.TemporaryDirectory()
_OUT = Path(_scratch.name)


class Peer(NamedTuple):
    name: str
    seconds: float


def classifier(method: str, scene: Path, rois: Path) -> Peer:
    """scikit-learn from file to file, with a tenth of the pixels predicted for a slow method."""
    marked = gdal.Translate("", str(scene), format="MEM", srcWin=[0, 0, 1000, 1000])
    values = marked.ReadAsArray()
    marked.GetRasterBand(1).Fill(0)
    gdal.Rasterize(marked, str(rois), attribute="id")
    labels = marked.GetRasterBand(1).ReadAsArray() * (values != -9999).all(axis=0)
    model = {
        "maxlike": QuadraticDiscriminantAnalysis(),
        "mindist": NearestCentroid(),
        "kmeans": KMeans(8, random_state=0),
    }.get(method, RandomForestClassifier(random_state=0))
    step = 1 if method == "kmeans" else 10
    took = seconds(lambda: model.fit(values[:, labels > 0].T.astype("f4"), labels[labels > 0]))
    took += seconds(lambda: _write((read(scene)[:1] // 16).astype(np.uint8)))
    pixels = read(scene)[:, ::step].reshape(6, -1)
    parts = np.array_split(pixels[:, (pixels != -9999).all(axis=0)].T, 64)
    with ThreadPoolExecutor(1 if method == "kmeans" else 2) as threads:
        each = lambda part: model.predict(part.astype("f4"))  # noqa: E731
        took += step * seconds(lambda: list(threads.map(each, parts)))
    found = [Peer("scikit-learn's forest" if method == "auto" else "scikit-learn", took)]
    if method == "maxlike" and (grass := grass_maxlik(scene, _OUT, rois)):
        found.append(Peer("GRASS", grass[0]))
    return min(found, key=lambda peer: peer.seconds)


def majority(land: Path) -> Peer:
    return _orfeo("ClassificationMapRegularization", "-io.in", land, "-io.out", _OUT / "a.tif")


def confusion(land: Path, other: Path) -> Peer:
    def count() -> None:
        np.bincount((read(land).astype(np.uint16) << 8 | read(other)).ravel())

    return Peer("NumPy, only the counts", seconds(count))


def components(scene: Path) -> Peer:
    def run() -> None:
        values = read(scene)
        pixels = values.reshape(6, -1).T.astype("f4")
        _write(PCA(3).fit(pixels[::100]).transform(pixels).T.reshape(3, *values.shape[1:]))

    return Peer("scikit-learn", seconds(run))


def alteration(before: Path, after: Path) -> Peer:
    files = "-in1", before, "-in2", after, "-out", _OUT / "a.tif"
    return _orfeo("MultivariateAlterationDetector", *files)


def sieve(land: Path) -> Peer:
    def run() -> None:
        with gdal.Translate("", str(land), format="MEM") as copy:
            band = copy.GetRasterBand(1)
            gdal.SieveFilter(band, band.GetMaskBand(), band, 13, 4)
            _write(band.ReadAsArray()[None])

    return Peer("GDAL, one pass", seconds(run))


def polygons(land: Path) -> Peer:
    def run() -> None:
        raster, driver = gdal.Open(str(land)), ogr.GetDriverByName("GPKG")
        with driver.CreateDataSource(str(_OUT / "a.gpkg")) as store:
            layer, band = store.CreateLayer("a", raster.GetSpatialRef()), raster.GetRasterBand(1)
            layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
            layer.StartTransaction()
            gdal.Polygonize(band, band.GetMaskBand(), layer, 0)
            layer.CommitTransaction()

    return Peer("GDAL", seconds(run))


def recoding(land: Path) -> Peer:
    table = {"TABLE": [2.5, 3.5, 4], "DATA_TYPE": 0, "NO_DATA": 0, "RASTER_BAND": 1}
    return _qgis("reclassifybytable", INPUT_RASTER=str(land), OUTPUT=str(_OUT / "a.tif"), **table)


def areas(land: Path, zones: Path | None = None) -> Peer:
    if zones:
        layers = {"INPUT_RASTER": str(land), "INPUT_VECTOR": str(zones), "RASTER_BAND": 1}
        return _qgis("zonalhistogram", OUTPUT=str(_OUT / "b.gpkg"), **layers)
    return _qgis("rasterlayeruniquevaluesreport", INPUT=str(land), BAND=1)


def voxels(scene: Path) -> Peer:
    return Peer("NumPy", seconds(lambda: np.histogramdd(read(scene)[:3].reshape(3, -1).T, 64)))


def median(dates: list[Path]) -> Peer:
    def run() -> None:
        stack = np.array(list(map(read, dates)))
        _write(np.nanmedian(np.where(stack == -9999, np.float32("nan"), stack), axis=0))

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return Peer("NumPy", seconds(run))


def _write(values: np.ndarray) -> None:
    gdal.Translate(
        str(_OUT / "a.tif"), gdal_array.OpenArray(values), creationOptions=_AS_OURS
    ).Close()


def _orfeo(tool: str, *arguments: str | Path) -> Peer:
    return Peer("Orfeo ToolBox", orfeo_tool(tool, *arguments))


def _qgis(name: str, **parameters: Any) -> Peer:
    registry = QgsApplication.processingRegistry()
    if not registry.providerById("native"):
        registry.addProvider(QgsNativeAlgorithms(registry))
    algorithm = registry.createAlgorithmById(f"native:{name}")
    call = parameters, QgsProcessingContext(), QgsProcessingFeedback(), {}, False
    return Peer("QGIS", seconds(lambda: algorithm.run(*call)))
