"""Finds a model's bands in another image, and checks that their values are on the same scale."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ..bands import Band, some_titles, without_indices
from .model import ModelBands
from .period_matching import match_periods

# Wide enough for the near infrared of Landsat 7 and 8, too narrow for their blue and coastal bands.
_WAVELENGTH_TOLERANCE = 0.05
_SHORT_NAME = re.compile(r"(?:(?:sr|toa|boa)[ _-])?(b\d+a?)(?:_\d+m)?")


def match_bands(
    model: ModelBands,
    offered: Sequence[Band],
    feedback: Feedback,
    picked_by_user: bool = False,
    by_position: bool = False,
) -> list[int]:
    """The index in `offered` of each band that the model needs, but for its spectral indices."""
    model, offered = _of_stored_bands(model), without_indices(offered)
    if not (needed := model.needed):
        return []
    if not by_position and (rows := match_periods(model.source, needed, offered, feedback)):
        return rows
    if len(offered) < len(needed):
        raise _count_mismatch(model, offered)
    found: dict[int, int] = {}
    rules = []
    if not by_position:
        found = _by_wavelength(model, offered)
        rules += [tr("wavelength")] if found else []
        named = _by_name(model, offered, found) if len(found) < len(needed) else {}
        rules += [tr("name")] if named else []
        found.update(named)
    if len(found) < len(needed):
        placed = _by_position(model, offered, picked_by_user)
        if not by_position:
            _refuse_contradictions(needed, offered, placed, found)
        found = placed
        rules = [tr("position")]
    indices = [found[band.position] for band in needed]
    pairs = (
        tr("{needed} = band {number} ({offered})").format(
            needed=band.title, number=offered[index].position + 1, offered=offered[index].title
        )
        for band, index in zip(needed, indices)
    )
    feedback.info(
        tr("The model's bands were matched by {rule}: {pairs}.").format(
            rule=", ".join(rules), pairs=", ".join(pairs)
        )
    )
    return indices


def match_indices(model: ModelBands, offered: Sequence[Band]) -> list[int]:
    """The rest of `match_bands`, in an image that has its own indices."""
    rows = {band.formula: row for row, band in enumerate(offered)}
    needed = [band for band in model.needed if band.formula]
    if missing := [band for band in needed if band.formula not in rows]:
        raise _not_found(missing, model, offered)
    return [rows[band.formula] for band in needed]


def _of_stored_bands(model: ModelBands) -> ModelBands:
    source = tuple(without_indices(model.source))
    chosen, used = (tuple(p for p in own if p < len(source)) for own in (model.chosen, model.used))
    return replace(model, source=source, chosen=chosen, used=used, ranges=model.ranges[: len(used)])


def _by_wavelength(model: ModelBands, offered: Sequence[Band]) -> dict[int, int]:
    """Model position to offered index. Repeated wavelengths, as of two dates, settle nothing."""
    theirs = np.array([band.wavelength or np.inf for band in offered])
    ours = np.array([band.wavelength or np.inf for band in model.source])
    if np.isinf(theirs).all():
        return {}
    found, missing = {}, []
    for band in model.needed:
        if not band.wavelength:
            continue
        gaps = np.abs(theirs - band.wavelength)
        index = int(gaps.argmin())
        # In a hyperspectral cube, a neighbour must not stand in for a band that is missing.
        is_near = gaps[index] <= _WAVELENGTH_TOLERANCE * band.wavelength
        is_mutual = gaps[index] <= np.abs(ours - theirs[index]).min()
        if not (is_near and is_mutual):
            missing.append(band)
        elif (theirs == theirs[index]).sum() == 1 == (ours == band.wavelength).sum():
            found[band.position] = index
    if len(missing) > np.isinf(theirs).sum() or len(set(found.values())) < len(found):
        raise _not_found(missing or model.needed, model, offered)
    return found


def _by_name(model: ModelBands, offered: Sequence[Band], taken: dict[int, int]) -> dict[int, int]:
    wanted = [band for band in model.needed if band.position not in taken]
    free = {index: band for index, band in enumerate(offered) if index not in taken.values()}

    name_key = _name_key([model.source, list(free.values())])

    def look_up(name_of: Callable[[Band], str]) -> dict[int, int]:
        ours = [name_key(name_of(band)) for band in model.source]
        theirs = [name_key(name_of(band)) for band in free.values()]
        return {
            band.position: list(free)[theirs.index(name)]
            for band in wanted
            if (name := ours[band.position]) and ours.count(name) == 1 == theirs.count(name)
        }

    found = look_up(lambda band: band.name or band.file_name)
    ours = {name_key(band.name) for band in model.source if band.position not in taken} - {""}
    theirs = {name_key(band.name) for band in free.values()} - {""}
    # Sensors reuse names: B4 is near infrared on Landsat 7, and red on Landsat 8.
    if ours & theirs and ours - theirs and theirs - ours:
        raise UserError(
            tr(
                "The image's band names ({theirs}) match the model's ({ours}) only in part, and "
                "no wavelengths settle it: choose the bands in the model's order and set "
                "“Match bands” to position."
            ).format(theirs=some_titles(offered), ours=some_titles(model.needed))
        )
    absent = [band for band in wanted if band.name and name_key(band.name) not in theirs]
    if absent and ours & theirs:
        raise _not_found(absent, model, offered)
    return found


def _name_key(images: Sequence[Sequence[Band]]) -> Callable[[str], str]:
    """B02 is B2. So are SR_B2 and B02_10m, unless only the rest tells an image's bands apart."""

    def whole(name: str) -> str:
        return re.sub(r"(?<![\d.])0+(?=\d)", "", name.casefold())

    def short(name: str) -> str:
        return found[1] if (found := _SHORT_NAME.fullmatch(whole(name))) else whole(name)

    names = [{whole(band.name) for band in bands} for bands in images]
    return short if all(len(set(map(short, each))) == len(each) for each in names) else whole


def _by_position(model: ModelBands, offered: Sequence[Band], picked: bool) -> dict[int, int]:
    """The image may hold all of the training image's bands, the chosen ones, or the used ones."""
    layouts = [tuple(range(len(model.source))), model.chosen, model.used]
    for layout in reversed(layouts) if picked else layouts:
        if len(layout) == len(offered):
            return {position: layout.index(position) for position in model.used}
    raise _count_mismatch(model, offered)


def _refuse_contradictions(
    needed: Sequence[Band], offered: Sequence[Band], placed: dict[int, int], known: dict[int, int]
) -> None:
    for band in needed:
        other = offered[placed[band.position]]
        differs = (
            band.wavelength
            and other.wavelength
            and abs(band.wavelength - other.wavelength) > _WAVELENGTH_TOLERANCE * band.wavelength
        )
        if differs or known.get(band.position, placed[band.position]) != placed[band.position]:
            raise UserError(
                tr(
                    "The image's bands are in another order than the model's, and not all can be "
                    "told apart: choose them in this order: {bands}."
                ).format(bands=some_titles(needed))
            )


def _count_mismatch(model: ModelBands, offered: Sequence[Band]) -> UserError:
    return UserError(
        tr(
            "The model needs {needed} bands but the image has {offered}: "
            "choose or stack the same bands as in training ({bands})."
        ).format(needed=len(model.used), bands=some_titles(model.needed), offered=len(offered))
    )


def _not_found(missing: Sequence[Band], model: ModelBands, offered: Sequence[Band]) -> UserError:
    return UserError(
        tr(
            "The model needs {needed} bands, and the image's {offered} do not include {bands}: "
            "choose or stack the same bands as in training."
        ).format(needed=len(model.used), offered=len(offered), bands=some_titles(missing))
    )


def is_by_position(model: ModelBands, matched: Sequence[Band]) -> bool:
    """Whether nothing but their order says that the `matched` bands are the model's."""
    return not any(
        (ours.wavelength and theirs.wavelength) or (ours.name and theirs.name)
        for ours, theirs in zip(without_indices(model.needed), matched)
    )


def refuse_another_scale(
    model: ModelBands, pixels: np.ndarray, can_override: bool = True, is_familiar: bool = False
) -> None:
    """Tell digital numbers from reflectance, given a sample (used bands, n) of the scene.

    A tile of nothing but water or snow is far from typical in some bands, so it takes most
    bands, or a huge factor, to refuse. `is_familiar` says that the training scene has such pixels.
    """
    model = _of_stored_bands(model)  # an index is the same on any scale
    if not model.used:
        return
    low, high = np.quantile(pixels[: len(model.used)], [0.01, 0.99], axis=1)
    trained_low, trained_high = model.ranges.T
    ratios = np.maximum(abs(low), abs(high)) / np.maximum(abs(model.ranges).max(axis=1), 1e-300)
    ratios[~model.ranges.any(axis=1)] = 1  # a band of zeros has no scale
    outside = (high < trained_low) | (low > trained_high)
    is_off = outside.all() or max(np.mean(ratios > 8), np.mean(ratios < 1 / 8)) >= 0.75
    is_tiny = np.mean(ratios < 1 / 200) >= 0.5
    is_reflectance = is_tiny and high.max() <= 2 < trained_high.max()  # and so like black water
    if is_reflectance or (not is_familiar and (is_off or is_tiny or np.any(ratios > 200))):
        worst = int(np.abs(np.log(np.maximum(ratios, 1e-300))).argmax())
        override = tr(
            "If that is intended, turn off “Check the scale of the values” (CHECK_SCALE)."
        )
        raise UserError(
            tr(
                "The image is on another scale than the model ({band} runs from {low:.4g} to "
                "{high:.4g}, but from {trained_low:.4g} to {trained_high:.4g} in training): "
                "convert it to the same units."
            ).format(
                band=model.needed[worst].title,
                low=low[worst],
                high=high[worst],
                trained_low=trained_low[worst],
                trained_high=trained_high[worst],
            )
            + f" {override}" * can_override
        )
