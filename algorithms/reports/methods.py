"""What was done, in sentences that can be pasted into a paper or a client's report."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from ..common.i18n import tr
from ..core.assessment.area_counts import AreaCounts
from ..core.assessment.findings import Assessment, Fitted, Validation
from ..core.assessment.rounding import rounded_share
from ..core.compression.trial import Trial
from ..core.featurespace.space import FeatureSpace


def accuracy_methods(map_name: str, reference_name: str, assessment: Assessment) -> Iterator[str]:
    estimates, missing = assessment.estimates, assessment.unlabelled
    if not assessment.points:
        message = tr("The map {map} was compared with {count:,} labelled pixels of {reference}.")
    else:
        message = {
            "none": tr("The map {map} was compared with {count:,} points of {reference}."),
            "sample": tr(
                "The map {map} was assessed with a stratified random sample of {count:,} points "
                "({reference}) in {strata} strata, the classes of the map as it was when sampled."
            ),
            "stratified": tr(
                "The map {map} was assessed with {count:,} points ({reference}), taken to be a "
                "random sample stratified by its {strata} classes."
            ),
            "random": tr(
                "The map {map} was assessed with {count:,} points ({reference}), taken to be a "
                "simple random sample and post-stratified by map class into {strata} strata."
            ),
        }[assessment.design]
    count = assessment.labelled + missing or assessment.matrix.total
    strata = len(assessment.strata)
    yield message.format(map=map_name, reference=reference_name, count=count, strata=strata)
    if missing:
        yield tr("Points with no reference class were left out ({count:,}).").format(count=missing)
    if not estimates:
        yield tr(
            "Accuracies were counted from the error matrix. The reference was not treated as a "
            "probability sample, so they do not estimate the accuracy of the whole map."
        )
        return
    yield tr(
        "Accuracies and class areas were estimated with stratified estimators that weight each "
        "stratum by its area (Olofsson et al. 2014; Stehman 2014). The 95% intervals are the 2.5% "
        "and 97.5% quantiles of a Jeffreys posterior in each stratum, widened for errors that "
        "were not observed. The reference labels were assumed to be right."
    )
    yield _pixel_areas(assessment.area_counts)
    if not math.isnan(estimates.overall.value):
        message = tr("The overall accuracy was {value} (95% interval: {low} to {high}).")
        yield message.format(**rounded_share(estimates.overall)._asdict())


def sample_methods(map_name: str, points: np.ndarray) -> list[str]:
    """`points` counts those of each stratum."""
    message = tr(
        "A stratified random sample of {count:,} pixels was drawn from {map}, with its {strata} "
        "classes as strata, and from {least:,} to {most:,} points in each. Within a stratum, a "
        "pixel's chance followed its area."
    )
    counts = {"count": points.sum(), "least": points.min(), "most": points.max()}
    return [message.format(map=map_name, strata=len(points), **counts)]


def areas_methods(map_name: str, area_counts: AreaCounts) -> Iterator[str]:
    yield tr("The pixels of each class in {map} were counted.").format(map=map_name)
    yield from _counting(area_counts)


def change_methods(names: tuple[str, str], area_counts: AreaCounts) -> Iterator[str]:
    yield tr(
        "Change was mapped by post-classification comparison of {before} and {after}, pixel by "
        "pixel on the grid of the first. Land that either map leaves unmapped was left out."
    ).format(before=names[0], after=names[1])
    yield from _counting(area_counts)


def model_methods(scene_name: str, fitted: Fitted) -> Iterator[str]:
    model, validation = fitted.model, fitted.validation
    if validation:
        message = tr(
            "A classifier ({method}) was trained on {pixels:,} labelled pixels of {classes} "
            "classes, in {bands} bands of {scene}."
        )
    else:
        message = tr(
            "An unsupervised method ({method}) was fitted to {pixels:,} pixels in {bands} bands of "
            "{scene}, and gave {classes} clusters. They were not compared with reference data."
        )
    yield message.format(
        method=model.estimator.title(),
        pixels=int(fitted.pixel_counts.sum()),
        classes=len(model.classes),
        bands=len(model.bands.used),
        scene=scene_name,
    )
    if reach := model.recipe.reach:
        yield tr("It used each pixel's surroundings, up to {reach} px away.").format(reach=reach)
    if validation:
        yield _validation(validation)


def audit_methods(layer_name: str, count: int) -> list[str]:
    message = tr(
        "The labels of {count:,} ROIs in {layer} were checked against each other. For a sample of "
        "each ROI's pixels, the most similar other ROIs voted for their classes. An ROI was "
        "flagged if more than half of the votes went to other classes."
    )
    return [message.format(count=count, layer=layer_name)]


def compression_methods(scene_name: str, trial: Trial) -> list[str]:
    message = tr(
        "The {bands} bands of {scene} were reduced to {count} components ({method}), fitted to "
        "{trained:,} pixels. The error of restoring the bands was measured on {tested:,} pixels "
        "that were kept out of training."
    )
    bands, tested = trial.held_out.shape
    compressor = {"count": trial.compressor.components, "method": trial.compressor.title()}
    sizes = {"bands": bands, "trained": trial.trained_on, "tested": tested}
    return [message.format(scene=scene_name, **compressor, **sizes)]


def space_methods(scene_name: str, space: FeatureSpace, has_pairs: bool) -> Iterator[str]:
    yield tr(
        "The pixels of {scene} were counted in a grid of {bins} bins along each of three axes "
        "({axes})."
    ).format(scene=scene_name, bins=space.grid.bins, axes=", ".join(space.grid.axes.names))
    if has_pairs:
        yield tr(
            "Each pair of classes was compared by the overlap of their labelled pixels' "
            "distributions, and in all bands by the Jeffries-Matusita distance and the transformed "
            "divergence. These describe the labelled pixels, and are not the accuracy of a map."
        )


def _validation(validation: Validation) -> str:
    if not validation.matrix.total:
        return tr("It was not validated.")
    if validation.unit == "pixels":
        return tr(
            "The method was tested on random pixels of the ROIs that also trained it, which is "
            "optimistic and does not estimate the accuracy of a map."
        )
    held_out = {
        "rois": tr("whole ROIs"),
        "patches": tr("whole patches of labels"),
        "blocks": tr("spatial blocks"),
    }[validation.unit]
    return tr(
        "The method was tested by {folds}-fold cross-validation, holding out {units}. This does "
        "not estimate the accuracy of a map."
    ).format(folds=validation.folds, units=held_out)


def _counting(area_counts: AreaCounts) -> Iterator[str]:
    yield _pixel_areas(area_counts)
    if area_counts.zones:
        yield tr("A pixel counted in every zone that holds its centre.")
    yield tr("The areas were not adjusted for classification errors.")


def _pixel_areas(area_counts: AreaCounts) -> str:
    if area_counts.in_hectares:
        return tr("Each pixel counted with its true area on the ground.")
    return tr("The size of a pixel on the ground was unknown, so areas are in pixels.")
