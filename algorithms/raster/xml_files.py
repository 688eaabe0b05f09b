"""Small text and XML files, wherever GDAL can reach them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from osgeo import gdal

_MOST_BYTES = 2**24


@dataclass(frozen=True)
class Element:
    """Of an XML file, as GDAL parses it. That never follows an entity or a schema."""

    node: list[Any]

    @property
    def name(self) -> str:
        return str(self.node[1]).rpartition(":")[2]

    @property
    def text(self) -> str:
        return next((part[1].strip() for part in self.node[2:] if part[0] == gdal.CXT_Text), "")

    @property
    def children(self) -> list[Element]:
        """Attributes too."""
        kinds = gdal.CXT_Element, gdal.CXT_Attribute
        return [Element(part) for part in self.node[2:] if part[0] in kinds]

    def find_all(self, *names: str) -> Iterator[Element]:
        for child in self.children:
            yield from [child] if child.name in names else child.find_all(*names)

    def attribute(self, name: str) -> str:
        """Empty if there is none."""
        return next((child.text for child in self.children if child.name == name), "")

    def value(self, *names: str) -> str:
        """Raises KeyError if there is none."""
        for found in self.find_all(*names):
            return found.text
        raise KeyError(names[0])


def read_text(path: str) -> str:
    handle = gdal.VSIFOpenL(path, "rb")
    if handle is None:
        raise RuntimeError(path)
    try:
        return bytes(
            gdal.VSIFReadL(1, min(gdal.VSIStatL(path).size, _MOST_BYTES), handle) or b""
        ).decode("utf-8-sig")
    finally:
        gdal.VSIFCloseL(handle)


def read_xml(path: str) -> Element:
    return parse_xml(read_text(path))


def parse_xml(text: str) -> Element:
    return Element([gdal.CXT_Element, "", gdal.ParseXMLString(text)])
