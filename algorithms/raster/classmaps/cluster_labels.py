"""Gives clusters their classes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.coding import choose_coding
from ...core.classes.legend import Label, LandClass, build_legend, label_key
from ..engine.engine import Engine
from ..labels.labels import Labels
from ..output.writer import RasterTarget
from .class_maps import ClassMap


def classes_by_majority(
    clusters: ClassMap, labels: Labels, engine: Engine, feedback: Feedback
) -> dict[int, LandClass]:
    """The class that has the most labelled pixels in each cluster, by the cluster's code."""
    counts, _, _ = clusters.under_labels(labels, engine, feedback)
    found = {}
    for cluster, row in zip(clusters.classes, counts):
        if row.any():
            found[cluster.code] = labels.classes[row.argmax()]
            feedback.info(
                tr("{cluster} is {name}: {share:.0%} of its {count} labelled pixels.").format(
                    cluster=cluster.name,
                    name=found[cluster.code].name,
                    share=row.max() / row.sum(),
                    count=row.sum(),
                )
            )
    lost = [entry.name for entry in labels.classes if entry not in found.values()]
    message = tr("No cluster is mostly {classes}: more clusters may tell them apart.")
    feedback.warn_if_any(message, classes=", ".join(lost if found else ()))
    return found


def typed_classes(table: Mapping[int, Label]) -> dict[int, LandClass]:
    legend = build_legend(table.values(), {}, tr("The table"))
    return {
        code: legend[key] for code, label in table.items() if (key := label_key(label)) is not None
    }


def write_labelled_clusters(
    clusters: ClassMap,
    classes: Mapping[int, LandClass],
    fixed_legend: Sequence[LandClass],
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    """Clusters that `classes` leaves out become "Unclassified"."""
    if not classes:
        raise UserError(
            tr("No cluster got a class: check that the labels or the table belong to this map.")
        )
    left = [entry.name for entry in clusters.classes if entry.code not in classes]
    message = tr("These got no class, and are Unclassified: {clusters}.")
    feedback.warn_if_any(message, clusters=", ".join(left))
    legend = sorted(set(fixed_legend or classes.values()), key=lambda entry: entry.code)
    coding = choose_coding(legend, bool(left))
    indices = [
        legend.index(classes[c.code]) if c.code in classes else len(legend)
        for c in clusters.classes
    ]
    lookup = np.array(indices, np.uint16)
    clusters.write_recoded(lambda own, _: lookup[own], coding, target, engine, feedback)
