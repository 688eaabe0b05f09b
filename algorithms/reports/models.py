"""The reports of `train`, `classify`, `cluster` and `auditrois`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..common.formatting import percent
from ..common.i18n import tr
from ..core.assessment.audit import Verdict
from ..core.assessment.findings import Fitted, MappedCover, Validation
from ..core.assessment.model_summaries import reliance_summary, untested_note, validation_summary
from ..core.assessment.summaries import audit_summary, mapped_area
from .figures import importance_figure, signatures_figure
from .methods import audit_methods, model_methods
from .page import Report, Section, Table, embedded
from .sections import (
    MOST_DRAWN,
    MOST_ROWS,
    cover_sections,
    largest,
    map_section,
    matrix_sections,
    with_note,
)


def model_report(scene_name: str, fitted: Fitted, cover: MappedCover | None) -> Report:
    model, validation = fitted.model, fitted.validation
    facts = {
        "method": model.estimator.title(),
        "classes": len(model.classes),
        "bands": len(model.bands.used),
        "pixels": int(fitted.pixel_counts.sum()),
        "scene": scene_name,
    }
    if validation:
        title = tr("Classification of {scene}") if cover else tr("Model of {scene}")
        summary = [
            *validation_summary(validation),
            *untested_note(validation),
            *reliance_summary(model, validation),
        ]
    else:
        title = tr("Clusters of {scene}")
        summary = [
            tr(
                "{method} found {classes} clusters in {pixels:,} sampled pixels of {bands} bands."
            ).format(**facts),
            tr("Clusters are groups of similar pixels. “Label clusters” turns them into classes."),
        ]
    if cover:
        summary.append(mapped_area(cover.area_counts, is_assessed=True))
    sections = [
        *([map_section(*cover)] if cover else ()),
        *(_validation_sections(validation, fitted) if validation else ()),
        _signature_section(fitted),
        *(cover_sections(*cover, tr("Areas, counted")) if cover else ()),
    ]
    return Report(title.format(**facts), summary, list(model_methods(scene_name, fitted)), sections)


def audit_report(layer_name: str, verdicts: Sequence[Verdict], ids: Sequence[int]) -> Report:
    rows = [
        (str(ids[v.roi]), v.label, v.looks_like or "", percent(v.suspicion, 0), f"{v.pixels:,}")
        for v in verdicts[:MOST_ROWS]
    ]
    note = tr(
        "Suspicion is the share of votes, from the most similar pixels of other ROIs, that go to "
        "other classes. Either the label is wrong, or the classes are hard to tell apart."
    )
    headings = [tr("Feature"), tr("Class"), tr("Looks like"), tr("Suspicion"), tr("Pixels")]
    section = Section(
        tr("The most suspect first"),
        with_note(note, len(rows), len(verdicts)),
        table=Table(headings, rows, 3),
    )
    title = tr("Audit of {layer}").format(layer=layer_name)
    methods = audit_methods(layer_name, len(verdicts))
    return Report(title, list(audit_summary(verdicts)), methods, [section])


def _validation_sections(validation: Validation, fitted: Fitted) -> Iterator[Section]:
    if validation.matrix.total:
        if validation.unit == "pixels":
            counted = tr("Random pixels of the training ROIs, so optimistic.")
        else:
            counted = tr("Pixels that were held out of training, in {count} rounds.").format(
                count=validation.folds
            )
        titles = tr("Validation by class, not the map's accuracy"), tr("Validation matrix")
        yield from matrix_sections(validation.matrix, counted, titles)
    if validation.importance is not None:
        note = tr(
            "The held-out accuracy that is lost when one band's values are shuffled. Similar bands "
            "stand in for each other, so each may seem to matter little."
        )
        figure = importance_figure(fitted.model.bands.needed, validation.importance)
        yield Section(tr("Band importance"), note, embedded(figure))


def _signature_section(fitted: Fitted) -> Section:
    drawn, model = largest(fitted.pixel_counts, MOST_DRAWN), fitted.model
    classes = [model.classes[index] for index in drawn]
    note = tr("The mean of each class's pixels, with one standard deviation on either side.")
    figure = signatures_figure(classes, model.bands.needed, fitted.signatures[drawn])
    return Section(
        tr("Signatures"), with_note(note, len(drawn), len(model.classes)), embedded(figure), classes
    )
