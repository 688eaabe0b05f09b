"""A small imaginary scene with ROIs, for trying the plugin without any data."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr

from ..common.feedback import Feedback
from ..core.bands import Band
from .gdal_calls import closing, rectangle, writing
from .grid.grid import Grid, apply_transform
from .grid.layout import Layout
from .output.staging import Staging
from .output.writer import OutputRaster, stage_raster, write_rasters

_SIDE = 400
_TRANSFORM = (500_000.0, 5.0, 0.0, 4_500_000.0, 0.0, -5.0)
_BANDS = {"blue": 0.49, "green": 0.56, "red": 0.66, "nir": 0.84, "swir1": 1.61, "swir2": 2.19}
_SPECTRA = {  # reflectance in ten-thousandths
    "cropland": (850, 1150, 1250, 2700, 2900, 2000),
    "forest": (280, 520, 330, 3000, 1450, 620),
    "grassland": (520, 880, 720, 3350, 2350, 1250),
    "road": (1150, 1220, 1300, 1500, 1750, 1600),
    "urban": (1450, 1650, 2100, 2450, 2950, 2700),
    "water": (520, 600, 380, 220, 110, 80),
}
_NAMES = list(_SPECTRA)


def write_sample(scene: Path, rois: Path) -> None:
    """One ROI is mislabelled on purpose, for the panel to reveal."""
    rng = np.random.default_rng(4)
    classes = _landscape(rng)
    with Staging([], Feedback()) as staging, writing(scene.name):
        grid = Grid(_SIDE, _SIDE, _TRANSFORM, osr.GetUserInputAsWKT("EPSG:32631"))
        target, layout = stage_raster(staging, str(scene)), Layout(grid.window, _SIDE, _SIDE)
        bands = [Band(n, *band) for n, band in enumerate(_BANDS.items())]
        scaling = [(1e-4, 0)] * len(bands)
        raster = OutputRaster(target, "uint16", list(_BANDS), 0, "scene", bands, scaling)
        write_rasters([raster], grid, layout, [(grid.window, ([_reflectance(classes, rng)],))], 1)
        _write_rois(staging.stage(str(rois)), grid, classes, rng)


def _waves(rng: np.random.Generator, size: float) -> np.ndarray:
    """Smooth noise with a deviation of 1, and features about `size` pixels wide."""
    frequencies = np.hypot(*np.meshgrid(*[np.fft.fftfreq(_SIDE)] * 2))
    spectrum = np.fft.fft2(rng.normal(size=(_SIDE, _SIDE))) / (1 + (frequencies * size) ** 4)
    noise = np.fft.ifft2(spectrum).real
    return noise / noise.std()


def _landscape(rng: np.random.Generator) -> np.ndarray:
    y, x = np.indices((_SIDE, _SIDE))
    fields = rng.choice([_NAMES.index("cropland"), _NAMES.index("grassland")], (20, 20))
    classes = fields[(y + x // 6) // 45, (x - y // 6 + 70) // 34]
    in_town = np.hypot(x - 255, y - 150) + 9 * _waves(rng, 40) < 58
    for name, where in {
        "forest": (_waves(rng, 130) - x / 150 + y / 400 > -0.2) & ~in_town,
        "urban": in_town & (x % 15 < 11) & (y % 17 < 12),
        "water": np.hypot(x - 115, 1.5 * (y - 305)) + 9 * _waves(rng, 70) < 68,
        "road": (abs(y - 150 - 22 * np.sin((x - 255) / 70)) < 2)
        | (abs(x - 255 - 30 * np.sin((y - 150) / 90)) < 2),
    }.items():
        classes[where] = _NAMES.index(name)
    return classes


def _reflectance(classes: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    spectra = np.array(list(_SPECTRA.values()), float).T
    greenness = (spectra[:, 2] - spectra[:, 0])[:, None, None] * (classes < 3)
    values = spectra[:, classes] * (1 + 0.07 * _waves(rng, 10)) + 0.22 * greenness * _waves(rng, 30)
    values += rng.normal(0, 1, values.shape) * (25 + 0.04 * values)
    return values.clip(1).astype(np.uint16)


def _write_rois(path: Path, grid: Grid, classes: np.ndarray, rng: np.random.Generator) -> None:
    with closing(
        gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    ) as store:
        layer = store.CreateLayer("rois", grid.spatial_reference(), ogr.wkbPolygon)
        layer.CreateField(ogr.FieldDefn("class", ogr.OFTString))
        for number, name in enumerate(_NAMES):
            width, height = {"road": (8, 2), "urban": (10, 10)}.get(name, (14, 14))
            tiles = classes[: _SIDE // height * height, : _SIDE // width * width] == number
            is_pure = tiles.reshape(-1, height, _SIDE // width, width).all(axis=(1, 3))
            for order, (row, column) in enumerate(rng.permutation(np.argwhere(is_pure))[:6]):
                corners = np.array([[column, row + 1], [column + 1, row]]) * [width, height]
                feature = ogr.Feature(layer.GetLayerDefn())
                bounds = apply_transform(_TRANSFORM, corners).ravel().tolist()
                feature.SetGeometry(rectangle(*bounds))
                feature.SetField("class", "water" if (name, order) == ("forest", 0) else name)
                layer.CreateFeature(feature)
