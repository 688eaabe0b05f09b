"""Calling GDAL without touching its process-wide settings, which QGIS and other plugins share."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from osgeo import gdal, ogr, osr

from ..common.errors import UserError
from ..common.i18n import tr
from ..common.redaction import without_secrets
from .file_handles import out_of_handles


@contextmanager
def gdal_exceptions() -> Iterator[None]:
    """In this thread only, GDAL raises RuntimeError and prints nothing."""
    with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr(), gdal.quiet_errors():
        yield


def close(dataset: gdal.Dataset) -> None:
    """For a file that is written. GDAL 3.10 frees it twice if its own Close raises."""
    with gdal.ExceptionMgr(useExceptions=False):
        gdal.ErrorReset()
        if dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise RuntimeError(gdal.GetLastErrorMsg())


@contextmanager
def closing(dataset: gdal.Dataset) -> Iterator[gdal.Dataset]:
    try:
        yield dataset
    except BaseException:
        with suppress(RuntimeError):  # the first error says more
            close(dataset)
        raise
    close(dataset)


def open_vectors(path: str | Path, flags: int = 0, options: Sequence[str] = ()) -> gdal.Dataset:
    """Call with GDAL's exceptions on."""
    store = gdal.OpenEx(str(path), gdal.OF_VECTOR | flags, open_options=list(options))
    # Where SQLite folds accents, GDAL reports an error for a layer “río”, and then reads it.
    if store.GetDriver().ShortName == "GPKG":
        for layer in map(store.GetLayer, range(store.GetLayerCount())):
            with suppress(RuntimeError):
                layer.GetLayerDefn()
    return store


def memory_vectors() -> gdal.Dataset:
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory"
    return gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)


def reading(name: str, uri: str = "") -> AbstractContextManager[None]:
    """`uri` is given where it may hold a secret."""
    message = tr("{name} cannot be read: check that the file is complete and undamaged ({detail}).")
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
        with gdal_exceptions():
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
