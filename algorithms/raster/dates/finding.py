"""Which files make one scene, and which are its flags."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Container, Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.formatting import natural_order
from ...common.i18n import tr
from ...common.limits import MAX_DATES
from ...core.dates.names import moment_in
from ...core.indices.roles import named_role
from ..image.source import Source, describe
from ..products.band_stack import is_ancillary
from .listing import Given, Listed, list_inputs

_BAND = re.compile(r"(?:^|[_.-])(?:S[RT]_)?(?:B|band)\d\d?A?(?:_\d+m|_VCID_\d)?$", re.IGNORECASE)
_CLOUDS = re.compile(
    r"qa_pixel|pixel_qa|(?<![a-z])(bqa|scl|f?mask|clouds?)(?![a-z])", re.IGNORECASE
)


class Found(NamedTuple):
    scenes: list[list[Source]]  # the files of each, in the order of their bands
    products: list[str]
    masks: list[Listed]
    flags: list[Listed]  # which were among the inputs, but are no bands


def find_scenes(
    inputs: Sequence[Given], masks: Sequence[Given], nodata: float | None, feedback: Feedback
) -> Found:
    files, products = list_inputs(inputs, feedback)
    chosen = _masks(masks, {each.path for each in files}, feedback)
    taken = {each.path for each in chosen}
    files = [each for each in files if each.path not in taken]
    plain = {each.folder for each in files if not _is_flags(each)}
    banded = {each.folder for each in files if _BAND.search(each.stem)}

    def is_left_out(each: Listed) -> bool:
        return _is_flags(each) and each.folder in (plain if each.was_in_folder else banded)

    scenes: defaultdict[Hashable, list[tuple[list[str], Source]]] = defaultdict(list)
    for number, each in feedback.each(enumerate(files)):
        if not is_left_out(each):
            source = describe(each.request, feedback.muted(), nodata)
            key = _scene_key(each, source, len(plain) > 1) or number
            scenes[key].append((natural_order(each.stem), source))
        if len(scenes) + len(products) > MAX_DATES:
            message = tr(
                "There are more than {limit:,} dates: make a composite of each year first."
            )
            raise UserError(message.format(limit=MAX_DATES))
    ordered = [[source for _, source in sorted(own, key=lambda e: e[0])] for own in scenes.values()]
    return Found(ordered, products, chosen, list(filter(is_left_out, files)))


def _scene_key(file: Listed, source: Source, has_several_folders: bool) -> Hashable:
    """What the band files of one scene share. None for a scene of its own."""
    if len(source.bands) > 1:
        return None
    if _BAND.search(file.stem):
        return file.folder, _BAND.sub("", file.stem)
    moment = moment_in(file.stem)
    is_of_a_date = moment or has_several_folders or moment_in(Path(file.folder).name)
    if is_of_a_date and (file.was_in_folder or named_role(source.bands[0].identity)):
        corner = tuple(f"{value:.6g}" for value in (source.grid.transform or ())[::3])
        return file.folder, moment, corner
    return None


def _is_flags(file: Listed) -> bool:
    return is_ancillary(file.path) or bool(_CLOUDS.search(file.stem))


def _masks(masks: Sequence[Given], inputs: Container[str], feedback: Feedback) -> list[Listed]:
    """Of a folder that holds the images too, only the files that are named like cloud masks."""
    files, products = list_inputs(masks, feedback)
    if products:
        message = tr("{name} is a download, whose own clouds are masked: it is no mask itself.")
        raise UserError(message.format(name=Path(products[0]).name))
    flagged = {each.folder for each in files if _CLOUDS.search(each.stem)}

    def is_mask(file: Listed) -> bool:
        is_beside_one = file.was_in_folder and file.folder in flagged
        return bool(_CLOUDS.search(file.stem)) or not (is_beside_one or file.path in inputs)

    return list(filter(is_mask, files))
