"""The bad news in an error matrix, which an overall accuracy hides."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.formatting import percent
from ...common.i18n import tr
from ..classes.legend import list_names
from .estimates import Estimates
from .matrix import ErrorMatrix
from .rounding import rounded_share


def baseline(matrix: ErrorMatrix, estimates: Estimates | None = None) -> str:
    """What a map of only the commonest class would score, by the same measure as this one."""
    shares, overall, low = matrix.reference / matrix.total, matrix.overall, matrix.overall
    if estimates:
        shares = estimates.shares.sum(axis=0)
        overall, low = estimates.overall.value, estimates.overall.low
    if np.isnan(overall):
        return tr("Without an estimate, the map cannot be compared with guessing one class.")
    guess = shares.max()
    if overall <= guess + 1e-9:
        message = tr(
            "That is no better than guessing the commonest class, {name}, everywhere, which "
            "scores {share}."
        )
    elif low <= guess:
        message = tr(
            "That is not clearly better than guessing the commonest class, {name}, everywhere, "
            "which scores {share}."
        )
    else:
        message = tr("Guessing the commonest class, {name}, everywhere would score {share}.")
    return message.format(name=matrix.classes[shares.argmax()].name, share=percent(guess, 0))


def weak_classes(matrix: ErrorMatrix, estimates: Estimates | None = None) -> Iterator[str]:
    """Of the reference's classes, the weakest has the lowest user's or producer's accuracy."""
    if matrix.overall == 1:
        return
    scores = np.array([matrix.producers, matrix.users])
    texts = [[percent(score, 0) for score in side] for side in scores]
    if estimates and np.isfinite(estimates.overall.value):
        sides = estimates.producers, estimates.users
        scores = np.array([[each.value for each in side] for side in sides])
        texts = [[str(rounded_share(each)) for each in side] for side in sides]
    lower = np.fmin(*scores)
    weakest, *others = sorted(
        np.flatnonzero(matrix.reference), key=lambda index: (lower[index], -matrix.reference[index])
    )
    if matrix.mapped[weakest]:
        message = tr(
            "The weakest class is {name}: {found} of it is found, and {right} of what is mapped "
            "as it is right."
        )
    else:
        message = tr("The weakest class is {name}: 0% of it is found.")
    name = matrix.classes[weakest].name
    sentences = [message.format(name=name, found=texts[0][weakest], right=texts[1][weakest])]
    if poor := [matrix.classes[index] for index in others if lower[index] < 0.5]:
        message = tr("Also under 50% by one of these measures: {classes}.")
        sentences.append(message.format(classes=list_names(poor)))
    yield " ".join(sentences)


def commonest_error(matrix: ErrorMatrix, estimates: Estimates | None = None) -> Iterator[str]:
    """By area where that is known, since a stratified sample has too many of the rare classes."""
    if not (worst := matrix.worst_confusion()):
        return
    mapped, true, count = worst
    if estimates and (errors := estimates.shares - np.diag(estimates.shares.diagonal())).max() > 0:
        mapped, true = (matrix.classes[i] for i in divmod(int(errors.argmax()), len(errors)))
        yield tr(
            "The largest error is {true} mapped as {mapped}, on about {share} of the mapped area."
        ).format(true=true.name, mapped=mapped.name, share=percent(errors.max(), 0))
    else:
        yield tr("The commonest error is {true} mapped as {mapped} (count: {count:,}).").format(
            true=true.name, mapped=mapped.name, count=count
        )
