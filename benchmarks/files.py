"""Reading and writing the benchmarks' own small files."""

from __future__ import annotations

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, gdal_array, osr

from ..tools.host import DATA


def copy_of(name: str, folder: Path) -> Path:
    """QGIS leaves statistics beside the rasters that it opens."""
    return shutil.copytree(
        DATA / name, folder / name, copy_function=shutil.copyfile, dirs_exist_ok=True
    )


def read(path: Path | str) -> np.ndarray:
    return gdal.Open(str(path)).ReadAsArray()


def save(values: np.ndarray, path: Path, pixel: float = 1, like: Path | None = None) -> Path:
    """As bytes: on the grid of `like`, or else in an equal-area CRS."""
    Path(f"{path}.aux.xml").unlink(missing_ok=True)
    with gdal_array.SaveArray(values.astype(np.uint8), str(path)) as raster:
        model = gdal.Open(str(like)) if like else None
        raster.SetGeoTransform(model.GetGeoTransform() if model else (0, pixel, 0, 0, 0, -pixel))
        raster.SetProjection(
            model.GetProjection() if model else osr.GetUserInputAsWKT("+proj=laea +ellps=WGS84")
        )
    return path


def rows(path: Path | str) -> list[dict[str, Any]]:
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as store:
        return [feature.items() for feature in store.GetLayer()]
