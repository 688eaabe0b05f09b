"""What validation found of a model, in plain language for the log and the report."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...common.formatting import percent
from ...common.i18n import tr
from ..classes.legend import list_names
from ..classifiers.auto.experts import WeightedExperts
from ..features.pretrained.recipe import PretrainedContext
from ..models.model import Model
from .findings import Validation
from .weaknesses import baseline, commonest_error, weak_classes

_LISTED = 5
_CLEARLY_BETTER = 0.05
_LEAST_KAPPA = 0.15


def validation_summary(validation: Validation) -> Iterator[str]:
    matrix = validation.matrix
    if not matrix.total:
        yield tr(
            "The accuracy is undefined, because no class has a second ROI to be tested on. "
            "Draw several separate ROIs for each class."
        )
        return
    message = {
        "rois": tr(
            "The model is right for {accuracy} of {count:,} pixels in ROIs that it had not seen "
            "(cross-validation with whole ROIs held out)."
        ),
        "patches": tr(
            "The model is right for {accuracy} of {count:,} pixels in patches that it had not seen "
            "(cross-validation with whole patches of labels held out)."
        ),
        "blocks": tr(
            "The model is right for {accuracy} of {count:,} pixels in places that it had not seen "
            "(cross-validation with spatial blocks held out)."
        ),
        "pixels": tr(
            "Optimistic: the model is right for {accuracy} of {count:,} random pixels, but they "
            "come from the same ROIs as its training pixels. Expect less elsewhere."
        ),
    }[validation.unit]
    headline = message.format(accuracy=percent(matrix.overall, 0), count=matrix.total)
    yield f"{headline} {baseline(matrix)}"
    yield tr(
        "This is not the map's accuracy, which may be much lower: ROIs are not a random sample "
        "of the scene. To publish an accuracy, draw a reference sample from the map."
    )
    yield from weak_classes(matrix)
    if validation.by_position is not None:
        yield from _position_summary(validation, validation.by_position)
    elif validation.too_near:
        yield tr(
            "This may be optimistic: the method sees neighbours up to {reach} px away, and these "
            "classes had to train on pixels that near to the tested ones: {classes}. "
            "Draw their ROIs farther from each other and from those of other classes."
        ).format(reach=validation.reach, classes=list_names(validation.too_near))
    elif validation.reach:
        yield tr(
            "The method sees neighbours up to {reach} px away, so it was trained on no pixel that "
            "near to a tested one."
        ).format(reach=validation.reach)
    yield from commonest_error(matrix)
    if validation.is_sampled:
        yield tr("Large classes were sampled, so they weigh less in these figures than on the map.")


def _position_summary(validation: Validation, accuracy: float) -> Iterator[str]:
    if validation.unit == "pixels":
        return  # each has neighbours that trained, so position is always right
    if validation.matrix.kappa < _LEAST_KAPPA:
        message = tr(
            "That is hardly better than guessing: check the class field, and that the ROIs lie "
            "where they should. A classifier that sees only position is right for {accuracy}."
        )
    elif accuracy < validation.matrix.overall - _CLEARLY_BETTER:
        message = tr(
            "A classifier that sees only position is right for {accuracy}, so the model has "
            "learned what the classes look like, and not just where they lie."
        )
    else:
        message = tr(
            "A classifier that sees only position is right for {accuracy}, so this test cannot "
            "tell learning from memorising: draw ROIs of each class in several parts of the scene."
        )
    yield message.format(accuracy=percent(accuracy, 0))
    if validation.too_near:
        yield tr(
            "This may be optimistic: these classes had to train on pixels within {reach} px of "
            "the tested ones: {classes}."
        ).format(reach=validation.reach, classes=list_names(validation.too_near))


def suspect_notes(validation: Validation) -> Iterator[str]:
    for label, looks_like, feature_id, (x, y) in validation.suspects[:_LISTED]:
        if feature_id is None:
            message = tr(
                "The labels near {x:.7g}, {y:.7g} may be wrong: they say {label}, but it looks "
                "like {other}."
            )
        else:
            message = tr(
                "ROI {id} (near {x:.7g}, {y:.7g}) may be mislabelled: it says {label}, but looks "
                "like {other}."
            )
        yield message.format(id=feature_id, x=x, y=y, label=label.name, other=looks_like.name)
    if (more := len(validation.suspects) - _LISTED) > 0:
        yield tr(
            "Further ROIs that may be mislabelled: {count}. “Audit ROIs” scores every one."
        ).format(count=more)


def reliance_summary(model: Model, validation: Validation | None) -> Iterator[str]:
    """What the model of `auto` goes by."""
    if not isinstance(model.estimator, WeightedExperts):
        return
    spectrum, near, far, pretrained = (percent(s, 0) for s in _reliance(model.estimator))
    if validation and not validation.matrix.total:
        yield tr(
            "Nothing was validated, so the model uses fixed weights, which favour each pixel's "
            "own spectrum."
        )
    else:
        yield tr(
            "The model relies on each pixel's own spectrum for {spectrum}, on near context "
            "(texture and colour within about 6 px) for {near}, and on far context (the "
            "wider surroundings) for {far}."
        ).format(spectrum=spectrum, near=near, far=far)
    if isinstance(model.recipe, PretrainedContext):
        message = tr("It relies on the pretrained model {name} for {share}.")
        yield message.format(name=model.recipe.pretrained, share=pretrained)


def _reliance(classifier: WeightedExperts) -> list[float]:
    """The shares of the spectrum, of near and far context, and of pretrained features."""
    return [float(part.sum()) for part in np.split(classifier.reliance, [1, 3, 5])]


def untested_note(validation: Validation) -> list[str]:
    message = tr(
        "These classes cannot be validated, because each has only a single ROI or place to be "
        "tested on, or none: {classes}. The accuracy leaves them out."
    )
    if not (validation.untested and validation.matrix.total):  # or the summary has said it
        return []
    return [message.format(classes=list_names(validation.untested))]
