"""Lets the small patches of a map of any size join their largest neighbours.

Each tile's patches become a graph, which waits on disk. Tiles share only what they know of their
borders, so the result is that of the whole map at once.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np

from ...common.feedback import Feedback
from ...core.assessment.area_counts import UNMAPPED
from ...core.classes.coding import ClassCoding
from ...core.patches.graph import PatchGraph, followed
from ..engine.engine import Engine
from ..grid.grid import Window
from ..image.reader import Block, ImageReader
from ..output.writer import RasterTarget
from .class_maps import ClassMap
from .seams import Rim, share_totals
from .shelf import Shelf

_TILE = 768
_GROWTH = 3  # of the limit. By steps, specks make up patches before those are judged


class Sieve:
    """In a round, every patch under the limit takes the class of its largest neighbour.

    If that one moves too, it follows. One that is larger than all its neighbours waits for them.
    Of equal patches, the first in reading order counts as the larger.
    """

    def __init__(self, land: ClassMap, least: int, shelf: Shelf, engine: Engine) -> None:
        self._land, self._least, self._shelf = land, least, shelf
        self._engine = replace(engine, block_size=engine.block_size or (_TILE, _TILE))
        self._tiles = self._engine.layout(land.image)
        self._sides = np.zeros((len(self._tiles), 4), np.int64)
        self._has_moves = False

    def run(self, feedback: Feedback) -> None:
        sizing = np.add, np.maximum
        self._pass(self._read, sizing, feedback.part(0, 0.4))
        for number in count(1):
            # Each round has fewer patches, so it takes less time.
            steps = feedback.part(1 - 0.6**number, 1 - 0.6 ** (number + 1))
            limit, self._has_moves = min(_GROWTH**number, self._least), False
            self._pass(partial(self._choose, limit), [np.maximum], steps.part(0, 0.3))
            if limit == self._least and not self._has_moves:
                return
            self._pass(self._follow, [np.maximum], steps.part(0.3, 0.5))
            self._pass(self._join, sizing, steps.part(0.5, 1))

    def write(self, coding: ClassCoding, target: RasterTarget, feedback: Feedback) -> None:
        self._land.write_indices(self._indices, coding, target, self._engine, feedback)

    def _pass(
        self, step: Callable[[ImageReader, int], Rim], sums: Sequence[np.ufunc], feedback: Feedback
    ) -> None:
        rims = self._engine.map_jobs(self._land.image, step, range(len(self._tiles)), feedback)
        share_totals(rims, self._tiles.columns, sums, self._shelf, feedback)

    def _read(self, reader: ImageReader, tile: int) -> Rim:
        column, row, width, height = self._tiles[tile]
        classes = self._land.of_block(reader.read(Window(column, row, width + 1, height + 1)))
        runs, lengths, self._sides[tile] = PatchGraph.of_runs(classes)
        self._shelf.put("history", tile, lengths.astype(np.min_scalar_type(lengths.max())))
        return self._store(runs, tile)

    def _store(self, parts: PatchGraph, tile: int) -> Rim:
        """The tiles then learn each patch's whole size, and where it starts."""
        graph, owners = parts.joined(self._least)
        self._shelf.put("graph", tile, *graph)
        self._shelf.put("history", tile, owners, append=True)
        values = graph.sizes[graph.rim], self._precedence(graph.firsts[graph.rim], tile)
        return Rim(graph.rim, self._sides[tile], np.array(values))

    def _choose(self, limit: int, _: ImageReader, tile: int) -> Rim:
        """The tiles then learn the rank of each patch's best neighbour."""
        graph = PatchGraph(*self._shelf.get("graph", tile))
        sizes, precedence = graph.sizes.astype(np.int64), self._precedence(graph.firsts, tile)
        sizes[graph.rim], precedence[graph.rim] = self._shelf.get("totals", tile)[0]
        bits = self._tiles.extent.grown(1).size.bit_length()
        ranks = np.minimum(sizes, 2 ** (63 - bits) - 1) << bits | precedence
        best, choices = graph.best_neighbours(ranks)
        offers = np.where((sizes < limit) & (best > ranks), best, 0)
        if offers.any():
            self._has_moves = True
        self._shelf.put(
            "choices", tile, graph.classes, graph.rim, offers[graph.rim], choices, offers > 0
        )
        return Rim(graph.rim, self._sides[tile], offers[None, graph.rim])

    def _follow(self, _: ImageReader, tile: int) -> Rim:
        """The tiles then learn the class at the end of each chain of choices."""
        classes, rim, offers, choices, moves = self._shelf.get("choices", tile)
        best = self._shelf.get("totals", tile)[0][0]
        moves[rim] = best > 0
        ends, known = followed(classes, choices, moves, rim[offers < best])
        self._shelf.put("choices", tile, ends.astype(np.int32), known)
        return Rim(ends[rim], self._sides[tile], known[None, ends[rim]] - UNMAPPED)

    def _join(self, _: ImageReader, tile: int) -> Rim:
        graph = PatchGraph(*self._shelf.get("graph", tile))
        ends, known = self._shelf.get("choices", tile)
        known[ends[graph.rim]] = self._shelf.get("totals", tile)[0][0] + UNMAPPED
        return self._store(graph._replace(classes=known.take(ends)), tile)

    def _precedence(self, firsts: np.ndarray, tile: int) -> np.ndarray:
        """How many pixels of the map come after these of the tile."""
        window, whole = self._tiles[tile], self._tiles.extent.grown(1)
        rows, columns = np.divmod(firsts, window.width + 1)
        start = window.row * whole.width + window.column
        return whole.size - 1 - start - rows.astype(np.int64) * whole.width - columns

    def _indices(self, block: Block) -> np.ndarray:
        indices = np.empty(block.window.shape, np.int16)
        for tile in self._tiles.touching(block.window):
            window, classes = self._tiles[tile], self._shelf.get("graph", tile)[0].clip(0)
            lengths, *history = self._shelf.get("history", tile)
            for owners in reversed(history):
                classes = classes.take(owners)
            part = window.clipped(block.window)
            pixels = classes.repeat(lengths).reshape(window.height + 1, -1)
            indices[part.within(block.window)] = pixels[part.within(window)]
        return indices
