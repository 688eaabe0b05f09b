"""Two dates as one image: the earlier one's bands, and then their twins in the later."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.bands import Band, some_titles
from ...core.models.band_matching import match_bands
from ...core.models.model import ModelBands
from ..grid.grid import Window
from ..image.alignment import refuse_if_apart
from ..image.image import Image, ImageRequest, open_image
from ..image.source import RasterRequest
from ..survey import empty_band_indices

_CLEARLY_COARSER = 1.4
_LEAST_STUDIED = 512  # pixels a side


@dataclass(frozen=True, eq=False)
class ImagePair:
    image: Image  # without the bands that either date has only as nodata
    matched: Sequence[Band]  # all of the earlier date's that have a twin

    @property
    def names(self) -> tuple[str, str]:
        before, after = self.image.sources
        return before.request.name, after.request.name

    @property
    def bands(self) -> list[Band]:
        """The earlier date's half of the image's."""
        return self.image.bands[: len(self.image.positions) // 2]

    @property
    def later(self) -> Image:
        """The other half, on the same grid."""
        return replace(self.image, positions=self.image.positions[len(self.bands) :])

    @property
    def studied(self) -> Window:
        """Where the dates' relation is learned: a small area may hold no unchanged land."""
        extent = self.image.extent
        margin = max(_LEAST_STUDIED - min(extent.shape), 0) // 2
        return extent.grown(margin).clipped(self.image.grid.window)

    def nothing_in_common(self) -> UserError:
        message = tr(
            "{before} and {after} have too few valid pixels in common: check the nodata value, "
            "the area and the mask."
        )
        return UserError(message.format(before=self.names[0], after=self.names[1]))


def open_pair(
    earlier: ImageRequest, later: RasterRequest, by_position: bool, feedback: Feedback
) -> ImagePair:
    """The area and the mask of the `earlier` hold for both."""
    request = ImageRequest(later, nodata=earlier.nodata, detect_fill=earlier.detect_fill)
    before, after = open_image(earlier, feedback), open_image(request, feedback)
    for image in (before, after):
        if image.sources[0].is_class_map:
            message = tr("{name} is a class map: choose an image, or use “Compare two dates”.")
            raise UserError(message.format(name=image.name))
    refuse_if_apart(after.sources[0], before.grid)
    fine, coarse = before.pixel_size, after.pixel_size
    if fine and coarse and coarse > _CLEARLY_COARSER * fine:
        # Or every detail that only the earlier image shows would be a change.
        message = tr("The images are compared at the later one's pixel size, {size:.3g} m.")
        feedback.info(message.format(size=coarse))
        before = open_image(replace(earlier, resolution=coarse), feedback.muted())
    ours, theirs = _twins(before, after, by_position)
    before, after = before.with_bands(ours), after.with_bands(theirs)
    pairs = (f"{a.title} = {b.position + 1}" for a, b in zip(before.bands, after.bands))
    message = tr("The earlier image's bands have these numbers in the later: {pairs}.")
    feedback.info(message.format(pairs=", ".join(pairs)))
    empty = {*empty_band_indices(before, feedback), *empty_band_indices(after, feedback)}
    used = [row for row in range(len(ours)) if row not in empty]
    first = len(before.all_bands)
    positions = [ours[row] for row in used] + [first + theirs[row] for row in used]
    image = replace(before, sources=before.sources + after.sources, positions=tuple(positions))
    pair = ImagePair(image, before.bands)
    if not used:
        raise pair.nothing_in_common()
    if empty:
        message = tr("Left out these bands, which are nodata everywhere or marked as bad: {bands}.")
        feedback.info(message.format(bands=some_titles([before.bands[n] for n in sorted(empty)])))
    return pair


def _twins(before: Image, after: Image, by_position: bool) -> tuple[list[int], list[int]]:
    """The bands of the image that has fewer are sought in the other, as a model's are."""
    is_swapped = len(after.bands) < len(before.bands)
    fewer, more = (after, before) if is_swapped else (before, after)
    own = fewer.positions
    wanted = ModelBands(fewer.all_bands, own, own, np.zeros((len(own), 2)))
    try:
        found = match_bands(wanted, more.bands, Feedback(), by_position=by_position)
    except UserError as mismatch:
        raise UserError(
            tr(
                "The {count} bands of {before} ({bands}) do not match the {other_count} of {after} "
                "({other_bands}): give both the same bands. If only their names differ, set "
                "“Match bands” to position."
            ).format(
                before=before.name,
                count=len(before.bands),
                bands=some_titles(before.bands),
                after=after.name,
                other_count=len(after.bands),
                other_bands=some_titles(after.bands),
            )
        ) from mismatch
    twins = sorted(zip(found, own) if is_swapped else zip(own, found))
    return [ours for ours, _ in twins], [theirs for _, theirs in twins]
