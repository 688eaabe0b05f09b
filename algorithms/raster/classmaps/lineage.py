"""The corrections that a class map has had, kept in one of its tags (docs/formats.md)."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from ...common.errors import UserError
from ...common.i18n import tr
from ..image.image import Image

TAG, _VERSION = "SPECTRAVOX_CORRECTIONS", 1


class PastCorrection(NamedTuple):
    crs: str  # WKT, or empty
    wkb: bytes
    label: str  # the class that it burnt in
    only_where: str  # empty for anywhere


def lineage_tags(image: Image) -> dict[str, str]:
    """For a map that is made from this one, and so has its corrections too."""
    request = image.sources[0].request
    with request.opened() as dataset:
        text = dataset.GetMetadataItem(TAG)
    return {TAG: text} if text else {}


def read_lineage(image: Image) -> list[PastCorrection]:
    """The earliest first."""
    if not (tags := lineage_tags(image)):
        return []
    try:
        record = json.loads(tags[TAG])
        if record["version"] == _VERSION:
            return [
                PastCorrection(
                    str(record["crs"][each["crs"]]),
                    zlib.decompress(base64.b64decode(each["geometry"])),
                    str(each["class"]),
                    str(each["only_where"]),
                )
                for each in record["corrections"]
            ]
    except (ValueError, LookupError, TypeError, zlib.error):
        pass
    message = tr(
        "The record of the corrections of {name} cannot be read: update Spectravox, or remove the "
        "tag {tag}. A mosaic that was warped from corrected tiles has lost it."
    )
    raise UserError(message.format(name=image.name, tag=TAG))


def tags_of(lineage: Sequence[PastCorrection]) -> dict[str, str]:
    """A correction that was applied twice is listed once."""
    systems = list(dict.fromkeys(each.crs for each in lineage))
    corrections = [
        {
            "class": each.label,
            "only_where": each.only_where,
            "crs": systems.index(each.crs),
            "geometry": base64.b64encode(zlib.compress(each.wkb, 1)).decode(),
        }
        for each in dict.fromkeys(lineage)
    ]
    record = {"version": _VERSION, "crs": systems, "corrections": corrections}
    return {TAG: json.dumps(record, separators=(",", ":"))} if lineage else {}
