"""The reports of `accuracy` and `sample`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..common.formatting import amount, percent
from ..common.i18n import tr
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.estimates import Estimate, Estimates
from ..core.assessment.findings import Assessment
from ..core.assessment.summaries import (
    accuracy_summary,
    gaps_in_sample,
    mapped_area,
    sampling_assumption,
)
from ..core.classes.legend import LandClass
from .figures import areas_figure
from .page import Report, Section, Table, embedded
from .sections import MOST_DRAWN, heat_map, largest, map_section, matrix_sections, unit_of


def accuracy_report(map_name: str, assessment: Assessment) -> Report:
    matrix, estimates = assessment.matrix, assessment.estimates
    summary = [*accuracy_summary(assessment), *(gaps_in_sample(estimates) if estimates else ())]
    if assessment.counts_points:
        counted = tr("Reference points, not adjusted for area.")
    else:
        counted = tr("Reference pixels, not adjusted for area.")
    sections = [
        map_section(assessment.area_counts, matrix.classes),
        *(_adjusted_sections(assessment, estimates) if estimates else ()),
        *matrix_sections(matrix, counted),
    ]
    return Report(tr("Accuracy of {map}").format(map=map_name), summary, sections)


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
        Section(tr("Strata"), mapped_area(area_counts), table=Table(headings, rows)),
    ]
    return Report(tr("Reference sample of {map}").format(map=map_name), summary, sections)


def _adjusted_sections(assessment: Assessment, estimates: Estimates) -> Iterator[Section]:
    classes, area_counts = assessment.matrix.classes, assessment.area_counts
    counted = [area_counts.whole.sizes[index] for index in range(len(classes))]
    drawn = largest([area.high for area in estimates.areas], MOST_DRAWN)
    figure = areas_figure(
        [classes[i] for i in drawn],
        [counted[i] for i in drawn],
        unit_of(area_counts),
        [estimates.areas[i] for i in drawn],
    )
    note = tr(
        "The robust bounds allow for errors that the sample happened to miss. The standard "
        "interval, which is the one usually published, is too narrow for a rare class."
    )
    robust, standard = tr("Robust 95% bounds"), tr("Standard 95%")
    rows: list[Sequence[object]] = [
        (entry, *_cells(area, amount), amount(size))
        for entry, area, size in zip(classes, estimates.areas, counted)
    ]
    headings = [tr("Class"), unit_of(area_counts), robust, standard, tr("Counted on the map")]
    yield Section(tr("Areas, adjusted"), note, embedded(figure), table=Table(headings, rows))

    rows = [(tr("Overall"), "", *_cells(estimates.overall, percent))]
    for title, figures in (
        (tr("User's"), estimates.users),
        (tr("Producer's"), estimates.producers),
    ):
        rows += [(title, entry, *_cells(each, percent)) for entry, each in zip(classes, figures)]
    yield Section(
        tr("Accuracy, adjusted"),
        sampling_assumption(assessment.design),
        table=Table([tr("Accuracy"), tr("Class"), tr("Estimate"), robust, standard], rows, 2),
    )
    if np.isfinite(estimates.shares).all():
        note = tr("Shares of the area. Rows are map classes, and columns reference classes.")
        title = tr("Error matrix, adjusted")
        yield heat_map(title, note, classes, estimates.shares, "{:.2%}".format)
    rows = [
        (s.name, amount(s.size), f"{s.labelled:,}", f"{s.unlabelled:,}") for s in estimates.strata
    ]
    headings = [tr("Stratum"), unit_of(area_counts), tr("Labelled points"), tr("Unlabelled points")]
    yield Section(tr("The sample"), table=Table(headings, rows))


def _cells(estimate: Estimate, written: Callable[[float], str]) -> tuple[str, str, str]:
    value, half, low, high = map(written, estimate)
    bounds = low if np.isnan(estimate.low) else tr("{low} to {high}").format(low=low, high=high)
    return value, bounds, half if np.isnan(estimate.half_width) else f"± {half}"
