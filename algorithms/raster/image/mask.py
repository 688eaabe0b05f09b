"""A raster that says which pixels to keep."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import some_titles
from ...core.valuesets import ValueSet
from ..grid.grid import Grid
from .alignment import refuse_if_apart
from .source import RasterRequest, Source, describe
from .source_scan import distinct_values

_VALUES_LISTED = 12


@dataclass(frozen=True)
class Mask:
    source: Source
    values: ValueSet  # empty means all but 0

    def keeps(self, values: np.ndarray) -> np.ndarray:
        return self.values.contains(values) if self.values else values != 0


def open_mask(request: RasterRequest, values: ValueSet, grid: Grid, feedback: Feedback) -> Mask:
    source = describe_mask(request, values, feedback)
    if len(source.bands) > 1:
        message = tr(
            "The mask {name} has several bands ({bands}): save the one that you mean as a raster "
            "of its own, with Raster > Conversion > Translate."
        )
        bands = some_titles([band.identity for band in source.bands])
        raise UserError(message.format(name=request.name, bands=bands))
    if not values:
        _refuse_unless_binary(source, feedback)
    refuse_if_apart(source, grid)
    return Mask(source, values)


def describe_mask(request: RasterRequest, values: ValueSet, feedback: Feedback) -> Source:
    """A value that the user lists is kept even if the file calls it nodata, as 0 often is."""
    source = describe(request, feedback)
    if values and any(values.contains(np.array(low)) for low, _ in source.declared_nodata.ranges):
        numbers = frozenset(band.number for band in source.bands)
        return describe(replace(request, disabled_nodata=numbers), feedback)
    return source


def _refuse_unless_binary(source: Source, feedback: Feedback) -> None:
    found = distinct_values(source, _VALUES_LISTED, feedback)
    if len(set(found) - {0}) > 1:
        listed = [f"{value:g}" for value in found[:_VALUES_LISTED]]
        raise UserError(
            tr(
                "The mask {name} is not binary (it holds {values}): "
                "list the values to keep under “Mask values to keep”."
            ).format(
                name=source.request.name,
                values=", ".join(listed + ["…"] * (len(found) > _VALUES_LISTED)),
            )
        )
