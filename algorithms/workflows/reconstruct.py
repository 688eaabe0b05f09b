"""From components back to bands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..common.feedback import Feedback
from ..core.models.model import Compression
from ..core.models.model_file import load_compression
from ..raster.image.image import open_plain
from ..raster.models.compression import write_reconstruction
from .parts.fields import File, as_model_or_path, gdal_options, source, text, written
from .parts.inputs import RasterInput
from .parts.outputs import staged
from .parts.request import Result


@dataclass
class ReconstructRequest(RasterInput):
    """Turns components back into bands, with their names, wavelengths and units."""

    model: File | Compression | None = source(as_model_or_path, True)
    output: File | None = written("raster", True)
    scheduler: str = text()
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> Result:
        model = self.model
        if not isinstance(model, Compression):
            model = load_compression(Path(str(model)))
        components = open_plain(self.raster.file, feedback)
        with staged(self, feedback, components) as outputs:
            write_reconstruction(
                components, model, outputs.rasters["output"], self.engine, feedback
            )
        return Result(outputs.files)
