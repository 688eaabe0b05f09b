"""From the class maps of two dates to what each class became."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.assessment.matching import MATCHING_RULES
from ..core.assessment.summaries import change_summary
from ..core.assessment.tables import areas_table, balance_table, change_table
from ..core.assessment.transitions import choose_grouping, name_transitions
from ..core.tables import Table
from ..raster.assessment.area_counts import Regions, count_areas
from ..raster.assessment.change import as_mapped, pair_maps, with_changed_land, write_change_map
from ..raster.classmaps.class_maps import open_class_map
from .areas import AreasResult, total_hectares
from .parts.fields import (
    Destination,
    File,
    Listed,
    Raster,
    Rows,
    Vector,
    as_raster,
    as_vector,
    choice,
    gdal_options,
    real,
    rows,
    source,
    text,
    written,
)
from .parts.inputs import ZoneInput, read_regions
from .parts.outputs import staged
from .parts.request import Request


@dataclass(frozen=True, eq=False)
class ChangeResult(AreasResult):
    balance: Table
    group_table: Table


@dataclass
class _Dates(Request):
    before: Raster | None = source(as_raster, True)
    after: Raster | None = source(as_raster, True)


@dataclass
class ChangeRequest(ZoneInput, _Dates):
    """Maps and counts what each class became, on the grid of the earlier map."""

    changed: Raster | None = source(as_raster)
    area: Vector | None = source(as_vector)
    focus: Listed = text()
    groups: Rows = rows(3)
    group_by: str = choice(("pair", "after"))
    match_classes: str = choice(MATCHING_RULES)
    nodata: float | None = real(None)
    output: File | None = written("raster", True)
    table: Destination | None = written("table")
    balance: Destination | None = written("table")
    group_table: Destination | None = written("table")
    report: File | None = written("file")
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> ChangeResult:
        if self.focus and self.groups:
            raise UserError(tr("Choose either a class for loss and gain, or your own groups."))
        by_after = self.group_by == "after"
        if by_after and (self.focus or self.groups):
            raise UserError(
                tr(
                    "Grouping by the later class leaves no room for other groups: set it to pair, "
                    "or clear them."
                )
            )
        regions, engine = read_regions(self, as_raster(self.before).file, feedback), self.engine
        before = open_class_map(as_raster(self.before), feedback, regions.area, self.nodata)
        after = open_class_map(as_raster(self.after), feedback, nodata=self.nodata)
        maps = pair_maps(before, after, self.match_classes == "code", feedback)
        if self.changed:
            maps = with_changed_land(maps, as_raster(self.changed), feedback)
        grouping = choose_grouping(maps.union.classes, str(self.focus), list(self.groups), by_after)
        with staged(self, feedback, before.image, after.image) as outputs:
            pairs = count_areas(maps, regions, engine, feedback.part(0, 0.5))
            found = pairs.whole.found
            if regions.zones is not None:  # the change map also covers the land between them
                found = count_areas(maps, Regions(), engine, feedback.muted()).whole.found
            transitions = name_transitions(maps.union.classes, found, grouping)
            write_change_map(
                maps, transitions, outputs.rasters["output"], engine, feedback.part(0.5, 1)
            )
            mapped = as_mapped(pairs, transitions)
            limit = maps.changed.name if maps.changed else ""
            feedback.tell(change_summary(pairs, mapped, transitions, limit))
            if self.report:
                from ..reports.cover import change_report

                outputs.report(
                    change_report((before.name, after.name), pairs, mapped, transitions, limit)
                )
            tables = (
                change_table(pairs, transitions),
                balance_table(pairs, transitions),
                areas_table(mapped, transitions.legend),
            )
            return outputs.tables(ChangeResult(outputs.files, *total_hectares(pairs), *tables))
