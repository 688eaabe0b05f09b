"""From a class map to one with other classes, and with the analyst's corrections."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.legend import is_name, list_names
from ..raster.classmaps.class_maps import ClassMap, open_class_map
from ..raster.classmaps.corrections import read_corrections
from ..raster.classmaps.editing import Changes, MapEdit, write_edited
from .parts.fields import (
    File,
    Rows,
    Vector,
    as_list,
    as_vector,
    gdal_options,
    real,
    rows,
    source,
    text,
    written,
)
from .parts.inputs import RasterInput
from .parts.outputs import staged
from .parts.request import Result

_IDS_LISTED = 20


@dataclass(frozen=True, eq=False)
class EditMapResult(Result):
    changed_pixels: int
    changed_ha: float  # NaN without a CRS


@dataclass
class EditMapRequest(RasterInput):
    """Merges, renames and recodes classes, and then burns in correction polygons."""

    recode: Rows = rows(2)
    corrections: Vector | None = source(as_vector)
    field: str = text()
    only_field: str = text()
    nodata: float | None = real(None)
    output: File | None = written("raster", True)
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> EditMapResult:
        if not (self.recode or self.corrections):
            raise UserError(tr("There is nothing to change: give a recoding, corrections or both."))
        land = open_class_map(self.raster, feedback, nodata=self.nodata)
        with staged(self, feedback, land.image) as outputs:
            edit = self._edit(land, feedback)
            _tell_classes(edit, feedback)
            changes = write_edited(edit, outputs.rasters["output"], self.engine, feedback)
            _tell_changes(changes, feedback)
        return EditMapResult(outputs.files, changes.pixels, changes.hectares)

    def _edit(self, land: ClassMap, feedback: Feedback) -> MapEdit:
        corrections = []
        if self.corrections:
            corrections = read_corrections(
                as_vector(self.corrections), self.field, self.only_field, land.image.grid, feedback
            )
        return MapEdit(land, as_list(self.recode), corrections, feedback)


def _tell_classes(edit: MapEdit, feedback: Feedback) -> None:
    legend = edit.legend
    for old in edit.land.classes:
        if (new := legend.outcomes.get(old)) is None:
            feedback.info(tr("{old} becomes nodata.").format(old=list_names([old], True)))
        elif old != new:
            if new in edit.land.classes or list(legend.outcomes.values()).count(new) > 1:
                message = tr("The pixels of {old} join {new}.")
            elif old.code == new.code:
                message = tr("{old} is renamed {new}.")
            else:
                message = tr("{old} is renumbered {new}.")
            feedback.info(message.format(old=list_names([old], True), new=list_names([new], True)))
    nodata = edit.land.image.sources[0].declared_nodata
    if any(nodata.contains(np.array(entry.code)) for entry in legend.classes):
        message = tr(
            "A class takes the map's nodata value as its code, so nodata is now {code}. To remove "
            "a class, recode it as “nodata”."
        )
        feedback.warn(message.format(code=edit.coding.nodata))
    if legend.added:
        feedback.info(tr("New classes: {classes}.").format(classes=list_names(legend.added, True)))
    coded = {entry: None for label, entry in edit.targets.items() if not is_name(label)}
    message = tr(
        "The corrections give codes, which another map may use for other classes: names are "
        "safer. Here they mean {classes}."
    )
    feedback.warn_if_any(message, classes=list_names([e for e in coded if e.is_made_up], True))
    message = tr("Some corrections are limited to classes that the map lacks: {classes}.")
    feedback.warn_if_any(message, classes=", ".join(edit.unknown_limits))


def _tell_changes(changes: Changes, feedback: Feedback) -> None:
    message = (
        tr("Pixels changed: {pixels:,}.")
        if math.isnan(changes.hectares)
        else tr("Pixels changed: {pixels:,}, or {hectares:,.2f} ha.")
    )
    feedback.info(message.format(pixels=changes.pixels, hectares=changes.hectares))
    if changes.idle:
        ids = [str(each.id) for each in changes.idle]
        message = tr(
            "Corrections that changed nothing: {count} (features {ids}). They lie off the map, on "
            "nodata, on their own class or under later ones, or are limited to a class that is "
            "not there."
        )
        listed = ", ".join(ids[:_IDS_LISTED] + ["…"] * (len(ids) > _IDS_LISTED))
        feedback.warn(message.format(count=len(ids), ids=listed))
