"""What is known about a download once its metadata is read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...core.bands import Band


class Saturation(NamedTuple):
    """How a band says that the sensor was blinded: by a stored value, or a bit of other files."""

    value: int | None
    flag_files: tuple[str, ...] = ()
    bit: int = 0


@dataclass(frozen=True)
class ProductBand:
    identity: Band
    path: str  # empty if it was not downloaded
    scale: float  # reflectance = stored * scale + offset
    offset: float
    saturation: Saturation | None


@dataclass(frozen=True)
class CloudFlags:
    """A raster that says where clouds are. The functions take its bands, (bands, height, width)."""

    path: str
    is_cloud: Callable[[np.ndarray], np.ndarray]  # or cirrus, or a cloud's shadow
    is_fill: Callable[[np.ndarray], np.ndarray]
    defective: int | None = None  # the flag of a pixel that is either that, or only saturated


@dataclass(frozen=True)
class Product:
    name: str
    bands: list[ProductBand]
    nodata: int
    clouds: CloudFlags | list[bytes] | None  # older Sentinel-2 has polygons, as WKB
    flag_name: str = ""  # of the flags that every such product comes with, if any
