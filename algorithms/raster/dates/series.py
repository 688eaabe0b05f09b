"""Whatever was given as dates, opened as views of one grid with the same bands."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.valuesets import ValueSet
from ..engine.engine import Engine
from ..image.alignment import AlignedReader
from ..image.fill import without_fill
from ..image.image import Image
from ..image.mask import describe_mask
from ..image.source import RasterRequest, Source, describe
from ..products.files import all_metadata
from ..products.opening import open_product
from .common_bands import (
    refuse_unequal_scales,
    with_common_bands,
    without_empty_bands,
    without_unequal_additions,
)
from .common_grid import grid_around, leading_source
from .finding import find_scenes
from .listing import Given
from .masks import with_masks
from .scenes import Scene, View, views_of


@dataclass(frozen=True)
class SeriesRequest:
    inputs: Sequence[Given]
    masks: Sequence[Given]
    mask_values: ValueSet
    nodata: float | None
    detect_fill: bool


@dataclass(frozen=True)
class Series:
    image: Image  # with the grid and every file, but no band in use
    scenes: tuple[Scene, ...]
    mask_values: ValueSet

    @property
    def views(self) -> list[View]:
        return [view for scene in self.scenes for view in scene.views]


def open_series(
    request: SeriesRequest, scratch: Path, engine: Engine, feedback: Feedback
) -> Series:
    """Downloads are opened into `scratch`."""
    found = find_scenes(request.inputs, request.masks, request.nodata, feedback)
    groups = _without_fill(found.scenes, feedback) if request.detect_fill else found.scenes
    names: set[str] = set()
    for number, metadata in enumerate(chain.from_iterable(map(all_metadata, found.products))):
        path = str(scratch / f"{number}.vrt")
        name = open_product(metadata, path, 0, engine, feedback.muted()).name
        if name not in names:  # an archive often lies beside its unpacked folder
            groups.append([describe(RasterRequest(path, name), feedback)])
        names.add(name)
    if not groups:
        raise UserError(tr("There is no image among the inputs."))
    if found.flags and not request.masks:
        message = tr(
            "{name} and files like it are no bands, and were left out. To mask clouds with them, "
            "give them as masks."
        )
        feedback.warn(message.format(name=found.flags[0].request.name))
    sources: list[Source] = []
    scenes = []
    for group in feedback.each(groups):
        _refuse_class_map(group[0])
        scenes.append(
            views_of(group, len(sources), len(groups) == 1 and _has_plain_bands(group[0]))
        )
        sources += group
    views = without_empty_bands(
        with_common_bands(list(chain(*scenes)), feedback), sources, feedback
    )
    views = without_unequal_additions(views, feedback)
    refuse_unequal_scales(views, sources, feedback)
    if request.masks:
        first, masks = len(sources), [each.request for each in found.masks]
        sources += (
            describe_mask(each, request.mask_values, feedback) for each in feedback.each(masks)
        )
        views = with_masks(views, sources, first, feedback)
    grid, bounds = grid_around(list(map(leading_source, groups)))
    for source in {each.grid: each for each in sources if each.grid != grid}.values():
        AlignedReader(source, grid)  # refuses what has no place on it
    remaining = iter(views)
    placed = (
        Scene(tuple(islice(remaining, len(own))), place) for own, place in zip(scenes, bounds)
    )
    return Series(Image(tuple(sources), (), coarser=grid), tuple(placed), request.mask_values)


def _without_fill(groups: Sequence[list[Source]], feedback: Feedback) -> list[list[Source]]:
    marked = [without_fill(group, range(len(group[0].bands)), feedback.muted()) for group in groups]
    message = tr(
        "Images with a collar of undeclared fill, which is left out: {count}. If it is real land, "
        "turn off “Detect undeclared fill” (DETECT_FILL)."
    )
    feedback.warn_if_any(message, count=sum(bool(group[0].collar) for group in marked))
    return marked


def _refuse_class_map(source: Source) -> None:
    if source.is_class_map:
        message = tr("{name} is a class map, whose codes have no median: give the images.")
        raise UserError(message.format(name=source.request.name))


def _has_plain_bands(source: Source) -> bool:
    """Whether nothing says that they are colours. Names may differ by a number, as NDVI_1 does."""
    names = {re.sub(r"\d", "", band.identity.name).lower() for band in source.bands}
    has_wavelengths = any(band.identity.wavelength for band in source.bands)
    return len(names) == 1 and not (has_wavelengths or names.pop().endswith("b"))
