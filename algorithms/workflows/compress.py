"""From many bands to a few components, measured beside principal components."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..common.feedback import Feedback
from ..common.limits import MAX_COMPONENTS, MAX_STEPS, MAX_UNITS
from ..core.compression import COMPRESSORS
from ..core.compression.autoencoder import DEFAULT_STEPS, DEFAULT_UNITS
from ..core.compression.findings import Sizes, compression_summary, fidelity_table
from ..core.compression.storage import STORAGE_TYPES
from ..core.compression.trial import DEFAULT_TRAINING_PIXELS, Trial
from ..core.models.model import Compression
from ..core.tables import Table
from ..raster.engine.engine import Engine
from ..raster.grid.ground import Ground
from ..raster.grid.map_frame import measure_frame
from ..raster.image.image import Image
from ..raster.lattice import read_lattice
from ..raster.models.compression import ComponentTargets, fit_compressor, write_components
from ..raster.models.mapping import as_trained
from .parts.fields import Destination, File, choice, gdal_options, integer, text, written
from .parts.inputs import ImageInput
from .parts.outputs import Outputs, staged
from .parts.request import Result
from .parts.training import MethodInput

_THUMBNAIL_SIDE = 500


@dataclass
class Compressing(MethodInput):
    method: str = choice(COMPRESSORS)
    components: int = integer(3, 1, MAX_COMPONENTS)
    training_pixels: int = integer(DEFAULT_TRAINING_PIXELS, 10, DEFAULT_TRAINING_PIXELS)
    units: int = integer(DEFAULT_UNITS, 1, MAX_UNITS)
    steps: int = integer(DEFAULT_STEPS, 1, MAX_STEPS)

    def fit(self, image: Image, engine: Engine, feedback: Feedback) -> tuple[Compression, Trial]:
        compressor = self.configured(COMPRESSORS[self.method])
        return fit_compressor(image, compressor, self.training_pixels, self.seed, engine, feedback)


@dataclass
class ComponentOutput:
    storage: str = choice(STORAGE_TYPES)
    rgb: File | None = written("raster")
    error: File | None = written("raster")

    def component_targets(self, outputs: Outputs) -> ComponentTargets:
        pictures = map(outputs.rasters.get, ("rgb", "error"))
        return ComponentTargets(outputs.rasters["output"], self.storage, *pictures)


@dataclass(frozen=True, eq=False)
class CompressResult(Result):
    model: Compression
    table: Table
    rmse: float
    pca_rmse: float


@dataclass
class CompressRequest(ComponentOutput, Compressing, ImageInput):
    """Squeezes all bands into a few components. The model gives the bands back."""

    output: File | None = written("raster", True)
    model: File | None = written("file")
    report: File | None = written("file")
    table: Destination | None = written("table")
    scheduler: str = text()
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> CompressResult:
        image, engine = self.open_image(feedback)[0], self.engine
        with staged(self, feedback, image) as outputs:
            model, trial = self.fit(image, engine, feedback.part(0, 0.6))
            image, targets = as_trained(image, model), self.component_targets(outputs)
            model = outputs.model(model, [image], np.zeros((len(image.positions), 0)))
            storage = write_components(image, model, targets, engine, feedback.part(0.6, 1))
            sizes = _sizes(image, model, targets.components.path)
            summary = list(compression_summary(trial, trial.fidelity_when(storage), sizes))
            feedback.tell(summary)
            if self.report:
                from ..reports.compression import compression_report

                stride = -(-max(image.extent.shape) // _THUMBNAIL_SIDE)
                cells = read_lattice(image, image.extent, stride, engine, feedback.muted())
                frame = measure_frame(image.grid, Ground(image.grid), cells.window, cells.stride)
                thumbnail = cells.valid, cells.pixels, frame
                outputs.report(
                    compression_report(image.name, summary, trial, image.bands, thumbnail, sizes)
                )
            errors = trial.fidelity.rmse, trial.pca_fidelity.rmse
            table = fidelity_table(trial, image.bands)
            return outputs.tables(CompressResult(outputs.files, model, table, *errors))


def _sizes(image: Image, model: Compression, components: Path) -> Sizes:
    files = {path for source in image.sources for path in source.files}
    return Sizes(
        sum(os.path.getsize(path) for path in files if os.path.isfile(path)),
        image.extent.size * sum(np.dtype(band.dtype).itemsize for _, band in image.stored_in_use),
        components.stat().st_size,
        sum(array.nbytes for array in model.estimator.arrays.values()),
    )
