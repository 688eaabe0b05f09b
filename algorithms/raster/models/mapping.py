"""Maps a model over a scene."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...common.compiling import compiled_twins
from ...common.errors import NoValidPixel
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.coding import ClassCoding
from ...core.classifiers.uncertainty import MEASURE_NAMES, uncertainty
from ...core.models.model import Compression, Model
from ..engine.engine import Engine
from ..grid.layout import Layout
from ..grid.shapes import Shape, covered
from ..image.image import Image, no_valid_pixel
from ..image.reader import Block
from ..output.writer import RasterTarget, RasterWriter
from ..survey import sample_scene, without_empty_bands
from .features import feature_block

_NO_PROBABILITY = -1


@dataclass(frozen=True)
class MapTargets:
    classes: RasterTarget
    confidence: RasterTarget | None = None
    probabilities: RasterTarget | None = None


def as_trained(image: Image, model: Model | Compression) -> Image:
    """The training scene's own image, with the bands that the model kept."""
    return replace(image, positions=model.bands.used)


def write_maps(
    image: Image, model: Model, targets: MapTargets, engine: Engine, feedback: Feedback
) -> None:
    """`image` must have the model's bands."""
    model.estimator.require_packages(fitting=False)
    halo = model.recipe.reach
    coding = model.coding
    function = _ClassifyBlock(
        model,
        coding,
        targets.confidence is not None,
        targets.probabilities is not None,
        engine.compiles_for(image),
        image.area if halo else (),
    )
    layout = engine.layout(image, function.bytes_per_pixel)
    # Neighbours outside the area count, so that cropping changes no pixel inside it.
    source = image.uncropped() if halo else image
    with ExitStack() as files:
        writers = _open_writers(files, targets, image, layout, coding, engine)
        valid = unclassified = saturated = 0
        for result, window in zip(
            engine.map_model(source, function, layout, feedback, halo), layout
        ):
            for writer, layers in zip(writers, result.outputs):
                writer.write(window, layers)
            valid += result.valid
            unclassified += result.unclassified
            saturated += result.saturated
        if not valid:
            raise no_valid_pixel(image)
        writers[0].set_class_table(
            [
                *(coding.legend if unclassified or model.estimator.reject else coding.classes),
                *coding.unused,
            ]
        )
    feedback.info(tr("Pixels classified: {count}.").format(count=valid - unclassified))
    if unclassified:
        feedback.info(tr("Pixels left unclassified: {count}.").format(count=unclassified))
    if saturated:
        message = tr("Saturated pixels, which are mapped but not learned from: {count}.")
        feedback.info(message.format(count=saturated))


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
    with ExitStack() as files:
        writers = _open_writers(files, targets, image, engine.layout(image), coding, engine)
        writers[0].set_class_table([*coding.classes, *coding.unused])
        for writer in writers:
            writer.fill_with_nodata()


def _open_writers(
    files: ExitStack,
    targets: MapTargets,
    image: Image,
    layout: Layout,
    coding: ClassCoding,
    engine: Engine,
) -> list[RasterWriter]:
    specifications = [
        (targets.classes, coding.dtype, ["Class"], coding.nodata),
        (targets.confidence, "float32", MEASURE_NAMES, _NO_PROBABILITY),
        (targets.probabilities, "float32", [c.name for c in coding.classes], _NO_PROBABILITY),
    ]
    writers = [
        files.enter_context(
            RasterWriter(target, image.grid, layout, dtype, names, nodata, engine.thread_count)
        )
        for target, dtype, names, nodata in specifications
        if target
    ]
    writers[0].set_palette([*coding.legend, *coding.unused])
    return writers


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
        block = feature_block(block, self.model.recipe)
        if self.area:
            block = replace(block, valid=block.valid & covered(self.area, block.window))
        with compiled_twins(self.compiled and block.valid_count > 0):
            indices, shares = self.model.predict(
                block.pixels(), self.confidence or self.probabilities
            )
        outputs = [block.spread(self.coding.encode(indices)[None], self.coding.nodata)]
        if shares is not None and self.confidence:
            outputs.append(block.spread(_rounded(uncertainty(shares)), _NO_PROBABILITY))
        if shares is not None and self.probabilities:
            outputs.append(block.spread(_rounded(shares), _NO_PROBABILITY))
        rejected = indices == len(self.model.classes) if self.coding.unclassified else indices[:0]
        blinded = 0 if saturated is None else np.count_nonzero(saturated & block.valid)
        return _BlockMaps(outputs, len(indices), int(np.count_nonzero(rejected)), int(blinded))


def _rounded(shares: np.ndarray) -> np.ndarray:
    """To a millionth, in place. The digits beyond are noise, which compresses slowly and badly."""
    shares += np.float32(8)  # where float32 has steps of 2**-20
    shares -= np.float32(8)
    return shares
