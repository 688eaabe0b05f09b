"""All the views of one window, in memory or, if they are many, in a scratch file."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

import numpy as np

from ..gdal_calls import writing

MOST_HELD_BYTES = 2**26
_PART_BYTES = 2**23


class ViewsStack(ExitStack):
    """Files are read view by view, and composites need all views of a few pixels."""

    def __init__(self, views: int, bands: int, pixels: int, dtype: np.dtype) -> None:
        super().__init__()
        size = views * (bands * dtype.itemsize + 1)
        self._pixels, self._file = pixels, None
        self._part = pixels if size * pixels <= MOST_HELD_BYTES else max(_PART_BYTES // size, 64)
        # One record for each view of a part.
        self._record = np.dtype(
            [("values", dtype, (bands, self._part)), ("clear", bool, self._part)], align=True
        )
        self._held = np.empty(views, self._record)
        if self._part < pixels:
            with writing(tempfile.gettempdir()):
                self._file = self.enter_context(tempfile.TemporaryFile())  # noqa: SIM115

    def put(self, view: int, layers: Sequence[np.ndarray], clear: np.ndarray) -> None:
        record = self._held[view : view + 1]
        values, planes = record["values"][0], [layer.ravel() for layer in layers]
        with writing(tempfile.gettempdir()):
            for number, part in enumerate(self._slices()):
                count = part.stop - part.start
                for row, plane in zip(values, planes):
                    row[:count] = plane[part]
                record["clear"][0, :count] = clear.ravel()[part]
                if self._file:
                    self._file.seek(number * self._held.nbytes + view * self._record.itemsize)
                    self._file.write(record.view(np.uint8).data)

    def parts(self) -> Iterator[tuple[slice, np.ndarray, np.ndarray]]:
        """Some pixels, their values (views, bands, pixels), and which of those are clear."""
        for number, part in enumerate(self._slices()):
            if self._file:
                self._file.seek(number * self._held.nbytes)
                self._file.readinto(self._held.view(np.uint8).data)
            count = part.stop - part.start
            yield part, self._held["values"][..., :count], self._held["clear"][:, :count]

    def _slices(self) -> Iterator[slice]:
        starts = range(0, self._pixels, self._part)
        return (slice(start, min(start + self._part, self._pixels)) for start in starts)
