"""Calling GDAL and leaving its process-wide settings as they were, for QGIS and other plugins."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from osgeo import gdal, ogr, osr

from ..common.errors import UserError
from ..common.i18n import tr
from ..common.redaction import without_secrets
from .file_handles import out_of_handles
from .gdal_shared_mode import shared_exceptions
from .gdal_version import GDAL_VERSION

_HAS_THREAD_MODE = GDAL_VERSION >= (3, 8)


@contextmanager
def gdal_exceptions() -> Iterator[None]:
    """In this thread, GDAL raises RuntimeError and prints nothing."""
    if _HAS_THREAD_MODE:
        with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr(), gdal.quiet_errors():
            yield
    else:
        with shared_exceptions(is_quiet=True):
            yield


def close(dataset: gdal.Dataset) -> None:
    """At once, whoever still refers to it. Its bands and layers must not be used afterwards."""
    if _HAS_THREAD_MODE:
        with gdal.ExceptionMgr(useExceptions=False):  # 3.10 frees it twice if its Close raises
            gdal.ErrorReset()
            if dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure:
                raise RuntimeError(gdal.GetLastErrorMsg())
    elif dataset.this is not None:
        with shared_exceptions(is_quiet=True):
            try:
                dataset.__swig_destroy__(dataset)  # what dropping the last reference does
            finally:
                dataset.this = None


@contextmanager
def closing(dataset: gdal.Dataset) -> Iterator[gdal.Dataset]:
    try:
        yield dataset
    except BaseException:
        with suppress(RuntimeError):  # the first error says more
            close(dataset)
        raise
    close(dataset)


def open_dataset(
    name: str | Path,
    flags: int = gdal.OF_RASTER,
    options: Sequence[str] = (),
    drivers: Sequence[str] = (),
) -> gdal.Dataset:
    """Never None. With `flags` of 0 it may be of any kind."""
    lists = {"open_options": list(options), "allowed_drivers": list(drivers)}
    given = {key: items for key, items in lists.items() if items}
    dataset = gdal.OpenEx(str(name), flags | gdal.OF_VERBOSE_ERROR, **given)
    if dataset is None:
        raise RuntimeError(gdal.GetLastErrorMsg())
    return dataset


def opened(name: str | Path, flags: int = gdal.OF_RASTER) -> AbstractContextManager[gdal.Dataset]:
    return closing(open_dataset(name, flags))


def open_vectors(path: str | Path, flags: int = 0, options: Sequence[str] = ()) -> gdal.Dataset:
    """Call with GDAL's exceptions on."""
    store = open_dataset(path, gdal.OF_VECTOR | flags, options)
    # Where SQLite folds accents, GDAL reports an error for a layer “río”, and then reads it.
    if store.GetDriver().ShortName == "GPKG":
        for layer in map(store.GetLayer, range(store.GetLayerCount())):
            with suppress(RuntimeError):
                layer.GetLayerDefn()
    return store


def run_sql(store: gdal.Dataset, statement: str) -> list[Any]:
    """The first column of its result, if it has one."""
    if (result := store.ExecuteSQL(statement)) is None:
        return []
    try:
        return [row.GetField(0) for row in result]
    finally:
        store.ReleaseResultSet(result)


def reading(name: str, uri: str = "") -> AbstractContextManager[None]:
    """`uri` is given where it may hold a secret."""
    message = tr("{name} cannot be read: check that the file is complete and undamaged ({detail}).")
    if name.lower().endswith(".vrt"):
        message += " " + tr("A VRT also needs the files that it lists, so move them with it.")
    return _explained(message, name, uri)


def writing(name: str) -> AbstractContextManager[None]:
    message = tr(
        "{name} cannot be written: check the free disk space and the folder's permissions, and "
        "close any program that has the file open ({detail})."
    )
    return _explained(message, name)


@contextmanager
def _explained(message: str, name: str, uri: str = "") -> Iterator[None]:
    try:
        with gdal_exceptions() if _HAS_THREAD_MODE else shared_exceptions(is_quiet=False):
            yield
    except (RuntimeError, OSError) as error:
        detail = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        if os.strerror(errno.EMFILE) in detail:
            raise out_of_handles() from None
        detail = without_secrets(detail, uri).rstrip(". ")
        # A script's traceback would show GDAL's own message, with any secret in it.
        raise UserError(message.format(name=name, detail=detail)) from None


def rectangle(left: float, bottom: float, right: float, top: float) -> ogr.Geometry:
    corners = (left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)
    return ogr.CreateGeometryFromWkt(f"POLYGON (({', '.join(f'{x} {y}' for x, y in corners)}))")
