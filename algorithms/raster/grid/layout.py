"""How a scene is cut into windows: along the file's own tiles or strips, and within a budget."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from .grid import Window

TILE = 256
_MIN_TILE = 16  # GeoTIFF tiles are multiples of this
_BLOCK_BYTES = 32 * 2**20
MOST_BLOCK_BYTES = 4 * _BLOCK_BYTES  # for a block that suits the file, or has a wide halo
_MOST_SHARES = 4  # times that much for one block, with as many times fewer threads
_PART_PIXELS = 2**22
_FAIR_WORK = 1.5  # pixels with their halos, over those without


@dataclass(frozen=True)
class Layout(Sequence[Window]):
    """Windows of one size that cover `extent`, in reading order."""

    extent: Window
    width: int
    height: int

    @property
    def columns(self) -> int:
        return math.ceil(self.extent.width / self.width)

    @property
    def output_tile(self) -> tuple[int, int]:
        """A tile size such that no window ends inside a tile, which would be written twice."""
        return (
            TILE if self.columns == 1 else max(math.gcd(self.width, TILE), _MIN_TILE),
            TILE if len(self) == self.columns else max(math.gcd(self.height, TILE), _MIN_TILE),
        )

    def block_pixels(self, reach: int) -> int:
        """Of the largest window, with its halo."""
        return self[0].grown(reach).size

    def work(self, reach: int) -> float:
        """The pixels of all windows with their halos, over those without."""
        rows = len(self) // self.columns
        height, width = self.extent.shape
        return (1 + 2 * reach * self.columns / width) * (1 + 2 * reach * rows / height)

    def __len__(self) -> int:
        return self.columns * math.ceil(self.extent.height / self.height)

    def __getitem__(self, index: int) -> Window:  # type: ignore[override]
        row, column = divmod(range(len(self))[index], self.columns)
        window = Window(column * self.width, row * self.height, self.width, self.height)
        return window.shifted(self.extent.column, self.extent.row).clipped(self.extent)

    def touching(self, window: Window) -> Iterator[int]:
        """The indices of the windows that share a pixel with `window`."""
        local = window.clipped(self.extent).shifted(-self.extent.column, -self.extent.row)
        if local.size:
            for row in range(local.row // self.height, (local.bottom - 1) // self.height + 1):
                for column in range(
                    local.column // self.width, (local.right - 1) // self.width + 1
                ):
                    yield row * self.columns + column

    def group(self, columns: np.ndarray, rows: np.ndarray) -> list[np.ndarray]:
        """The indices of the pixels in each window that has any."""
        across, down = columns - self.extent.column, rows - self.extent.row
        inside = np.flatnonzero(self.extent.holds(columns, rows))
        windows = (down // self.height * self.columns + across // self.width)[inside]
        order = np.argsort(windows, kind="stable")
        cuts = np.flatnonzero(np.diff(windows[order])) + 1
        return np.split(inside[order], cuts) if len(order) else []

    def scattered(self) -> Iterator[Window]:
        """Every window once, from the middle on, such that any first few are spread all over."""
        count = len(self)
        stride = round(count * 0.618034)
        while math.gcd(stride, count) != 1:
            stride += 1
        middle = count // self.columns // 2 * self.columns + self.columns // 2
        return (self[(middle + step * stride) % count] for step in range(count))


def plan_layout(
    extent: Window, file_block: tuple[int, int], bytes_per_pixel: float, pixels: int
) -> Layout:
    """Windows of about `pixels` pixels, or fewer where the bands would take too much memory."""
    affordable = max(_BLOCK_BYTES / bytes_per_pixel, _MIN_TILE * TILE)
    wanted = min(pixels, affordable)
    if extent.size <= wanted:
        return Layout(extent, extent.width, extent.height)
    block_width, block_height = file_block
    if block_width >= extent.width and extent.width * _MIN_TILE <= 4 * affordable:
        # A strip is decoded whole however little of it is read.
        height = _MIN_TILE
        while 2 * height * extent.width <= wanted:
            height *= 2
        return Layout(extent, extent.width, height)
    width, height = (math.ceil(side / TILE) * TILE for side in (block_width, block_height))
    while width * height > 4 * affordable:
        if width > max(height, TILE):
            width = math.ceil(width / 2 / TILE) * TILE
        else:
            height = math.ceil(height / 2 / _MIN_TILE) * _MIN_TILE
    return Layout(extent, width * max(int(wanted // (width * height)), 1), height)


def plan_for_reach(plain: Layout, reach: int, bytes_per_pixel: float) -> Layout:
    """`plain` if its halos cost little, or else the windows with the least work that fit."""
    extent, affordable = plain.extent, MOST_BLOCK_BYTES / bytes_per_pixel
    if not reach or (plain.work(reach) <= _FAIR_WORK and plain.block_pixels(reach) <= affordable):
        return plain
    fair_side = 2 * reach / (1 - _FAIR_WORK**-0.5)
    # Until a block is four reaches wide, memory does more in it than in another thread. Below two
    # and a half, the work would grow without end, so no budget holds there.
    shares = min(math.ceil((4 * reach) ** 2 / affordable), _MOST_SHARES)
    pixels = min(max(fair_side**2, plain[0].size), shares * affordable)
    pixels = max(pixels, (2.5 * reach) ** 2)
    step = _MIN_TILE  # it becomes the side of the output's tiles
    while step < TILE and 8 * step <= math.sqrt(pixels) - 2 * reach:
        step *= 2

    def widest(height: int) -> Layout:
        width = pixels / (min(height, extent.height) + 2 * reach) - 2 * reach
        if width >= extent.width:
            return Layout(extent, extent.width, height)
        return Layout(extent, max(int(width // step), 1) * step, height)

    tallest = min(pixels / (min(step, extent.width) + 2 * reach) - 2 * reach, extent.height + step)
    heights = range(step, int(max(tallest, step)) + 1, step)
    return min(map(widest, heights), key=lambda layout: layout.work(reach))


def plan_cells(
    whole: Window, file_block: tuple[int, int], bytes_per_pixel: float, pixels: int
) -> Layout:
    """As `plan_layout`, for reading alone: strips then stay whole, however long they are."""
    strip = whole.width * file_block[1]
    if file_block[0] < whole.width or strip * bytes_per_pixel > MOST_BLOCK_BYTES:
        return plan_layout(whole, file_block, bytes_per_pixel, pixels)
    strips = int(min(pixels, _BLOCK_BYTES / bytes_per_pixel) // strip)
    return Layout(whole, whole.width, max(strips, 1) * file_block[1])


def plan_batches(
    windows: Layout, whole: Window, file_block: tuple[int, int], reach: int, most_pixels: float
) -> Layout:
    """Groups of `windows`, for workers that share no tiles, such that few are decoded twice."""
    sides, steps = [windows.width, windows.height], (windows.width, windows.height)
    firsts, lengths = windows.extent[:2], windows.extent[2:]

    def decoded(axis: int, side: int, halo: int) -> int:
        tile, end = file_block[axis], firsts[axis] + lengths[axis]
        starts = np.arange(firsts[axis], end, side)
        stops = np.ceil((np.minimum(starts + side, end) + halo) / tile) * tile
        edges = np.clip([(starts - halo) // tile * tile, stops], 0, whole[2 + axis])
        return int(np.sum(edges[1] - edges[0]))

    def decodings(axis: int) -> float:
        return decoded(axis, sides[axis], reach) / decoded(axis, lengths[axis], 0)

    while decodings(0) * decodings(1) > 2:
        open_axes = [axis for axis in (0, 1) if sides[axis] < lengths[axis]]
        axis = max(open_axes, key=decodings, default=0)
        if not open_axes or (sides[axis] + steps[axis]) * sides[1 - axis] > most_pixels:
            break
        sides[axis] += steps[axis]
    return Layout(windows.extent, *sides)


def plan_parts(batches: Layout, most_parts: int, most_pixels: float) -> Layout:
    """Larger groups of `batches`, about square, each of which a worker makes in one go."""
    extent, width, height = batches.extent, batches.width, batches.height
    wanted = min(max(_PART_PIXELS, extent.size / most_parts), most_pixels)
    down = math.ceil(min(max(round(math.sqrt(wanted) / height), 1), extent.height / height))
    across = min(max(int(wanted / (down * height * width)), 1), batches.columns)
    down = max(int(wanted / (across * width * height)), 1)
    return Layout(extent, across * width, down * height)
