"""Stages all the outputs of a request, and publishes them together or not at all."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.packages import require
from ...core.models.model_file import save_model
from ...raster.gdal_calls import writing
from ...raster.image.image import Image
from ...raster.input_files import files_behind, stamps_of
from ...raster.labels.label_raster import LabelRasterRequest
from ...raster.models.other_scenes import AnyModel, with_profile
from ...raster.output.staging import Staging
from ...raster.output.vector_writer import LayerOutput
from ...raster.output.writer import DRIVERS, RasterTarget, stage_raster
from ...raster.vectors.layer import VectorLayer
from .request import Request, Result

if TYPE_CHECKING:
    from ...reports.page import Report

Answer = TypeVar("Answer", bound=Result)
RASTER_ENDINGS = tuple(DRIVERS)
RASTER_FORMATS = tuple((driver, ending) for ending, driver in DRIVERS.items())


class Outputs:
    """Writing to an output that was not asked for does nothing."""

    def __init__(self, request: Request, staging: Staging, only: Container[str]) -> None:
        self._request, self._staging, self._feedback = request, staging, staging.feedback
        self.files: dict[str, str] = {}
        self.rasters: dict[str, RasterTarget] = {}
        self._paths: dict[str, Path] = {}
        self._layers: dict[str, LayerOutput] = {}
        vectors = [each for each in request.all_inputs() if isinstance(each, VectorLayer)]
        for name, value in request.given("raster", "file", "layer", "table").items():
            kind = request.kinds()[name]
            if only and name not in only:
                continue
            if kind.role == "raster":
                options = getattr(request, "creation_options", ())
                self.files[name], self.rasters[name] = value, stage_raster(staging, value, options)
            elif kind.role == "file":
                self.files[name], self._paths[name] = value, staging.stage(value, kind.ending)
            else:
                value.stage(staging, kind.role == "layer", vectors)
                self._layers[name] = value
        if "report" in self._paths:
            require(tr("Writing a report"), "jinja2", "matplotlib")

    def protect(self, image: Image) -> None:
        """Whose files were not known when the outputs were staged."""
        self._staging.add_inputs(image.files, image.stamps)

    def scratch(self, name: str) -> Path:
        """A folder beside a raster output, which Dask's workers see too. It goes with the run."""
        return self._staging.scratch(self.files[name])

    def write(self, name: str, write: Callable[[Path], object]) -> None:
        if name in self._paths:
            self._feedback.stop_if_cancelled()
            with writing(Path(self.files[name]).name):
                write(self._paths[name])

    def report(self, report: Report) -> None:
        from ...reports.page import render_page

        page = render_page(report, self._feedback.warnings_so_far(), self._request.described())
        self.write("report", lambda path: path.write_text(page, encoding="utf-8"))

    def model(self, model: AnyModel, scenes: Sequence[Image], learned: np.ndarray) -> AnyModel:
        """With what it must remember of its scenes, if it outlives the run."""
        if "model" in self._paths or self._request.keeps_model:
            model = with_profile(
                model, scenes, learned, self._request.engine, self._feedback.muted()
            )
        self.write("model", partial(save_model, model))
        return model

    def tables(self, result: Answer) -> Answer:
        """Writes those of `result`, which are named like their outputs. Call last."""
        for name, layer in self._feedback.each(self._layers.items()):
            self.files[name] = layer.write(getattr(result, name))
        return result


@contextmanager
def staged(
    request: Request, feedback: Feedback, *images: Image, only: Container[str] = ()
) -> Iterator[Outputs]:
    """No output may replace an input, and no raster may change meanwhile."""
    files = dict.fromkeys(path for image in images for path in image.files)
    stamps = [stamp for image in images for stamp in image.stamps]
    for each in request.all_inputs():
        if isinstance(each, LabelRasterRequest) and each.file.uri not in files:
            behind = files_behind(each.file.uri)  # of labels or a reference, which open later
            stamps += stamps_of(behind)
            files |= dict.fromkeys(behind)
        elif isinstance(each, (VectorLayer, str)):
            files[each if isinstance(each, str) else each.place.path] = None
    with Staging(files, feedback, stamps) as staging:
        yield Outputs(request, staging, only)
