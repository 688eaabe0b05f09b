"""From the images of two dates to where the land changed, with no labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.blas import single_threaded_blas
from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.alteration.findings import Alteration, Registration
from ..core.alteration.fitting import fit_detector
from ..raster.alteration.mapping import write_change, write_normalized
from ..raster.alteration.pair import open_pair
from ..raster.alteration.registration import register
from ..raster.alteration.sampling import comparable_bands, refuse_if_reordered, sample_pair
from ..raster.assessment.area_counts import measure_written
from ..raster.image.image import ImageRequest
from .parts.fields import (
    File,
    Listed,
    Raster,
    Vector,
    as_raster,
    as_vector,
    choice,
    flag,
    gdal_options,
    real,
    source,
    text,
    written,
)
from .parts.inputs import read_mask, read_regions
from .parts.outputs import staged
from .parts.request import Request, Result

_LEAST_CORRELATION = 0.5


@dataclass(frozen=True, eq=False)
class DetectChangeResult(Result):
    changed_share: float
    changed_ha: float
    mapped_ha: float
    shift_x: float | None  # pixels to the right
    shift_y: float | None  # pixels down


@dataclass
class DetectChangeRequest(Request):
    """Maps where the land changed between two images, on the grid of the earlier one."""

    before: Raster | None = source(as_raster, True)
    after: Raster | None = source(as_raster, True)
    area: Vector | None = source(as_vector)
    threshold: float = real(1, 0.1, 100)
    mask: Raster | None = source(as_raster)
    mask_values: Listed = text()
    nodata: float | None = real(None)
    detect_fill: bool = flag(True)
    match_bands: str = choice(("auto", "position"))
    align: bool = flag(True)
    scheduler: str = text()
    creation_options: str | Sequence[str] = gdal_options()
    output: File | None = written("raster", True)
    magnitude: File | None = written("raster")
    normalized: File | None = written("raster")
    report: File | None = written("file")

    def run(self, feedback: Feedback) -> DetectChangeResult:
        earlier, engine = self._earlier(feedback), self.engine
        pair = open_pair(
            earlier, as_raster(self.after).file, self.match_bands == "position", feedback
        )
        engine.check_cluster(pair.image, feedback)
        with staged(self, feedback, pair.image) as outputs:
            sample = sample_pair(pair, engine, feedback)
            bands = comparable_bands(pair, sample, feedback)
            pair, registration = register(pair, bands, self.align, engine, feedback)
            if registration.is_corrected:
                sample = sample_pair(pair, engine, feedback)
            if self.match_bands == "auto":
                refuse_if_reordered(pair, sample, bands)
            with single_threaded_blas():
                fit = fit_detector(sample, bands, feedback)
            self._check_likeness(fit.radiometry.correlations[bands], registration, feedback)
            rasters, end = outputs.rasters, 0.5 if self.normalized else 1
            targets, step = (rasters["output"], rasters.get("magnitude")), feedback.part(0.1, end)
            land = write_change(pair, fit.detector, self.threshold, targets, engine, step)
            if target := rasters.get("normalized"):
                write_normalized(pair, fit.radiometry, target, engine, feedback.part(end, 1))
            found = Alteration(pair.names, pair.bands, fit.radiometry, registration, land)
            feedback.tell(found.summary())
            if self.report:
                from ..reports.alteration import alteration_report

                cover = measure_written(targets[0], earlier.area, engine, feedback.muted())
                outputs.report(alteration_report(found, cover.area_counts))
        down, right = registration.shifts.common.tolist() if registration.shifts else (None, None)
        return DetectChangeResult(outputs.files, land.share, *land.hectares, right, down)

    def _check_likeness(
        self, correlations: np.ndarray, registration: Registration, feedback: Feedback
    ) -> None:
        if np.median(np.abs(correlations)) >= _LEAST_CORRELATION:
            return
        if self.align and not registration.shifts:
            raise UserError(
                tr(
                    "The images are not alike anywhere: check that they show the same land, and "
                    "georeference one to the other. To compare them as they lie, turn off "
                    "“Correct a shift” (ALIGN)."
                )
            )
        feedback.warn(
            tr(
                "The images are hardly alike anywhere, so the map means little: choose "
                "dates of the same season, and mask their clouds."
            )
        )

    def _earlier(self, feedback: Feedback) -> ImageRequest:
        file, (mask, kept) = as_raster(self.before).file, read_mask(self.mask, self.mask_values)
        return ImageRequest(
            file,
            area=read_regions(self, file, feedback).area,
            mask=mask,
            mask_values=kept,
            nodata=self.nodata,
            detect_fill=self.detect_fill,
        )
