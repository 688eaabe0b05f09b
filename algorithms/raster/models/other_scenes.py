"""What a model remembers of its training scenes, and fitting another scene to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from ...common.blas import single_threaded_blas
from ...common.errors import NoValidPixel, UserError
from ...common.feedback import Feedback
from ...common.formatting import percent
from ...common.i18n import tr
from ...core.bands import Band, Term, some_titles, without_indices
from ...core.dates.periods import periods_of
from ...core.indices.formulas import FORMULAS, index_band
from ...core.models.band_matching import is_by_position, match_bands, refuse_another_scale
from ...core.models.model import Compression, Model, ModelBands
from ...core.models.scene_profile import MOST_NOVEL, SceneProfile, novel_share
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.fill_probes import lattice_of_patches
from ..image.image import Image
from ..survey import empty_band_indices, read_patches, sample_scene
from ..xml_files import parse_xml

AnyModel = TypeVar("AnyModel", Model, Compression)

_SMALL_SCENE = 2**20
_PIXELS = 2**13  # of all the scenes
_PATCH_SIDE, _PATCH_SPACING = 12, 512
_FEWEST_ACROSS, _MOST_ACROSS = 13, 40
_MOST_TILES = 2000
_NOTABLY_NOVEL = 0.3


@dataclass(frozen=True)
class BandMatching:
    picked_by_user: bool = False
    by_position: bool = False
    check_scale: bool = True
    check_scene: bool = True


def with_profile(
    model: AnyModel,
    scenes: Sequence[Image],
    learned: np.ndarray,
    engine: Engine,
    feedback: Feedback,
) -> AnyModel:
    """For a model that is to be saved. `scenes` have its bands, as do the `learned` pixels."""
    samples, extras = [], [learned[:, :: learned.shape[1] // 2048 + 1]]
    for image in (scene.uncropped() for scene in scenes):
        samples += _fair_sample(image, _PIXELS // len(scenes) + 256, engine, feedback)
        extras += _pixels_of(image, _patches_in_tiles(image), 8, engine, feedback)
    samples = samples or _singly(extras[0])
    patches = np.repeat(np.arange(len(samples)), [part.shape[1] for part in samples])
    with single_threaded_blas():
        pixels, others = (np.hstack(parts).astype(float) for parts in (samples, extras))
        profile = SceneProfile.of(pixels, patches, others, feedback)
    return replace(model, bands=replace(model.bands, profile=profile))


def prepare_for_model(
    image: Image,
    model: Model | Compression,
    matching: BandMatching,
    engine: Engine,
    feedback: Feedback,
) -> Image:
    """Another scene's image, with the model's bands in the model's order."""
    image = with_bands_of(image, model.bands, feedback, matching)
    if empty := empty_band_indices(image, feedback):
        raise UserError(
            tr(
                "The model needs {bands}, which the image has only as nodata or marks as bad: "
                "train a model without those bands."
            ).format(bands=some_titles(image.with_bands(empty).bands))
        )
    if matching.check_scale or (matching.check_scene and model.bands.profile):
        try:
            _check(image, model.bands, matching, engine, feedback)
        except NoValidPixel:
            pass  # unless all are saturated, mapping says so
        except UserError:
            if not (image.area and model.bands.profile):
                raise
            _check(image.uncropped(), model.bands, matching, engine, feedback)
    return image


def with_bands_of(
    image: Image, bands: ModelBands, feedback: Feedback, matching: BandMatching | None = None
) -> Image:
    matching = matching or BandMatching()
    found = match_bands(bands, image.bands, feedback, matching.picked_by_user, matching.by_position)
    image = image.with_bands(found)
    shifted = image.with_additions_of(bands.needed)
    if shifted.sources != image.sources:
        feedback.info(
            tr(
                "The Sentinel-2 offset of {name} is not that of the training image, and was "
                "corrected."
            ).format(name=image.name)
        )
    return shifted.with_indices(tuple(_indices_of(bands, shifted, feedback)), feedback)


def _indices_of(model: ModelBands, image: Image, feedback: Feedback) -> Iterator[Band]:
    """As in training, as far as that tells. `image` has the model's stored bands, in its units."""
    twins, stored = dict(zip(model.used, image.positions)), image.stored_bands
    trained = without_indices(model.source)
    if len(trained) == len(stored) and all(ours == theirs for ours, theirs in twins.items()):
        for ours, theirs in zip(trained, image.all_bands):
            if (ours.name, ours.wavelength) == (theirs.name, theirs.wavelength):
                twins[ours.position] = ours.position

    def moved(term: Term, position: int) -> Term:
        band, then = stored[position][1], trained[term.position].added
        now = band.identity.added
        shift = 0 if now is None or then is None else now + band.offset - then
        return Term(position, term.zero + shift, term.gain)

    finder = image.index_finder(feedback)
    for position, index in enumerate((b for b in model.needed if b.formula), start=len(stored)):
        roles = zip(FORMULAS[index.formula].roles, index.made_of)
        found = finder.positions(index.formula, {r: twins[p] for r, p in roles if p in twins})
        yield index_band(index.formula, position, list(map(moved, index.terms, found)))


@single_threaded_blas()
def _check(
    image: Image, bands: ModelBands, matching: BandMatching, engine: Engine, feedback: Feedback
) -> None:
    if bands.resolution and bands.resolution != image.resolution and image.grid.transform:
        image = image.averaged(bands.resolution)  # finer pixels vary more
    pixels, profile = sample_scene(image, engine, feedback), bands.profile
    pixels = pixels[:, :: pixels.shape[1] // _PIXELS + 1]
    novelty = profile.novelty(pixels) if profile else np.array([np.inf])  # or nothing is known
    share = novel_share(novelty)
    try:
        widened = replace(bands, ranges=profile.ranges) if profile else bands
        refuse_another_scale(widened, pixels, is_familiar=share <= 1 - MOST_NOVEL)
    except UserError:
        if matching.check_scale:
            raise
        return  # the analyst knows that the values differ
    if profile and matching.check_scene:
        # Each year has its own weather, which shows in some period of nearly every pixel.
        is_stack = all(
            len(periods_of([b.name for b in own])) > 1 for own in (bands.source, image.all_bands)
        )
        if not is_stack:
            profile.refuse_if_unlike(pixels, novelty, is_by_position(bands, image.bands))
        if share > _NOTABLY_NOVEL and is_stack:
            message = tr(
                "{share} of the image runs otherwise through the year than the training scenes "
                "did: assess the map, or train on this year too."
            )
            feedback.warn(message.format(share=percent(share)))
        elif share > _NOTABLY_NOVEL:
            message = tr(
                "{share} of the image is unlike the scenes that the model was trained on, and is "
                "likely mapped wrongly: add ROIs there."
            )
            feedback.warn(message.format(share=percent(share)))


def _fair_sample(image: Image, count: int, engine: Engine, feedback: Feedback) -> list[np.ndarray]:
    """About `count` pixels (bands, n): in parts that are each of one place."""
    if image.extent.size > _SMALL_SCENE:
        across = int(
            np.clip(max(image.extent.shape) / _PATCH_SPACING, _FEWEST_ACROSS, _MOST_ACROSS)
        )
        patches = lattice_of_patches(image.extent, across, _PATCH_SIDE)
        parts = _pixels_of(image, patches, count // len(patches) + 1, engine, feedback)
        if 4 * len(parts) >= len(patches):
            return parts
    try:
        pixels = sample_scene(image, engine, feedback, thorough=True)
    except NoValidPixel:
        return []
    return _singly(pixels[:, :: -(-pixels.shape[1] // count)])


def _singly(pixels: np.ndarray) -> list[np.ndarray]:
    return list(pixels.T[..., None])


def _pixels_of(
    image: Image, patches: Sequence[Window], each: int, engine: Engine, feedback: Feedback
) -> list[np.ndarray]:
    rng = np.random.default_rng(0)
    found = read_patches(image, iter(patches), len(patches), engine, feedback)
    return [part[:, rng.permutation(part.shape[1])[:each]] for part in found if part.size]


def _patches_in_tiles(image: Image) -> list[Window]:
    """Some patches of every tile of a mosaic, since any of them may later be mapped alone."""
    source = image.sources[0]
    with source.request.opened() as dataset:
        texts = list((dataset.GetRasterBand(1).GetMetadata("vrt_sources") or {}).values())
    patches = []
    for text in texts[:_MOST_TILES] if len(texts) > 1 else ():
        for place in parse_xml(text).find_all("DstRect"):
            sides = (float(place.attribute(key)) for key in ("xOff", "yOff", "xSize", "ySize"))
            tile = Window(*(int(side * image.grid.width / source.grid.width) for side in sides))
            patches += lattice_of_patches(tile.clipped(image.extent), 2, _PATCH_SIDE)
    return [patch for patch in dict.fromkeys(patches) if patch.size]  # sources may coincide
