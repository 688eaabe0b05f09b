"""spectravox:compress"""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterRasterDestination

from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_COMPONENTS, MAX_STEPS, MAX_UNITS
from ..core.compression import COMPRESSORS
from ..core.compression.autoencoder import DEFAULT_STEPS, DEFAULT_UNITS
from ..core.compression.findings import Sizes, compression_summary, fidelity_table
from ..core.compression.trial import DEFAULT_TRAINING_PIXELS
from ..core.models.model import Compression
from ..raster.image.image import Image
from ..raster.lattice import read_lattice
from ..raster.models.compression import fit_compressor, write_components
from ..raster.models.mapping import as_trained
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, advanced, creation_options, explained, integer, scheduler, seed
from .parts.component_output import ComponentOutput, picture_parameters, storage_parameter
from .parts.image_input import ImageInput, image_parameters
from .parts.method_input import (
    chosen_estimator,
    method_help,
    method_parameter,
    standardise_parameter,
)
from .parts.model_file import ModelOutput, model_output
from .parts.report_output import ReportOutput, report_parameter
from .parts.table_output import TableOutputs, table_parameter

_THUMBNAIL_SIDE = 500


class Compress(Algorithm):
    def displayName(self) -> str:
        return tr("Compress bands")

    def groupId(self) -> str:
        return "compression"

    def tags(self) -> list[str]:
        return tr("autoencoder,PCA,dimension reduction,hyperspectral,anomaly,neural network").split(
            ","
        )

    def shortHelpString(self) -> str:
        introduction = tr(
            "Squeezes all bands into a few components, so that one colour picture shows what all "
            "of them hold. Every run is measured beside principal components, on pixels that it "
            "has not seen, and is never worse. Keep the model to get the bands back. "
            "The methods are:"
        )
        return introduction + method_help(COMPRESSORS)

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only the pixels inside these polygons are compressed."))
        yield method_parameter(COMPRESSORS)
        yield explained(
            integer("COMPONENTS", tr("Components"), 3, 1, MAX_COMPONENTS),
            tr("Three make a picture. More keep more of the bands."),
        )
        yield storage_parameter()
        yield standardise_parameter()
        yield advanced(
            integer(
                "TRAINING_PIXELS",
                tr("Most training pixels"),
                DEFAULT_TRAINING_PIXELS,
                10,
                DEFAULT_TRAINING_PIXELS,
            ),
            tr("They are drawn at random from all over the scene."),
        )
        yield advanced(
            integer("UNITS", tr("autoencoder: units in a wide layer"), DEFAULT_UNITS, 1, MAX_UNITS),
            tr("More fit a little better, and encode more slowly."),
        )
        yield advanced(
            integer("STEPS", tr("autoencoder: training steps"), DEFAULT_STEPS, 1, MAX_STEPS),
            tr("More fit a little better, and take longer."),
        )
        yield seed()
        yield scheduler()
        yield creation_options()
        yield explained(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Components")),
            tr("In order of variance. They can be classified or clustered like any image."),
        )
        yield model_output(optional=True)
        yield from picture_parameters(usual=True)
        yield report_parameter()
        yield table_parameter(
            "TABLE", tr("Fidelity by band"), tr("RMSE and correlation, beside PCA's."), True
        )

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        yield QgsProcessingOutputNumber("RMSE", tr("Held-out error"))
        yield QgsProcessingOutputNumber("PCA_RMSE", tr("Held-out error of principal components"))

    def plan(self, arguments: Arguments) -> Job:
        scene, compressor = ImageInput(arguments), chosen_estimator(arguments, COMPRESSORS)
        outputs, model_file = ComponentOutput(arguments), ModelOutput(arguments)
        report, tables = ReportOutput(arguments), TableOutputs(arguments, "TABLE")
        sampling = arguments.integer("TRAINING_PIXELS"), arguments.integer("SEED")
        engine = arguments.engine

        def job(feedback: Feedback) -> Results:
            image = scene.open(feedback)
            with arguments.staging(feedback, image) as staging:
                targets = outputs.stage(staging)
                for output in (model_file, report, tables):
                    output.stage(staging)
                model, trial = fit_compressor(
                    image, compressor, *sampling, engine, feedback.part(0, 0.6)
                )
                image = as_trained(image, model)
                model_file.write(model, [image], np.zeros((len(image.positions), 0)), feedback)
                storage = write_components(image, model, targets, engine, feedback.part(0.6, 1))
                outputs.style(model)
                sizes = _sizes(image, model, targets.components.path)
                summary = list(compression_summary(trial, trial.fidelity_when(storage), sizes))
                feedback.tell(summary)
                if report.path:
                    from ..reports.compression import compression_report

                    stride = -(-max(image.extent.shape) // _THUMBNAIL_SIDE)
                    cells = read_lattice(image, image.extent, stride, engine, feedback.muted())
                    name, thumbnail = scene.request.input.name, (cells.valid, cells.pixels)
                    report.write(
                        compression_report(name, summary, trial, image.bands, thumbnail, sizes),
                        feedback,
                    )
                results = tables.write({"TABLE": fidelity_table(trial, image.bands)})
            results |= outputs.paths | model_file.results | report.results
            return results | {"RMSE": trial.fidelity.rmse, "PCA_RMSE": trial.pca_fidelity.rmse}

        return job


def _sizes(image: Image, model: Compression, components: Path) -> Sizes:
    stored, files = image.stored_bands, {path for source in image.sources for path in source.files}
    return Sizes(
        sum(os.path.getsize(path) for path in files if os.path.isfile(path)),
        image.extent.size * sum(np.dtype(stored[n][1].dtype).itemsize for n in image.positions),
        components.stat().st_size,
        sum(array.nbytes for array in model.estimator.arrays.values()),
    )
