"""One cause for each pair of classes: a fault in the labels if there is one, or else a remedy."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.feedback import Feedback
from .advice import Finding
from .confusion import class_distances, confusion, odds_of_one_class, pair_errors, shares_taken
from .evidence import Evidence
from .kinds import two_kinds
from .mislabelled import mislabelled
from .roi_sample import means_by_label

_LEAST_OVERLAP = 0.1
_LEAST_CONFUSION = 0.05  # as of two classes that overlap by that much
_UNTESTED_ODDS = 4.0  # it is certain, but a plainly wrong label does more harm
_HARMLESS_KINDS_ODDS = -1.1  # the least for a class that is confused with none
_ONE_CLASS_ODDS, _ONE_CLASS_ODDS_OF_FEW = -2.0, 0.2  # with few ROIs, more are the safer advice
_ONE_CLASS_ERRORS = 0.3
_PLAIN_KINDS_ODDS = -0.5  # below them, a class that is mapped well waits for one that is not
_POOR, _GOOD = 0.7, 0.9  # of a class's held-out pixels that are right
_CONTEXT_LEAVES = 2 / 3  # of the spectrum's errors, at most
_LEAST_GAIN = 0.02
_FEW, _ENOUGH = 4, 12  # ROIs of a class. In between, they are too few if they vary
_VARIED = 0.25  # the variance between a class's ROIs, as a share of that inside them
_MORE_ROIS_WIN, _MERGING_WINS = 0.3, 0.1  # of the errors: guesses, which only set the order


def find_causes(
    evidence: Evidence,
    overlaps: np.ndarray,
    indices: tuple[np.ndarray, np.ndarray],
    uses_context: bool,
    feedback: Feedback,
) -> list[Finding]:
    """The likeliest faults first, and then the remedies by what they may win.

    `overlaps` (classes, classes) is NaN for a pair that is not asked about.
    """
    is_asked = ~np.isnan(overlaps)
    scores = evidence.scores if uses_context else evidence.spectral
    confused, taken = confusion(evidence.sample, scores), shares_taken(evidence.sample, scores)
    harm = np.maximum(overlaps / _LEAST_OVERLAP, confused / _LEAST_CONFUSION)
    errors = [pair_errors(evidence.sample, each) for each in (evidence.spectral, evidence.scores)]
    # Of pairs that suffer alike, or not at all, the nearest.
    order = np.lexsort((class_distances(evidence), np.where(is_asked, -harm, 1)))
    partners, pairs = order[:, 0], np.argwhere(np.triu(harm >= 1))
    is_unparted = np.minimum(errors[1], indices[1]) >= _ONE_CLASS_ERRORS
    kinds = two_kinds(evidence, partners, feedback)
    faults = [
        *mislabelled(evidence),
        *(f for f in kinds if harm[f.subject, f.other] >= 1 or f.worth > _HARMLESS_KINDS_ODDS),
        *_untested(evidence, partners),
        *_duplicates(evidence, overlaps, pairs[is_unparted[tuple(pairs.T)]]),
    ]
    poor = list(_poorly_mapped(evidence, taken, is_asked))
    remedies = [*feedback.each(_remedies(evidence, pairs, errors, indices, uses_context)), *poor]
    if poor:
        remedies += [f._replace(worth=0) for f in faults if _can_wait(f, taken)]
        faults = [f for f in faults if not _can_wait(f, taken)]
    first: dict[frozenset[int], Finding] = {}
    for finding in (*sorted(faults, key=_order), *sorted(remedies, key=_order)):
        if is_asked[finding.subject, finding.other]:
            first.setdefault(frozenset((finding.subject, finding.other)), finding)
    return list(first.values())


def _order(finding: Finding) -> float:
    return -finding.worth


def _can_wait(fault: Finding, taken: np.ndarray) -> bool:
    is_weak_split = fault.cause == "two_kinds" and fault.worth < _PLAIN_KINDS_ODDS
    return is_weak_split and taken[fault.subject, fault.subject] >= _GOOD


def _poorly_mapped(
    evidence: Evidence, taken: np.ndarray, is_asked: np.ndarray
) -> Iterator[Finding]:
    """Their errors may be spread over so many classes that no one pair shows them."""
    is_poor = (taken.diagonal() < _POOR) & _lacks_rois(evidence) & (evidence.sample.counts >= 2)
    lost = np.where(is_asked, taken, 0)
    for label in np.flatnonzero(is_poor & lost.any(axis=1)).tolist():
        error = float(1 - taken[label, label]) / 2  # a class is half of a pair
        worth = _MORE_ROIS_WIN * error
        yield Finding("few_rois", label, int(lost[label].argmax()), worth, error=error)


def _untested(evidence: Evidence, partners: np.ndarray) -> Iterator[Finding]:
    for label in np.flatnonzero(evidence.sample.counts < 2).tolist():
        yield Finding("few_rois", label, int(partners[label]), _UNTESTED_ODDS)


def _duplicates(evidence: Evidence, overlaps: np.ndarray, pairs: np.ndarray) -> Iterator[Finding]:
    odds, counts = odds_of_one_class(evidence, overlaps), evidence.sample.counts
    for pair in pairs.tolist():
        subject, other = _lesser_first(pair, counts)
        least = _ONE_CLASS_ODDS if counts[subject] >= _FEW else _ONE_CLASS_ODDS_OF_FEW
        if counts[subject] >= 2 and odds[subject, other] > least:
            yield Finding("inseparable", subject, other, float(odds[subject, other]))


def _remedies(
    evidence: Evidence,
    pairs: np.ndarray,
    errors: list[np.ndarray],
    indices: tuple[np.ndarray, np.ndarray],
    uses_context: bool,
) -> Iterator[Finding]:
    """The `errors` are those of the spectrum, and of all views."""
    counts, lacks_rois = evidence.sample.counts, _lacks_rois(evidence)
    for pair in pairs.tolist():
        at = subject, other = _lesser_first(pair, counts)
        by_spectrum, by_all, by_index = (float(each[at]) for each in (*errors, indices[1]))
        now, best = by_all if uses_context else by_spectrum, min(by_spectrum, by_all)
        if counts[subject] < 2:
            yield Finding("few_rois", *at, _MORE_ROIS_WIN * now)
        elif indices[0][at] and by_index <= now + _LEAST_GAIN:
            yield Finding("index", *at, max(now - by_index, 0), formula=indices[0][at], error=now)
        elif by_all <= min(_CONTEXT_LEAVES * by_spectrum, by_spectrum - _LEAST_GAIN):
            yield Finding("context", *at, now - 1 if uses_context else now - by_all, error=now)
        elif lacks_rois[pair].any():
            at = at if lacks_rois[subject] else (other, subject)
            yield Finding("few_rois", *at, _MORE_ROIS_WIN * best, error=best)
        else:
            yield Finding("inseparable", *at, _MERGING_WINS * best, error=best)


def _lesser_first(pair: list[int], counts: np.ndarray) -> tuple[int, int]:
    """By their numbers of ROIs. Of equals, the later class is the one to merge away."""
    first, second = pair
    return (first, second) if counts[first] < counts[second] else (second, first)


def _lacks_rois(evidence: Evidence) -> np.ndarray:
    """(classes,). Where all of a class's ROIs look the same, more would show nothing new."""
    sample, means = evidence.sample, evidence.means[:, evidence.is_own]
    labels, classes = sample.labels, sample.class_count
    residuals = means - means_by_label(means, labels, classes)[labels]
    between = means_by_label(residuals**2, labels, classes).sum(axis=1)
    inside = means_by_label(evidence.offsets[:, evidence.is_own] ** 2, labels[sample.rois], classes)
    return sample.counts < np.where(between > _VARIED * inside.sum(axis=1), _ENOUGH, _FEW)
