"""Maps a model over a scene."""

from __future__ import annotations

import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, cast

import numpy as np

from ...common.compiling import compiled_twins
from ...common.errors import NoValidPixel
from ...common.feedback import Feedback
from ...common.formatting import percent
from ...common.i18n import tr
from ...core.classes.coding import ClassCoding
from ...core.classes.legend import LandClass
from ...core.classifiers.uncertainty import MEASURE_NAMES, uncertainty
from ...core.features.base import Recipe
from ...core.features.pretrained.recipe import PretrainedContext
from ...core.features.pretrained.weights import Weights, shared_weights
from ...core.models.model import Compression, Model
from ...core.models.training_profile import NOVEL, TrainingProfile
from ...core.precision import rounded_probabilities, rounded_shares
from ..engine.engine import Engine
from ..engine.parts import ByPart
from ..grid.grid import Window
from ..grid.shapes import Shape, covered
from ..image.image import Image, no_valid_pixel
from ..image.reader import Block
from ..output.writer import BlockOutput, OutputRaster, RasterTarget
from ..survey import sample_scene, without_empty_bands
from .features import halo_of, predict_block, prepared
from .pretrained import tiles_of, with_tokens

_NO_PROBABILITY = -1


@dataclass(frozen=True)
class MapTargets:
    classes: RasterTarget
    confidence: RasterTarget | None = None
    probabilities: RasterTarget | None = None
    novelty: RasterTarget | None = None


def as_trained(image: Image, model: Model | Compression) -> Image:
    """The training scene's own image, with the bands that the model kept."""
    return replace(image, positions=model.bands.used)


def write_maps(
    image: Image, model: Model, targets: MapTargets, engine: Engine, feedback: Feedback
) -> None:
    """`image` must have the model's bands."""
    model.estimator.require_packages(fitting=False)
    if targets.novelty and model.training_profile:
        # A pass of its own: it needs every band and no halo, and a recipe may read the opposite.
        _write_novelty(
            image, model.training_profile, targets.novelty, engine, feedback.part(0, 0.3)
        )
        targets, feedback = replace(targets, novelty=None), feedback.part(0.3, 1)
    is_pretrained = isinstance(model.recipe, PretrainedContext)
    is_by_part = is_pretrained and bool(engine.scheduler)
    share = 0.9 if is_pretrained and not is_by_part else 0
    if is_by_part:
        projection, recipe = model.recipe.condensed()
        image = replace(image, projection=projection)
    else:
        image, recipe = prepared(image, model.recipe, None, engine, feedback.part(0, share))
    feedback = feedback.part(share, 1)
    halo, coding = halo_of(recipe), model.coding
    function = _ClassifyBlock(
        replace(model, recipe=recipe),
        coding,
        targets.confidence is not None,
        targets.probabilities is not None,
        engine.compiles_for(image),
        image.area if halo else (),
    )
    valid, unclassified, saturated = engine.write_blocks(
        image,
        ByPart(partial(_with_own_tokens, function, model.recipe)) if is_by_part else function,
        _rasters(targets, coding, bool(model.estimator.reject)),
        feedback,
        reach=halo,
        extra_bytes=function.bytes_per_pixel,
        portable=True,
    )
    if not valid:
        raise no_valid_pixel(image)
    feedback.info(tr("Pixels classified: {count}.").format(count=valid - unclassified))
    if unclassified:
        feedback.info(tr("Pixels left unclassified: {count}.").format(count=unclassified))
    if saturated:
        message = tr("Saturated pixels, which are mapped but not learned from: {count}.")
        feedback.info(message.format(count=saturated))


def _write_novelty(
    image: Image, profile: TrainingProfile, target: RasterTarget, engine: Engine, feedback: Feedback
) -> None:
    function, rasters = partial(_novelty_of, profile), [_novelty_raster(target)]
    valid, novel = engine.write_blocks(
        image, function, rasters, feedback, extra_bytes=64, portable=True
    )
    if not valid:
        raise no_valid_pixel(image)
    message = tr("Pixels that no ROI resembles, with a novelty above 0.5: {share}.")
    feedback.info(message.format(share=percent(novel / valid)))


def _novelty_of(profile: TrainingProfile, block: Block) -> BlockOutput:
    novelty = rounded_shares(profile.novelty(block.pixels()))
    layers = block.spread(novelty[None], _NO_PROBABILITY)
    return [layers], len(novelty), int(np.count_nonzero(novelty > NOVEL))


def _novelty_raster(target: RasterTarget) -> OutputRaster:
    return OutputRaster(target, "float32", ["Novelty"], _NO_PROBABILITY)


def is_empty(image: Image, engine: Engine, feedback: Feedback) -> bool:
    try:
        sample_scene(without_empty_bands(image, feedback.muted()), engine, feedback.muted())
    except NoValidPixel:
        return True
    return False


def write_empty_maps(
    image: Image, coding: ClassCoding, targets: MapTargets, engine: Engine, feedback: Feedback
) -> None:
    """Nothing but nodata, with the legend and type that its neighbours' maps have."""
    feedback.warn(tr("{name} has no valid pixel, so its map is empty.").format(name=image.name))
    for raster in _rasters(targets, coding, False):
        engine.write_windows(image, raster, engine.layout(image), ())


def _rasters(targets: MapTargets, coding: ClassCoding, rejects: bool) -> list[OutputRaster]:
    def class_table(counts: list[int]) -> list[LandClass]:
        has_unclassified = rejects or (counts and _BlockMaps([], *counts).unclassified)
        return [*(coding.legend if has_unclassified else coding.classes), *coding.unused]

    classes = OutputRaster.of_classes(targets.classes, coding)
    shares = (
        (targets.confidence, MEASURE_NAMES),
        (targets.probabilities, [entry.name for entry in coding.classes]),
    )
    return [
        replace(classes, palette=[*coding.legend, *coding.unused], class_table=class_table),
        *(OutputRaster(to, "float32", names, _NO_PROBABILITY) for to, names in shares if to),
        *([_novelty_raster(targets.novelty)] if targets.novelty else []),
    ]


class _BlockMaps(NamedTuple):
    outputs: list[np.ndarray]  # (layers, height, width) for each target that was asked for
    valid: int
    unclassified: int
    saturated: int


@dataclass(frozen=True)
class _ClassifyBlock:
    model: Model
    coding: ClassCoding
    confidence: bool
    probabilities: bool
    compiled: bool
    area: tuple[Shape, ...]  # still to be applied

    @property
    def bytes_per_pixel(self) -> int:
        features = self.model.recipe.bytes_per_pixel(len(self.model.bands.used))
        if self.model.recipe.sees_scene:  # the scores, of the half of a block that is not halo
            features += 2 * len(self.model.classes)
        features += 4 * (
            len(self.model.parent_classes)
            + len(self.model.classes) * bool(self.model.parent_classes)
        )
        if not (self.confidence or self.probabilities):
            return features + 4
        return features + 4 * (
            len(self.model.classes) * (1 + self.probabilities) + 6 * self.confidence
        )

    def __call__(self, block: Block) -> _BlockMaps:
        saturated = None if block.saturated is None else block.trim(block.saturated)
        inner, wanted = block.window.grown(-block.halo), block.trim(block.valid)
        if self.area:
            wanted = wanted & covered(self.area, inner)
        with compiled_twins(self.compiled and bool(wanted.any())):
            indices, shares = predict_block(
                block, self.model, wanted, self.confidence or self.probabilities
            )
        block = Block(inner, block.trim(block.values), wanted)
        outputs = [block.spread(self.coding.encode(indices)[None], self.coding.nodata)]
        if shares is not None and self.confidence:
            outputs.append(block.spread(rounded_shares(uncertainty(shares)), _NO_PROBABILITY))
        if shares is not None and self.probabilities:
            outputs.append(block.spread(rounded_probabilities(shares), _NO_PROBABILITY))
        rejected = indices == len(self.model.classes) if self.coding.unclassified else indices[:0]
        blinded = 0 if saturated is None else np.count_nonzero(saturated & block.valid)
        return _BlockMaps(outputs, len(indices), int(np.count_nonzero(rejected)), int(blinded))


def _with_own_tokens(
    function: _ClassifyBlock, recipe: Recipe, image: Image, part: Window
) -> _ClassifyBlock:
    """On a Dask worker, which runs the pretrained model on its part of the image."""
    pretrained = copy.copy(cast(PretrainedContext, recipe))
    pretrained.weights = shared_weights(cast(Weights, pretrained.weights))
    places = tiles_of(replace(image, area=function.area), part)
    _, ready = with_tokens(pretrained, image, places, Engine(1), Feedback()).condensed()
    return replace(function, model=replace(function.model, recipe=ready))
