"""The reports of `accuracy` and `sample`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ..common.formatting import amount, percent
from ..common.i18n import tr
from ..core.assessment.accuracy_summaries import (
    accuracy_summary,
    gaps_in_sample,
    sampling_assumption,
)
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.estimates import Estimates
from ..core.assessment.findings import Assessment, ReferencePoints
from ..core.assessment.rounding import Rounded, rounded_share, rounded_size
from ..core.assessment.summaries import mapped_area
from ..core.classes.legend import LandClass
from .figures import areas_figure
from .maps import errors_figure
from .methods import accuracy_methods, sample_methods
from .page import Report, Section, Table, embedded
from .sections import (
    MOST_DRAWN,
    accuracy_meaning,
    heat_map,
    largest,
    map_section,
    matrix_sections,
    unit_of,
    with_note,
)


def accuracy_report(
    map_name: str, reference_name: str, assessment: Assessment, corrected: Sequence[str]
) -> Report:
    matrix, estimates, points = assessment.matrix, assessment.estimates, assessment.points
    if points:
        note = tr("Reference points, not adjusted for area.")
    else:
        note = tr("Reference pixels, not adjusted for area.")
    counted = list(
        matrix_sections(matrix, note, (tr("Accuracy, counted"), tr("Error matrix, counted")))
    )
    sections = [
        map_section(assessment.area_counts, matrix.classes),
        *(_adjusted_sections(assessment, estimates) if estimates else counted),
        *(_point_sections(assessment, points) if points else ()),
    ]
    return Report(
        tr("Accuracy of {map}").format(map=map_name),
        [
            *accuracy_summary(assessment),
            *gaps_in_sample(assessment),
            *sampling_assumption(assessment),
        ],
        [*accuracy_methods(map_name, reference_name, assessment), *corrected],
        sections,
        [_standard_section(assessment, estimates), *counted] if estimates else [],
    )


def sample_report(
    map_name: str,
    summary: Sequence[str],
    area_counts: AreaCounts,
    classes: Sequence[LandClass],
    strata: np.ndarray,
) -> Report:
    whole, points = area_counts.whole, np.bincount(strata, minlength=len(classes))
    rows = [
        (
            classes[i],
            amount(whole.sizes[i]),
            percent(whole.sizes[i] / whole.mapped),
            f"{points[i]:,}",
        )
        for i in whole.found
    ]
    headings = [tr("Stratum"), unit_of(area_counts), tr("Of the mapped area"), tr("Points")]
    sections = [
        map_section(area_counts, classes),
        Section(tr("Strata"), table=Table(headings, rows)),
    ]
    return Report(
        tr("Reference sample of {map}").format(map=map_name),
        [*summary, mapped_area(area_counts)],
        sample_methods(map_name, points[whole.found]),
        sections,
    )


def _adjusted_sections(assessment: Assessment, estimates: Estimates) -> Iterator[Section]:
    classes, area_counts = assessment.matrix.classes, assessment.area_counts
    interval = tr("95% interval")
    rows: list[Sequence[object]] = [
        (entry, *_published(rounded_share(users)), *_published(rounded_share(producers)))
        for entry, users, producers in zip(classes, estimates.users, estimates.producers)
    ]
    headings = [tr("Class"), tr("User's"), interval, tr("Producer's"), interval]
    yield Section(tr("Accuracy, adjusted"), accuracy_meaning(), table=Table(headings, rows))

    counted = [area_counts.whole.sizes[index] for index in range(len(classes))]
    drawn = largest([area.high for area in estimates.areas], MOST_DRAWN)
    figure = areas_figure(
        [classes[i] for i in drawn],
        [counted[i] for i in drawn],
        unit_of(area_counts),
        [estimates.areas[i] for i in drawn],
    )
    rows = [
        (entry, *_published(rounded_size(area)), amount(size))
        for entry, area, size in zip(classes, estimates.areas, counted)
    ]
    note = tr("The area that each class really covers, as estimated from the reference points.")
    headings = [tr("Class"), unit_of(area_counts), interval, tr("Counted on the map")]
    yield Section(
        tr("Areas, adjusted"),
        with_note(note, len(drawn), len(classes)),
        embedded(figure),
        table=Table(headings, rows),
    )
    if np.isfinite(estimates.shares).all():
        note = tr(
            "Percent of the mapped area. Rows are map classes, and columns reference classes. "
            "Errors are red."
        )
        title = tr("Error matrix, adjusted")
        yield heat_map(title, note, classes, estimates.shares, lambda s: percent(s).rstrip("%"))


def _published(estimate: Rounded) -> tuple[str, str]:
    return estimate.value, estimate.interval


def _point_sections(assessment: Assessment, points: ReferencePoints) -> Iterator[Section]:
    classes, area_counts = assessment.matrix.classes, assessment.area_counts
    missed = points.reference[(points.reference >= 0) & (points.reference != points.mapped)]
    note = tr("Each wrong point has the colour of its true class.") if len(missed) else ""
    if assessment.design in ("sample", "stratified"):
        note += " " + tr("Small classes may have more than their share of the points.")
    yield Section(
        tr("Where the map is wrong"),
        note,
        embedded(errors_figure(area_counts, classes, points)),
        [classes[index] for index in np.unique(missed)],
    )
    if not (assessment.estimates or assessment.unlabelled):
        return
    figures = [(s.labelled, s.cannot_tell, s.unlabelled - s.cannot_tell) for s in assessment.strata]
    rows = [
        (stratum.name, amount(stratum.size), *map("{:,}".format, counts))
        for stratum, counts in zip(assessment.strata, figures)
    ]
    rows.append((tr("Total"), "", *map("{:,}".format, np.sum(figures, axis=0))))
    headings = [
        tr("Stratum") if assessment.estimates else tr("Map class"),
        unit_of(area_counts),
        tr("Labelled points"),
        tr("Cannot tell"),
        tr("Not reached or removed"),
    ]
    yield Section(tr("The sample"), table=Table(headings, rows))


def _standard_section(assessment: Assessment, estimates: Estimates) -> Section:
    def standard(estimate: Rounded) -> str:
        value, half = estimate.value, estimate.half_width
        return value if value == tr("undefined") else f"{value} ± {half}"

    figures = zip(assessment.matrix.classes, estimates.users, estimates.producers, estimates.areas)
    rows = [
        (
            entry,
            *map(standard, (rounded_share(users), rounded_share(producers), rounded_size(area))),
        )
        for entry, users, producers, area in figures
    ]
    note = tr(
        "For comparison with other studies: 1.96 standard errors, as in Olofsson et al. (2014). "
        "They are too narrow for a rare class, so publish the robust 95% bounds above, which allow "
        "for errors that the sample happened to miss. Overall accuracy: {overall}."
    ).format(overall=standard(rounded_share(estimates.overall)))
    headings = [tr("Class"), tr("User's"), tr("Producer's"), unit_of(assessment.area_counts)]
    return Section(tr("Standard intervals"), note, table=Table(headings, rows))
