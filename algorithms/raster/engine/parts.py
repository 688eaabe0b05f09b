"""Jobs of several blocks, for workers that share nothing, or that write their own tiles."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from ...common.waiting import stop_if_thread_cancelled
from ..grid.grid import Window
from ..grid.layout import Layout
from ..image.image import Image
from ..image.reader import Block, ImageReader
from ..output.mosaics import Tiles
from ..output.writer import BlockOutput, added
from .tile_cache import block_reader


@dataclass(frozen=True)
class ByPart:
    """In place of a function of blocks that is too costly to prepare for each."""

    prepare: Callable[[Image, Window], Callable[[Block], Any]]


@dataclass(frozen=True)
class PartJob:
    function: Callable[[Block], Any] | ByPart
    image: Image
    windows: Layout
    reach: int

    def results(self, reader: ImageReader, part: Window) -> list[tuple[Window, Any]]:
        return list(self._each(reader, part))

    def into_tiles(
        self, mosaics: Sequence[Tiles | None], reader: ImageReader, part: Window
    ) -> list[tuple[Window, BlockOutput]]:
        """Returns the counts, and the layers of the outputs that are None, which are no mosaics."""
        if all(mosaics) and (earlier := finished(mosaics, part)) is not None:
            return [(part, ([], *earlier))]
        kept, totals = [], list[int]()
        with ExitStack() as files:
            own = self._within(part)
            writers = [
                files.enter_context(each.writing(own, totals)) if each else None for each in mosaics
            ]
            for window, (layers, *counts) in self._each(reader, part):
                for writer, values in zip(writers, layers):
                    if writer:
                        writer.write(window, values)
                totals[:] = added(totals, counts)
                others = [values for writer, values in zip(writers, layers) if not writer]
                kept.append((window, (others, *counts)))
        return [(part, ([], *totals))] if all(mosaics) else kept

    def _within(self, part: Window) -> Layout:
        return Layout(part, self.windows.width, self.windows.height)

    def _each(self, reader: ImageReader, part: Window) -> Iterator[tuple[Window, Any]]:
        function, own = self.function, self._within(part)
        if isinstance(function, ByPart):
            function = function.prepare(reader.image, part)
        read = block_reader(self.image, own, self.reach)
        for window in own:
            stop_if_thread_cancelled()
            yield window, function(read(reader, window))


def finished(mosaics: Sequence[Tiles | None], part: Window) -> list[int] | None:
    """Its counts, if an earlier run has written its tile of each."""
    found = [tiles.counts_of(part) if tiles else None for tiles in mosaics]
    return None if None in found else found[0]
