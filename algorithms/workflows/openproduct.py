"""From a satellite download to one raster of reflectance."""

from __future__ import annotations

import os
from dataclasses import dataclass

from ..common.feedback import Feedback
from ..common.limits import MAX_CLOUD_BUFFER
from ..raster.products.files import find_metadata
from ..raster.products.opening import open_product
from .parts.fields import File, flag, real, source, written
from .parts.request import Request, Result


@dataclass(frozen=True, eq=False)
class ProductResult(Result):
    cloud_share: float


@dataclass
class OpenProductRequest(Request):
    """Opens a Sentinel-2 or Landsat download as a VRT, with its clouds masked."""

    product: File | None = source(os.fspath, True)
    output: File | None = written("raster", True)
    mask_clouds: bool = flag(True)
    cloud_buffer: float = real(0, 0, MAX_CLOUD_BUFFER)

    def run(self, feedback: Feedback) -> ProductResult:
        buffer, path = self.cloud_buffer if self.mask_clouds else None, str(self.output)
        opened = open_product(find_metadata(str(self.product)), path, buffer, self.engine, feedback)
        return ProductResult({"output": path}, opened.masked_share)
