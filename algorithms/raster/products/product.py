"""What is known about a download once its metadata is read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...core.bands import Band


@dataclass(frozen=True)
class ProductBand:
    identity: Band
    path: str  # empty if it was not downloaded
    scale: float  # reflectance = stored * scale + offset
    offset: float


@dataclass(frozen=True)
class CloudFlags:
    """A raster that says where clouds are. The functions take its bands, (bands, height, width)."""

    path: str
    is_cloud: Callable[[np.ndarray], np.ndarray]  # or cirrus, or a cloud's shadow
    is_fill: Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Product:
    name: str
    bands: list[ProductBand]
    nodata: int
    clouds: CloudFlags | list[bytes] | None  # older Sentinel-2 has polygons, as WKB
    flag_name: str = ""  # of the flags that every such product comes with, if any
