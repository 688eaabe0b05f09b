"""The report of `detectchange`."""

from __future__ import annotations

from ..common.i18n import tr
from ..core.alteration.findings import LEGEND, Alteration
from ..core.assessment.area_counts import AreaCounts
from .page import Report, Section, Table
from .sections import MOST_ROWS, cover_sections, map_section


def alteration_report(found: Alteration, counts: AreaCounts) -> Report:
    """`counts` are of the written map."""
    before, after = found.names
    methods = tr(
        "Change between {before} and {after} was detected without labels. The images' gains, "
        "offsets, smooth haze and sharpness were fitted to the land that agrees best. A pixel is "
        "changed where the Mahalanobis distance of what remains, smoothed over 3 by 3 pixels, is "
        "beyond that land's own spread."
    )
    return Report(
        tr("Change from {before} to {after}").format(before=before, after=after),
        list(found.summary()),
        [methods.format(before=before, after=after), found.registration.summary()],
        [
            map_section(counts, LEGEND),
            *cover_sections(counts, LEGEND, tr("Areas, counted")),
            _light_section(found),
        ],
    )


def _light_section(found: Alteration) -> Section:
    lines = found.radiometry
    rows = [
        (band.title, f"{gain:.4g}", f"{offset:.4g}", f"{correlation:.3f}")
        for band, gain, offset, correlation in zip(
            found.bands, lines.gains, lines.offsets, lines.correlations
        )
    ]
    note = tr(
        "A later value times the gain, plus the offset, is in the earlier image's units. The "
        "correlation is of unchanged land: the lower it is, the larger a change must be to show."
    )
    headings = [tr("Band"), tr("Gain"), tr("Offset"), tr("Correlation")]
    shown = rows[:: -(-len(rows) // MOST_ROWS)]
    return Section(tr("Difference in light"), note, table=Table(headings, shown))
