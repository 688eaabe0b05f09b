"""From many cloudy dates to one clear image, or to a stack of periods."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

import numpy as np

from ..common.errors import NoValidPixel, UserError
from ..common.feedback import Feedback
from ..common.formatting import percent
from ..common.i18n import tr
from ..common.limits import MAX_BANDS
from ..core.dates.composites import METHODS, Method, greenest, median, medoid
from ..core.dates.names import Moment
from ..core.dates.periods import PERIODS, Period, is_exact_enough, split_into_periods
from ..core.valuesets import ValueSet
from ..raster.dates.compositing import Tally, as_stored, write_composite
from ..raster.dates.greenness import greenness_of
from ..raster.dates.listing import Given
from ..raster.dates.scenes import View
from ..raster.dates.series import Series, SeriesRequest, open_series
from ..raster.image.source import too_many_bands
from ..raster.labels.label_raster import LabelRasterRequest
from ..raster.vectors.layer import crs_for_features
from .parts.fields import (
    File,
    Listed,
    Raster,
    Vector,
    as_vector,
    choice,
    flag,
    gdal_options,
    real,
    source,
    sources,
    text,
    written,
)
from .parts.outputs import staged
from .parts.request import Request, Result

_DATES_LISTED = 24


@dataclass(frozen=True, eq=False)
class CompositeResult(Result):
    date_count: int
    filled_share: float


def _layer_or_path(value: Any) -> LabelRasterRequest | str:
    return value if isinstance(value, LabelRasterRequest) else os.fspath(value)


@dataclass
class CompositeRequest(Request):
    """Makes one image without clouds of many dates, or one for each period."""

    inputs: Sequence[Raster] = sources(_layer_or_path, True)
    masks: Sequence[Raster] = sources(_layer_or_path)
    mask_values: Listed = text()
    area: Vector | None = source(as_vector)
    period: str = choice(PERIODS)
    method: str = choice(METHODS)
    index_bands: Listed = text()
    nodata: float | None = real(None)
    detect_fill: bool = flag(True)
    scheduler: str = text()
    output: File | None = written("raster", True)
    count: File | None = written("raster")
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> CompositeResult:
        if self.masks and not self.mask_values:
            message = tr(
                "Cloud masks differ in which value means clear: list those under “Mask values to "
                "keep” (MASK_VALUES)."
            )
            raise UserError(message)
        if self.mask_values and not self.masks:
            raise UserError(tr("There are mask values but no mask: choose one, or clear them."))
        with staged(self, feedback) as outputs:
            targets = list(outputs.rasters.values())
            series = self._open(outputs.scratch("output"), feedback)
            outputs.protect(series.image)
            periods, indices = self._periods(series.views, feedback)
            stored, scaling = as_stored(series)
            method = self._method(series, scaling, feedback)
            tally = write_composite(
                stored, scaling, method, periods, indices, targets, self.engine, feedback
            )
            filled = self._tell(tally, len(periods), feedback)
        return CompositeResult(outputs.files, len(series.views), filled)

    def _open(self, scratch: Path, feedback: Feedback) -> Series:
        def given(rasters: Sequence[Raster]) -> list[Given]:
            return [
                each.file if isinstance(each, LabelRasterRequest) else str(each) for each in rasters
            ]

        kept = ValueSet.parse(str(self.mask_values))
        request = SeriesRequest(
            given(self.inputs), given(self.masks), kept, self.nodata, self.detect_fill
        )
        series = open_series(request, scratch, self.engine, feedback)
        crs = crs_for_features(series.image.grid)
        area = tuple(as_vector(self.area).geometries(crs, feedback)) if self.area else None
        image = series.image.cropped(area, feedback)
        self.engine.check_cluster(image, feedback)
        _tell_dates(series.views, feedback)
        return replace(series, image=image)

    def _periods(self, views: Sequence[View], feedback: Feedback) -> tuple[list[Period], list[int]]:
        if self.period == "all":
            return [], [0] * len(views)
        for view in (each for each in views if not is_exact_enough(each.moment, self.period)):
            if view.dating.is_unclear:
                message = tr(
                    "The date of {name} is unclear: name it with one date, as in 2020-04-03."
                )
            else:
                message = tr(
                    "{name} has no date, or only a year, which this period needs: put one in its "
                    "name or its band's, as in 2020-04-03."
                )
            raise UserError(message.format(name=view.name))
        periods, indices = split_into_periods([cast(Moment, v.moment) for v in views], self.period)
        if (count := len(periods) * len(views[0].layers)) > MAX_BANDS:
            raise too_many_bands(count)
        message = tr("Periods: {count}, from {first} to {last}.")
        feedback.info(message.format(count=len(periods), first=periods[0], last=periods[-1]))
        unseen = [str(period) for n, period in enumerate(periods) if n not in indices]
        message = tr(
            "These periods have no image, and are filled from their neighbours: {periods}."
        )
        feedback.warn_if_any(message, periods=_some(unseen))
        return periods, indices

    def _method(self, series: Series, scaling: np.ndarray, feedback: Feedback) -> Method:
        if self.method == "greenest":
            return partial(greenest, greenness_of(series, scaling, str(self.index_bands), feedback))
        return partial(medoid, scaling[0] / scaling[0].max()) if self.method == "medoid" else median

    def _tell(self, tally: Tally, periods: int, feedback: Feedback) -> float:
        if not tally.seen:
            message = tr(
                "No pixel is clear on any date: check the mask values to keep, the area and the "
                "nodata value."
            )
            raise NoValidPixel(message)
        message = tr(
            "A pixel has {views:.1f} clear views on average. {share} of the extent has none, and "
            "is nodata."
        )
        share = percent(1 - tally.seen / tally.inside)
        feedback.info(message.format(views=tally.clear_views / tally.seen, share=share))
        filled = tally.filled / (tally.seen * max(periods, 1))
        if periods:
            message = tr("{share} of the stack had no clear view, and was filled in time.")
            feedback.info(message.format(share=percent(filled)))
        return filled


def _tell_dates(views: Sequence[View], feedback: Feedback) -> None:
    for origin in Counter(view.dating.origin for view in views if view.moment):
        dates = sorted(
            str(view.moment) for view in views if view.moment and view.dating.origin == origin
        )
        message = tr("Dates from {origin} ({count}): {dates}.")
        feedback.info(message.format(origin=origin, count=len(dates), dates=", ".join(dates)))
    if undated := [view.name for view in views if not view.moment]:
        message = tr("Images with no clear date ({count}): {names}.")
        feedback.info(message.format(count=len(undated), names=_some(undated)))
    if len(views) == 1:
        feedback.warn(tr("There is only one date, so nothing can take the place of its clouds."))


def _some(names: Sequence[str]) -> str:
    return ", ".join([*names[:_DATES_LISTED], *["…"] * (len(names) > _DATES_LISTED)])
