"""Tells the images among the inputs from their flags and masks."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.limits import MAX_DATES, MAX_FOLDER_FILES
from ...common.redaction import file_name
from ..image.source import Source, describe
from ..products.band_stack import is_ancillary
from .grouping import BAND_ENDING, scenes_of
from .listing import Given, Listed, list_inputs

_CLOUDS = re.compile(
    r"qa_pixel|(mask|(?<![a-z])(b?qa|scl|clm|cld|udm2?|nubes|cloud(s|prob)?))(?![a-z])", re.I
)
_OTHER_FLAGS = re.compile("radsat|aerosol|st_qa|cloud_qa", re.IGNORECASE)


class Found(NamedTuple):
    scenes: list[list[Source]]  # the files of each, in the order of their bands
    products: list[str]
    masks: list[Listed]
    flags: list[Listed]  # which were among the inputs, but are no bands


def find_scenes(
    inputs: Sequence[Given], masks: Sequence[Given], nodata: float | None, feedback: Feedback
) -> Found:
    files, products = list_inputs(inputs, feedback)
    chosen = _masks(masks, {each.path: each for each in files}, feedback)
    taken = {each.path for each in chosen}
    files = [each for each in files if each.path not in taken]
    plain = {each.folder for each in files if not _is_flags(each)}
    banded = {each.folder for each in files if BAND_ENDING.search(each.stem)}

    def is_left_out(each: Listed) -> bool:
        return _is_flags(each) and each.folder in (plain if each.was_in_folder else banded)

    kept = [each for each in files if not is_left_out(each)]
    if len(kept) > MAX_FOLDER_FILES:
        raise _too_many()
    described = [
        (each, describe(each.request, feedback.muted(), nodata)) for each in feedback.each(kept)
    ]
    if len(scenes := scenes_of(described)) + len(products) > MAX_DATES:
        raise _too_many()
    repeated = [path for path, count in Counter(each.path for each in kept).items() if count > 1]
    message = tr("These files were given more than once, and count as often: {names}.")
    feedback.warn_if_any(message, names=", ".join(map(file_name, repeated[:10])))
    return Found(scenes, products, chosen, list(filter(is_left_out, files)))


def _too_many() -> UserError:
    message = tr("There are more than {limit:,} dates: make a composite of each year first.")
    return UserError(message.format(limit=MAX_DATES))


def _is_flags(file: Listed) -> bool:
    return is_ancillary(file.path) or bool(_CLOUDS.search(file.stem))


def _masks(
    masks: Sequence[Given], inputs: Mapping[str, Listed], feedback: Feedback
) -> list[Listed]:
    """Of a folder that holds the images too, only the files that are named like cloud masks."""
    files, products = list_inputs(masks, feedback)
    if products:
        message = tr("{name} is a download, whose own clouds are masked: it is no mask itself.")
        raise UserError(message.format(name=Path(products[0]).name))
    flagged = {each.folder for each in files if _CLOUDS.search(each.stem)}

    def is_mask(file: Listed) -> bool:
        twin = inputs.get(file.path)
        if file.was_in_folder:
            is_among_others = file.folder in flagged or twin is not None
        else:  # Add Directory… lists every file for both
            is_among_others = twin is not None and not twin.was_in_folder
        is_named_so = _CLOUDS.search(file.stem) and not _OTHER_FLAGS.search(file.stem)
        return bool(is_named_so) or not is_among_others

    return list(filter(is_mask, files))
