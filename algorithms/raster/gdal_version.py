"""Which GDAL this is, and the oldest that will do."""

from __future__ import annotations

from osgeo import gdal

from ..common.errors import UserError
from ..common.i18n import tr

_NUMBER = int(gdal.VersionInfo())
GDAL_VERSION = _NUMBER // 1_00_00_00, _NUMBER // 1_00_00 % 100
OLDEST_GDAL = 3, 3  # as in the official QGIS 3.40 for macOS


def version_refusal(version: tuple[int, int] = GDAL_VERSION) -> str:
    """Empty if it will do."""
    if version >= OLDEST_GDAL:
        return ""
    message = tr(
        "Spectravox needs GDAL {needed} or later, but this is {found}: update QGIS or GDAL."
    )
    return message.format(needed="{}.{}".format(*OLDEST_GDAL), found="{}.{}".format(*version))


def refuse_old_gdal() -> None:
    if refusal := version_refusal():
        raise UserError(refusal)
