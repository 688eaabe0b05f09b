"""Arrays that wait on disk between passes. There are too many for the slow headers of .npy."""

from __future__ import annotations

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from ...common.errors import Cancelled
from ..gdal_calls import writing


class Shelf:
    """For any threads. Close it before its folder is removed, as a job can outlive its pass."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name
        self._lock, self._is_open = threading.Lock(), True

    def put(self, kind: str, number: int, *arrays: np.ndarray, append: bool = False) -> None:
        with self._path(kind, number) as path:
            if not append:  # ext4 would write a truncated file through to the disk
                path.unlink(missing_ok=True)
            with path.open("ab") as file:
                for array in arrays:
                    file.write(json.dumps([array.dtype.str, array.shape]).encode() + b"\n")
                    file.write(np.ascontiguousarray(array).data)

    def get(self, kind: str, number: int) -> list[np.ndarray]:
        arrays = []
        with self._path(kind, number) as path, path.open("rb") as file:
            while header := file.readline():
                dtype, shape = json.loads(header)
                arrays.append(np.empty(shape, dtype))
                file.readinto(arrays[-1].data)
        return arrays

    def close(self) -> None:
        with self._lock:
            self._is_open = False

    @contextmanager
    def _path(self, kind: str, number: int) -> Iterator[Path]:
        with self._lock, writing(self._name):
            if not self._is_open:
                raise Cancelled
            yield self._folder / f"{kind}{number}"
