"""When a raster, or each of its bands, was taken."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path, PurePath
from typing import NamedTuple

from ...common.i18n import tr
from ...common.redaction import file_name
from ...core.dates.names import DAY, Moment, moment_in, moments_in
from ..image.source import Source

# Without spaces and underscores. TIFFTAG_DATETIME is missing, as it says when a file was saved.
_TAGS = (
    *("acquisitiondatetime", "acquisitiondate", "acquisitiontime", "dateacquired", "sensingtime"),
    *("productstarttime", "rangebeginningdate", "timecoveragestart", "datetime", "date", "product"),
)
_SINCE = re.compile(r"(days|hours|minutes|seconds) since (\d{4})-(\d\d?)-(\d\d?)")


class Dating(NamedTuple):
    moment: Moment | None = None
    origin: str = ""  # for the log
    is_unclear: bool = False  # its name has something that can be read as several dates


def band_datings(source: Source) -> list[Dating]:
    """A band's own date if the bands differ, and else that of the whole file."""
    with source.request.opened() as dataset:
        shared = {
            k: v for own in ("ENVI", "IMAGERY", "") for k, v in dataset.GetMetadata(own).items()
        }
        tags = [dataset.GetRasterBand(band.number).GetMetadata() for band in source.bands]
    tagged = [_on_time_axis(own, shared) or _in_tags(own) for own in tags]
    named = [moment_in(band.identity.name) for band in source.bands]
    if all(tagged):
        return [Dating(moment, tr("metadata")) for moment in tagged]
    if all(named):
        return [Dating(moment, tr("band names")) for moment in named]
    whole = Dating(_in_tags(shared), tr("metadata"))
    return [whole if whole.moment else _in_path(source.request.uri)] * len(source.bands)


def _in_tags(tags: Mapping[str, str]) -> Moment | None:
    plain = {re.sub(r"^.*#|[ _]", "", key.lower()): value for key, value in tags.items()}
    return next(filter(None, (moment_in(plain.get(key, "")) for key in _TAGS)), None)


def _on_time_axis(tags: Mapping[str, str], shared: Mapping[str, str]) -> Moment | None:
    """As netCDF has it."""
    for key, value in tags.items():
        axis = key.removeprefix("NETCDF_DIM_")
        since = _SINCE.match(shared.get(f"{axis}#units", ""))
        if since and shared.get(f"{axis}#calendar", "standard").endswith(("standard", "gregorian")):
            with suppress(ValueError, OverflowError):
                start = datetime(int(since[2]), int(since[3]), int(since[4]))
                return Moment(start + timedelta(**{since[1]: float(value)}), DAY)
    return None


def _in_path(uri: str) -> Dating:
    """The file's name, unless its folder's is more exact."""
    own = moments_in(PurePath(file_name(uri)).stem)
    around = moments_in(Path(os.path.abspath(uri)).parent.name) if os.path.exists(uri) else []
    is_folders = len(around) == 1 and (not own or own[0].known < around[0].known)
    found, origin = (around, tr("folder names")) if is_folders else (own, tr("file names"))
    return Dating(found[0], origin) if len(found) == 1 else Dating(is_unclear=bool(found))
