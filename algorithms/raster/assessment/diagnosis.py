"""From a training set to the cause of each pair's confusion, and what to do about it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.feedback import Feedback
from ...core.advice.advice import Advice, Finding, sentence_for
from ...core.advice.causes import find_causes
from ...core.advice.evidence import Evidence
from ...core.advice.indices import best_indices
from ...core.advice.roi_sample import RoiSample
from ...core.classes.legend import LandClass
from ...core.featurespace.overlap import ClassPair
from ...core.indices.formulas import FORMULAS
from ..engine.engine import Engine
from ..labels.sampling import read_scattered
from ..models.training import TrainingSet
from .holdout import places_of


def diagnose(
    training: TrainingSet,
    pairs: Sequence[ClassPair],
    uses_context: bool,
    engine: Engine,
    feedback: Feedback,
) -> list[Advice]:
    """At most one for each pair, and first the one that is most worth acting on.

    `uses_context` says that the method is `auto` already.
    """
    overlaps = _overlaps(pairs, training.samples.classes)
    if np.isnan(overlaps).all():
        return []
    pixels, context = training.samples.pixels, training.context(engine, feedback.part(0, 0.8))
    _, groups, positions = training.holdout(engine, feedback)
    sample, views = (
        RoiSample.of(pixels, groups, positions),
        context.recipe.views(len(pixels.values)),
    )
    unused = _unused_indices(training, sample.chosen, engine, feedback.muted())
    with single_threaded_blas():  # so that the advice does not depend on the number of cores
        evidence = Evidence.of(sample, context.labelled, context.scene, views, feedback)
        indices = best_indices(sample, pixels.values[:, sample.chosen], unused, feedback)
        findings = find_causes(evidence, overlaps, indices, uses_context, feedback)
    return [
        _advice(finding, training, sample.members, positions, uses_context)
        for finding in feedback.each(findings)
    ]


def _overlaps(pairs: Sequence[ClassPair], classes: Sequence[LandClass]) -> np.ndarray:
    """(classes, classes), with NaN for what is not among the `pairs`."""
    labels = {entry: label for label, entry in enumerate(classes)}
    overlaps = np.full((len(classes), len(classes)), np.nan)
    for pair in pairs:
        if pair.first in labels and pair.second in labels:
            overlaps[labels[pair.first], labels[pair.second]] = pair.overlap
    return np.fmax(overlaps, overlaps.T)


def _unused_indices(
    training: TrainingSet, chosen: np.ndarray, engine: Engine, feedback: Feedback
) -> dict[str, np.ndarray]:
    """Each one's values at the `chosen` samples. They are read, since any band may serve."""
    (image, _), *others = training.scenes
    finder = image.index_finder(feedback)
    # NDMI is NDBI with the other sign, and NDSI is MNDWI.
    used = [set(FORMULAS[band.formula].roles) for band in image.bands if band.formula]
    names = [name for name in finder.possible() if set(FORMULAS[name].roles) not in used]
    if others or not names:
        return {}
    image = image.with_indices(finder.indices(names), feedback).with_bands(range(-len(names), 0))
    rows, columns = np.divmod(training.samples.pixels.flat_indices[chosen], image.grid.width)
    values = np.zeros((len(names), len(chosen)))
    for found in read_scattered(image, rows, columns, engine, feedback):
        values[:, found.labels] = found.values
    return dict(zip(names, values))


def _advice(
    finding: Finding,
    training: TrainingSet,
    members: np.ndarray,
    positions: np.ndarray | None,
    uses_context: bool,
) -> Advice:
    """`members` and `positions` (n,) give each sample's ROI, and its feature if it has one."""
    subject, other = (training.samples.classes[n] for n in (finding.subject, finding.other))
    facts: dict[str, object] = {"index": finding.formula.upper(), "error": finding.error}
    rois, roi_id = tuple[int, ...](), None
    if finding.rois:
        is_meant, first = np.isin(members, finding.rois), np.flatnonzero(members == finding.rois[0])
        shown = first[len(first) // 2]
        facts["x"], facts["y"] = places_of(training.scenes, training.samples)[shown]
        if positions is not None and not np.isin(positions[~is_meant], positions[is_meant]).any():
            rois = tuple(np.unique(positions[is_meant]).tolist())
            if ids := getattr(training.scenes[0].labels, "ids", ()):
                facts["id"] = roi_id = ids[positions[shown]]
    sentence = sentence_for(finding, uses_context, roi_id)
    sentence = sentence.format(subject=subject.name, other=other.name, **facts)
    return Advice(finding.cause, subject, other, rois, finding.formula, sentence)
