"""The design that `sample` records in its points, after the points and the map have been edited."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ..classes.legend import Label, is_name, label_key
from .area_counts import AreaCounts
from .estimates import OFF_THE_MAP, UNCLEAR, ProbabilitySample, Stratum
from .summaries import extent

LABEL_FIELD = "label"
CANNOT_TELL = "?"  # as a label, for a point that was looked at in vain
# Shapefiles allow ten letters.
DESIGN_FIELDS = {
    "stratum": int,
    "map_class": str,
    "stratum_ha": float,
    "stratum_px": int,
    "stratum_n": int,
    "total_px": int,
}
CORRECTED_FIELD = "corrected"  # only in a sample of a map that has had corrections
_SAME_LAND = 0.005
_NOT_ENTERED = {
    *DESIGN_FIELDS,
    CORRECTED_FIELD,
    "point",
    "fid",
    "row_id",
    "wkt",
    "tessellate",
    "extrude",
    "visibility",
}


class PointRecord(NamedTuple):
    """The DESIGN_FIELDS, as the layer now gives them."""

    stratum: Label
    name: Label
    hectares: Label
    pixels: Label
    drawn: Label
    total_pixels: Label


class _Drawn(NamedTuple):
    stratum: Stratum
    points: int
    members: np.ndarray  # the indices of its points that are still there


def holds_labels(fields: Sequence[str], rows: Iterable[Sequence[Label]]) -> bool:
    """Whether a layer is a drawn sample in which anything was entered, in whichever field."""
    names = [name.casefold() for name in fields]
    entered = [index for index, name in enumerate(names) if name not in _NOT_ENTERED]
    return not DESIGN_FIELDS.keys().isdisjoint(names) and any(
        str("" if row[index] is None else row[index]).strip() for row in rows for index in entered
    )


def sampled_legend(records: Iterable[PointRecord]) -> dict[int, str]:
    """The class names of the map from which the points were drawn."""
    keyed = ((label_key(record.stratum), record.name) for record in records)
    return {code: str(name) for code, name in keyed if isinstance(code, int) and is_name(name)}


def sample_as_recorded(
    mapped: np.ndarray,
    reference: np.ndarray,
    records: Sequence[PointRecord],
    area_counts: AreaCounts,
    feedback: Feedback,
) -> ProbabilitySample:
    """`reference` is negative where a point has no label."""
    drawn = _drawn_strata(records, area_counts, feedback)
    # Points that are gone were clipped away with the map, or else are as good as unlabelled.
    is_clipped = area_counts.whole.mapped < (1 - _SAME_LAND) * sum(
        each.stratum.size for each in drawn
    )
    strata, rows = [], []
    for number, (stratum, count, members) in enumerate(drawn):
        on_map = members[mapped[members] != OFF_THE_MAP]
        labelled = on_map[reference[on_map] >= 0]
        outside = (count if is_clipped else len(members)) - len(on_map)
        inside = count - outside
        strata.append(
            stratum._replace(
                labelled=len(labelled),
                unlabelled=inside - len(labelled),
                outside=outside,
                cannot_tell=int(np.sum(reference[on_map] == UNCLEAR)),
            )
        )
        # Points outside need no label, so they are thinned as much as those inside were.
        kept = round(outside * len(labelled) / inside) if inside else outside
        rows += [(number, mapped[point], reference[point]) for point in labelled]
        rows += [(number, OFF_THE_MAP, OFF_THE_MAP)] * kept
    if not any(stratum.labelled for stratum in strata):
        raise _damaged()
    _compare_land(strata, area_counts, feedback)
    return ProbabilitySample(strata, *np.array(rows).T)


def _compare_land(strata: Sequence[Stratum], area_counts: AreaCounts, feedback: Feedback) -> None:
    """The land that the points on the map stand for should be the map's."""
    sizes = np.array([stratum.size for stratum in strata])
    inside, outside = np.array([(s.labelled + s.unlabelled, s.outside) for s in strata]).T
    land, mapped = sizes @ (inside / (inside + outside)), area_counts.whole.mapped
    blurred = (inside + 1) / (inside + outside + 2)
    unsure = (outside > 0) & ((inside > 0) | (land < mapped))
    error = np.sqrt(sizes**2 @ (unsure * blurred * (1 - blurred) / (inside + outside)))
    if abs(land - mapped) <= 4 * error + _SAME_LAND * mapped:
        return
    areas = {"sampled": extent(land, area_counts), "mapped": extent(mapped, area_counts)}
    if land > mapped:
        raise UserError(
            tr(
                "The points stand for {sampled}, but the map has only {mapped}. Samples of the "
                "same land cannot be merged if they come from different maps: use one of them."
            ).format(**areas)
        )
    feedback.warn(
        tr(
            "The sample covers only {sampled} of the map's {mapped}. The adjusted figures describe "
            "that part alone. To compare like with like, give the area from which it was drawn."
        ).format(**areas)
    )


def _drawn_strata(
    records: Sequence[PointRecord], area_counts: AreaCounts, feedback: Feedback
) -> list[_Drawn]:
    """Samples of several tiles may have been merged, so a stratum is more than its code."""
    members = defaultdict(list)
    for index, record in enumerate(records):
        if label_key(record.pixels) is not None:
            members[
                _whole(record.total_pixels), _whole(record.stratum), _whole(record.pixels)
            ].append(index)
    message = tr("Points that were added to the sample are not in the adjusted figures: {count}.")
    feedback.warn_if_any(message, count=len(records) - sum(map(len, members.values())))
    by_sample = defaultdict(list)
    for (total, code, pixels), own in sorted(members.items()):
        record = records[own[0]]
        size = _number(record.hectares) if area_counts.in_hectares else pixels
        if not (size > 0 and 0 < pixels <= total):
            raise _damaged()
        count = max(len(own), *(_whole(records[index].drawn) for index in own))
        stratum = Stratum(str(record.name or code), size, pixels)
        by_sample[total].append(_Drawn(stratum, count, np.array(own)))
    for total, drawn in by_sample.items():
        pixels = sum(each.stratum.pixels for each in drawn)
        if missing := -pixels % total:
            size = sum(each.stratum.size for each in drawn) / pixels * missing
            stratum = Stratum(tr("strata whose points were removed"), size, missing)
            drawn.append(_Drawn(stratum, 2, np.zeros(0, int)))  # the fewest that they can have had
    return [each for drawn in by_sample.values() for each in drawn]


def _whole(value: Label) -> int:
    key = label_key(value)
    if not isinstance(key, int):
        raise _damaged()
    return key


def _number(value: Label) -> float:
    """A comma is a decimal one, unless it could be a separator of thousands."""
    try:
        return float(re.sub(r",(?!\d{3}$)", ".", str(value)))
    except ValueError:
        raise _damaged() from None


def _damaged() -> UserError:
    return UserError(
        tr(
            "The points' fields {fields} are not as they were drawn for this map: restore them, or "
            "remove them and choose the design."
        ).format(fields=", ".join(DESIGN_FIELDS))
    )
