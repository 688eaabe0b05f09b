"""Which files of one band are the bands of one scene."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...common.formatting import natural_order
from ...core.dates.names import without_date
from ...core.indices.roles import named_role
from ..grid.grid import apply_transform
from ..image.source import Source
from .acquisition import band_datings
from .listing import Listed

BAND_ENDING = re.compile(r"(?:^|[_.-])(?:S[RT]_)?(?:B|band)\d\d?A?(?:_\d+m|_VCID_\d)?$", re.I)


class _File(NamedTuple):
    number: int
    listed: Listed
    source: Source

    @property
    def says_its_band(self) -> bool:
        return bool(
            BAND_ENDING.search(self.listed.stem) or named_role(self.source.bands[0].identity)
        )


def scenes_of(files: Sequence[tuple[Listed, Source]]) -> list[list[Source]]:
    """In the order given. Files of one date and place that differ in their names are bands."""
    alike: defaultdict[Hashable, list[_File]] = defaultdict(list)
    has_several_folders = len({listed.folder for listed, _ in files}) > 1
    for file in (_File(number, *each) for number, each in enumerate(files)):
        alike[_key(file, has_several_folders)].append(file)
    groups = [group for own in alike.values() for group in _by_place(own)]
    # With no second date, they are rather several views of one day.
    if len(groups) == 1 and not all(file.says_its_band for file in groups[0]):
        groups = [[file] for file in groups[0]]
    scenes = sorted(scene for group in groups for scene in _as_bands(group))
    return [sources for _, sources in scenes]


def _key(file: _File, has_several_folders: bool) -> Hashable:
    listed = file.listed
    if len(file.source.bands) > 1:
        return file.number
    if BAND_ENDING.search(listed.stem) and (scene := BAND_ENDING.sub("", listed.stem)):
        return "scene", scene, band_datings(file.source)[0].moment or listed.folder
    if moment := band_datings(file.source)[0].moment:
        return moment
    is_in_its_own = listed.was_in_folder and has_several_folders
    return listed.folder if is_in_its_own or file.says_its_band else file.number


def _by_place(files: Sequence[_File]) -> Iterator[list[_File]]:
    """Bands of other resolutions may end a few pixels apart."""
    groups: list[tuple[np.ndarray, list[_File]]] = []
    for file in files:
        grid = file.source.grid
        ends = np.array([[0, 0], [grid.width, grid.height]])
        ends = apply_transform(grid.transform, ends) if grid.transform else ends
        slack = 0.02 * np.ptp(ends, axis=0).max()
        near = (own for theirs, own in groups if np.abs(theirs - ends).max() <= slack)
        if (group := next(near, None)) is None:
            groups.append((ends, group := []))
        group.append(file)
    return (own for _, own in groups)


def _as_bands(files: Sequence[_File]) -> Iterator[tuple[int, list[Source]]]:
    """Each scene with the number of its first file. A name that comes again is another view."""
    names = [without_date(file.listed.stem) for file in files]
    if len(set(names)) == 1 < len(files):  # a folder for each band
        names = [without_date(Path(file.listed.folder).name) for file in files]
    views: defaultdict[int, list[tuple[_File, str]]] = defaultdict(list)
    for index in sorted(range(len(files)), key=lambda n: natural_order(names[n])):
        views[names[:index].count(names[index])].append((files[index], names[index]))
    for own in views.values():
        sources = [_named(file.source, name) if len(own) > 1 else file.source for file, name in own]
        yield min(file.number for file, _ in own), sources


def _named(source: Source, name: str) -> Source:
    (band,) = source.bands
    return replace(source, bands=(replace(band, identity=replace(band.identity, file_name=name)),))
