"""A layer as an output. The other layers of its file stay, and so do labels that were entered."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from pathlib import Path

from osgeo import gdal

from ...common.errors import UserError
from ...common.i18n import tr
from ...core.assessment.records import holds_labels
from ..gdal_calls import close, closing, gdal_exceptions, open_vectors, run_sql, writing
from ..gdal_fallbacks import is_private_layer
from ..vectors.layer import LayerPlace
from .replacement import Replacement, refuse_if_open
from .staging import Staging, one_of_the_inputs

OURS = "Written by Spectravox"  # the description of a layer in a GeoPackage
OUR_STYLE = "<!-- Written by Spectravox, and replaced with its layer. -->"

_DATABASES = (".gpkg", ".sqlite")
_STYLES = "layer_styles"
_RASTER = "raster"
_RASTERS = (
    "SELECT table_name FROM gpkg_contents WHERE data_type IN ('tiles', '2d-gridded-coverage')"
)


@dataclass(eq=False)
class LayerTarget:
    """A staged file with one layer, of this name."""

    destination: Path
    name: str
    is_shared: bool  # whether the destination holds, or is meant to hold, other layers too
    path: Path = Path()
    after_sharing: Callable[[], None] = lambda: None

    @property
    def uri(self) -> str:
        """As QGIS writes it."""
        return (
            f"{self.destination}|layername={self.name}" if self.is_shared else str(self.destination)
        )

    def publish(self, replacement: Replacement, staged: Path, target: Path) -> None:
        if _tables(target).keys() - {self.name.casefold()}:
            replacement.in_place.append(partial(_copy_into, staged, target, self.name))
        else:
            replace_layer_file(replacement, staged, target)
        if self.is_shared:
            replacement.afterwards.append(self.after_sharing)


def stage_layer(
    staging: Staging,
    place: LayerPlace,
    has_geometry: bool,
    inputs: Iterable[LayerPlace] = (),
) -> LayerTarget:
    """`inputs` are the layers that the run reads, which may be in the same file."""
    file = Path(place.path)
    if file.suffix.lower() not in _DATABASES:
        _refuse_several_layers(file)
        staging.check(str(file), "")
        staged = staging.stage_part(str(file), "", replace_layer_file)
        target = LayerTarget(file, place.layer or file.stem, False, staged)
        _keep_labels(file, "", staging)
        return target

    with writing(file.name):
        tables = _tables(file)
    if not tables:
        staging.check(place.path, "")
    # GDAL cannot find a table with no geometry by a name that is not ASCII.
    name = place.layer or (file.stem if has_geometry or file.stem.isascii() else "data")
    layers = [key for key in tables if key != _STYLES]
    if not place.layer and (len(layers) > 1 or _is_spatial(file, name) == (not has_geometry)):
        name = _own_name(name, tables)
    read = [each for each in inputs if is_same_file(each.path, place.path)]
    if (
        name.casefold() in {each.layer.casefold() or next(iter(layers), "") for each in read}
        or (len(layers) == 1 and not place.layer and staging.is_input(place.path))
        or (name.casefold() in tables and staging.is_input(place.path, [e.path for e in read]))
    ):
        raise one_of_the_inputs(f"{file.name}, {name}" if place.layer else str(file))
    if tables.get(name.casefold()) == _RASTER:
        message = tr("{file} has a raster named {name}: give the layer another name.")
        raise UserError(message.format(file=file.name, name=name))
    target = LayerTarget(file, name, bool(place.layer or tables.keys() - {name.casefold()}))
    target.path = staging.stage_part(str(file), name, target.publish)
    if not tables.keys() - {name.casefold()}:
        refuse_if_open(file)
    if name.casefold() in tables:
        is_foreign = tables[name.casefold()] != OURS
        _keep_labels(file, name, staging, whatever_it_holds=is_foreign and not place.layer)
    return target


def replace_layer_file(replacement: Replacement, staged: Path, target: Path) -> None:
    """A style that Spectravox saved for the older layer goes too, but never the user's."""
    style = target.with_suffix(".qml")
    is_restyled = staged.with_suffix(".qml").exists()
    replacement.replace_file(staged, target)
    if not is_restyled and style.is_file() and OUR_STYLE.encode() in style.read_bytes():
        replacement.remove(style)


def unused_name(path: str) -> str:
    """For a new layer that replaces none in a GeoPackage. Empty if there is no such file yet."""
    with writing(Path(path).name):
        taken = dict.fromkeys(_tables(Path(path)), "")
    return _own_name(Path(path).stem, taken) if taken else ""


def is_same_file(first: str, second: str) -> bool:
    return os.path.isfile(first) and os.path.isfile(second) and os.path.samefile(first, second)


def _tables(file: Path) -> dict[str, str]:
    """The description of each layer and raster of a database, by its case-folded name."""
    driver = file.is_file() and gdal.IdentifyDriverEx(str(file), allowed_drivers=["GPKG", "SQLite"])
    if not driver:
        return {}
    # Opened for writing, because GDAL opens an empty GeoPackage in no other way.
    with closing(open_vectors(file, gdal.OF_UPDATE, ["LIST_ALL_TABLES=YES"])) as store:
        numbers = (n for n in range(store.GetLayerCount()) if not is_private_layer(store, n))
        tables = {
            layer.GetName().casefold(): layer.GetMetadataItem("DESCRIPTION") or ""
            for layer in map(store.GetLayer, numbers)
        }
        if driver.ShortName == "GPKG":
            tables |= {name.casefold(): _RASTER for name in run_sql(store, _RASTERS)}
    return tables


def _is_spatial(file: Path, name: str) -> bool | None:
    with suppress(RuntimeError), gdal_exceptions(), closing(open_vectors(file)) as store:
        if (layer := store.GetLayer(name)) is not None:
            return bool(layer.GetGeometryColumn())
    return None


def _own_name(name: str, tables: Mapping[str, str]) -> str:
    """Nobody chose `name`, so a layer that has it is replaced only if it is an earlier result."""
    names = chain([name], (f"{name}_{number}" for number in count(2)))
    return next(each for each in names if tables.get(each.casefold(), OURS) == OURS)


def _copy_into(staged: Path, target: Path, name: str) -> None:
    """In one transaction, and in place, since QGIS may have the file's other layers open."""
    with writing(target.name), closing(open_vectors(staged)) as source:
        layer = source.GetLayer()
        key, description = layer.GetFIDColumn(), layer.GetMetadataItem("DESCRIPTION") or ""
        with closing(open_vectors(target, gdal.OF_UPDATE)) as store:
            options = ["-overwrite", "-gt", "unlimited", "-ds_transaction", "-nln", name]
            options += ["-lco", f"FID={key}", "-lco", f"DESCRIPTION={description}"]
            if not gdal.VectorTranslate(store, source, options=options):
                raise RuntimeError(gdal.GetLastErrorMsg())


def _refuse_several_layers(file: Path) -> None:
    """Sheets and folders cannot be kept: writing these formats again would lose their layout."""
    names = []
    with suppress(RuntimeError), gdal_exceptions(), closing(open_vectors(file)) as store:
        layers = list(map(store.GetLayer, range(store.GetLayerCount())))
        names = [layer.GetName() for layer in layers if layers[1:] and layer.GetNextFeature()]
    if len(names) > 1:
        message = tr(
            "{name} holds several layers ({layers}), which would be lost: choose another name."
        )
        raise UserError(message.format(name=file.name, layers=", ".join(names)))


def _keep_labels(file: Path, name: str, staging: Staging, whatever_it_holds: bool = False) -> None:
    """Copy a labelled sample that is about to be replaced: it may be days of work."""
    is_labelled = False
    with suppress(RuntimeError), gdal_exceptions(), closing(open_vectors(file)) as store:
        if (layer := store.GetLayer(name or 0)) is not None:
            name, fields = layer.GetName(), [field.name for field in layer.schema]
            is_labelled = holds_labels(fields, (list(point.items().values()) for point in layer))
    if is_labelled or whatever_it_holds:
        kind = "labelled" if is_labelled else "older"
        names = (file.with_name(f"{file.stem}-{kind}-{number}.gpkg") for number in count(1))
        copy = next(each for each in names if not each.exists())
        with writing(copy.name):
            staged = staging.stage(str(copy), is_first=True)
            with closing(open_vectors(file)) as store:
                close(gdal.VectorTranslate(str(staged), store, layers=[name]))
        message = (
            tr("{name} held labelled points, which are kept as {copy}.")
            if is_labelled
            else tr("{name} held a layer of that name, which is kept as {copy}.")
        )
        staging.feedback.warn(message.format(name=file.name, copy=copy.name))
