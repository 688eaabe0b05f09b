"""Fills an empty GeoPackage layer through SQLite.

Feature by feature, Python takes three times as long to write polygons as GDAL to trace them.
"""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Iterable
from contextlib import closing as closing_database
from pathlib import Path

from osgeo import gdal

from ...core.tables import Batch
from ..gdal_calls import closing, open_vectors, run_sql

# GDAL cannot index a layer with an accent in its name where SQLite folds accents.
WHILE_FILLED = "spectravox_rows"


def insert_batches(path: Path, name: str, columns: Iterable[str], batches: Iterable[Batch]) -> int:
    """Into the layer WHILE_FILLED, which then gets its index and `name`. Call inside `writing`."""
    count = 0
    try:
        with closing_database(sqlite3.connect(path)) as store, store:
            store.execute("PRAGMA journal_mode = OFF")  # the file is only published when whole
            geometry, crs = store.execute(
                "SELECT column_name, srs_id FROM gpkg_geometry_columns"
            ).fetchone()
            header, fields = struct.pack("<2sBBi", b"GP", 0, 1, crs), [*columns, geometry]
            # Every name is quoted, and the values are bound.
            statement = "INSERT INTO {} ({}) VALUES ({})".format(  # nosec B608
                WHILE_FILLED, ", ".join(map(_quoted, fields)), ", ".join("?" * len(fields))
            )
            for shapes, rows in batches:
                store.executemany(statement, zip(*zip(*rows), map(header.__add__, shapes)))
                count += len(shapes)
    except sqlite3.Error as error:
        raise RuntimeError(str(error)) from error
    with closing(open_vectors(path, gdal.OF_UPDATE)) as dataset:
        run_sql(dataset, f"SELECT CreateSpatialIndex('{WHILE_FILLED}', '{geometry}')")
        run_sql(dataset, f"RECOMPUTE EXTENT ON {WHILE_FILLED}")
        run_sql(dataset, f"ALTER TABLE {WHILE_FILLED} RENAME TO {_quoted(name)}")
    return count


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
