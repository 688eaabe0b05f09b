"""A vector layer, as QGIS shows it or as GDAL reads its file."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from osgeo import osr

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.legend import ClassStyle, Label, LabelKey, label_key
from ...core.classes.typed_text import CoordinateColumns, no_such_field, refuse_garbled
from ..grid.antimeridian import untorn
from ..grid.grid import Grid, spatial_reference
from .geometries import point

NO_GEOMETRY = 100  # as a type of WKB


class Feature(NamedTuple):
    id: int
    wkb: bytes  # empty if it has no geometry
    values: list[Label]


class LayerPlace(NamedTuple):
    path: str
    layer: str = ""  # empty if only the file was named

    @classmethod
    def of(cls, uri: str) -> LayerPlace:
        """A layer of several is named as QGIS spells it: `file.gpkg|layername=rois`."""
        path, _, layer = uri.partition("|layername=")
        return cls(path, layer)

    def as_output(self) -> LayerPlace:
        """A name with no ending is a GeoPackage's."""
        return self if Path(self.path).suffix else self._replace(path=f"{self.path}.gpkg")


class VectorLayer(ABC):
    """It may be read on any thread, and more than once."""

    name: str
    fields: dict[str, type]  # `dict` stands for JSON text
    sizes: dict[str, tuple[int, int]]  # each field's width and precision
    crs: str  # WKT, or empty
    geometry_type: int
    place: LayerPlace
    key = ""  # by which its host knows it
    class_name = colour = ""  # for when the whole layer is one class
    is_selection = False
    styled_field = ""  # by which a categorized style draws it
    categories: Mapping[LabelKey, ClassStyle] = MappingProxyType({})

    @abstractmethod
    def features(self, attributes: Sequence[int]) -> Iterator[Feature]:
        """In the layer's own CRS."""

    @abstractmethod
    def reprojection(self, start: str, end: str) -> Callable[[bytes], bytes]:
        """It empties what has no place in the new CRS."""

    @abstractmethod
    def value_names(self, field: str) -> Mapping[LabelKey, str]:
        """What the attribute form shows for a field's values."""

    @property
    def text_fields(self) -> list[int]:
        return [index for index, kind in enumerate(self.fields.values()) if kind is str]

    def find(self, field: str) -> int | None:
        """Failing its exact name, in any case and however its words are parted."""
        names = list(self.fields)
        wanted, *plain = (re.sub(r"[\s_-]", "", name.casefold()) for name in (field, *names))
        alike = (n for n, name in enumerate(plain) if name and name == wanted)
        return names.index(field) if field in names else next(alike, None)

    def index(self, field: str) -> int:
        if (index := self.find(field)) is None:
            raise no_such_field(self.name, field, list(self.fields))
        return index

    def rows(self, feedback: Feedback) -> list[list[Label]]:
        """All attributes, under a first row of the field names."""
        features = feedback.each(self.features(range(len(self.fields))))
        return [list(self.fields), *(feature.values for feature in features)]

    def read(self, crs: str, attributes: Sequence[int], feedback: Feedback) -> Iterator[Feature]:
        """In `crs`, if that is given. A table's points come from its columns of coordinates."""
        own, columns = self.crs, None
        if self.geometry_type == NO_GEOMETRY:
            columns = CoordinateColumns.find(self.name, list(self.fields))
            own = wgs_84() if columns.in_degrees else ""
        if crs and not own:
            message = tr("{name} has no CRS, so it is taken to have the input's.")
            feedback.warn(message.format(name=self.name))
        differ = own and crs and own != crs
        reproject = untorn(self.reprojection(own, crs), own, crs) if differ else bytes
        for number, wkb, values in self.features([*attributes, *(columns[:2] if columns else ())]):
            feedback.stop_if_cancelled()
            if columns:
                place = columns.point(*values[-2:])
                wkb, values = point(place) if place else b"", values[:-2]
            yield Feature(number, wkb and reproject(wkb), values)

    def geometries(self, crs: str, feedback: Feedback) -> list[bytes]:
        return [feature.wkb for feature in self.read(crs, (), feedback) if feature.wkb]

    def zones(self, field: str, crs: str, feedback: Feedback) -> list[tuple[str, bytes]]:
        """With no `field`, the names come from one that tells all apart, or else the ids."""
        features = list(
            self.read(crs, [self.index(field)] if field else self.text_fields, feedback)
        )
        for column in [*zip(*(each.values for each in features)), [each.id for each in features]]:
            keys = list(map(label_key, column))
            if field or len(set(keys) - {None}) == len(keys):
                break
        refuse_garbled(column)
        names: dict[LabelKey | None, str] = {None: "no name"}
        return [
            (names.setdefault(key, label.strip() if isinstance(label, str) else str(key)), each.wkb)
            for key, label, each in zip(keys, column, features)
        ]


def crs_for_features(grid: Grid) -> str:
    """That of the place where QGIS shows a raster."""
    return grid.crs or (wgs_84() if grid.rpc and not grid.transform else "")


def wgs_84() -> str:
    return str(spatial_reference(osr.SRS_WKT_WGS84_LAT_LONG).ExportToWkt(["FORMAT=WKT2"]))
