"""The kinds of field that a request has. Each states its default and limits, and tidies a value."""

from __future__ import annotations

import dataclasses
import math
import numbers
import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Union

from ...common.errors import UserError, unknown_choice
from ...common.i18n import tr
from ...common.limits import MAX_BANDS
from ...core.classes.legend import Label
from ...core.models.model import Compression, Model
from ...core.valuesets import ValueSet
from ...raster.image.source import RasterRequest
from ...raster.labels.label_raster import LabelRasterRequest
from ...raster.output.vector_writer import LayerFile, LayerOutput
from ...raster.vectors.file_layer import FileLayer
from ...raster.vectors.layer import LayerPlace, VectorLayer

File = Union[str, "os.PathLike[str]"]
# Python gives paths. QGIS gives what it has copied from its layers.
Raster = Union[File, LabelRasterRequest]
Vector = Union[File, VectorLayer]
Destination = Union[File, LayerOutput]
Listed = Union[str, float, Sequence[Union[str, float]]]  # or typed, as in "1, 4-6"
Rows = Union[str, Sequence[Any], Mapping[Any, Any]]

LARGEST = sys.float_info.max
_LARGEST_WHOLE = 2**31 - 1


@dataclass(frozen=True)
class Kind:
    role: str  # "input", "setting", or what it writes: "raster", "layer", "table" or "file"
    tidy: Callable[[Any, str], Any]  # of a value that was given, and the field's title
    is_required: bool = False
    limits: tuple[float, float] = (-LARGEST, LARGEST)
    is_whole: bool = False
    options: tuple[str, ...] = ()
    ending: str = ""


def setting(default: Any, tidy: Callable[[Any, str], Any], **details: Any) -> Any:
    return dataclasses.field(default=default, metadata={Kind: Kind("setting", tidy, **details)})


def source(convert: Callable[[Any], Any], is_required: bool = False) -> Any:
    kind = Kind("input", lambda value, _: convert(value), is_required)
    return dataclasses.field(default=None, metadata={Kind: kind})


def sources(convert: Callable[[Any], Any], is_required: bool = False) -> Any:
    kind = Kind("input", lambda value, _: tuple(map(convert, as_list(value))), is_required)
    return dataclasses.field(default=None if is_required else (), metadata={Kind: kind})


def written(role: str, is_required: bool = False, ending: str = "") -> Any:
    convert = os.fspath if role in ("raster", "file") else _as_destination
    kind = Kind(role, lambda value, _: convert(value), is_required, ending=ending)
    return dataclasses.field(default=None, metadata={Kind: kind})


def integer(default: int | None, lowest: int, highest: int = _LARGEST_WHOLE) -> Any:
    tidy = partial(_number, lowest, highest, True)
    return setting(default, tidy, limits=(lowest, highest), is_whole=True)


def real(default: float | None, lowest: float = -LARGEST, highest: float = LARGEST) -> Any:
    return setting(default, partial(_number, lowest, highest, False), limits=(lowest, highest))


def flag(default: bool) -> Any:
    def tidy(value: Any, title: str) -> bool:
        if value not in (True, False):
            raise unknown_choice(f"{title}={value}", ("True", "False"))
        return bool(value)

    return setting(default, tidy)


def choice(options: Iterable[str]) -> Any:
    """The first option is the default."""
    listed = tuple(options)
    return setting(listed[0], partial(_choice, listed), options=listed)


def choices(options: Sequence[str]) -> Any:
    def tidy(value: Any, title: str) -> tuple[str, ...]:
        chosen = [_choice(options, each, title) for each in _text(value).replace(",", " ").split()]
        return tuple(option for option in options if option in chosen)

    return setting((), tidy, options=tuple(options))


def text() -> Any:
    return setting("", lambda value, _: _text(value))


def band_numbers() -> Any:
    def tidy(value: Any, title: str) -> tuple[int, ...]:
        if not isinstance(value, str):
            return tuple(_number(1, MAX_BANDS, True, each, title) for each in as_list(value))
        spans = (range(int(low), int(high) + 1) for low, high in ValueSet.parse(value).ranges)
        return tuple(number for span in spans for number in span[:MAX_BANDS])

    return setting((), tidy)


def gdal_options() -> Any:
    """QGIS separates them with bars, and people with spaces."""

    def tidy(value: Any, _: str) -> tuple[str, ...]:
        listed = map("{0[0]}={0[1]}".format, value.items()) if isinstance(value, Mapping) else value
        return tuple(" ".join(as_list(listed)).replace("|", " ").split())

    return setting((), tidy)


def rows(columns: int) -> Any:
    """The filled rows of a table, which may come as rows, as a dictionary or cell by cell."""

    def tidy(value: Any, _: str) -> list[list[Label]]:
        value = value.split(",") if isinstance(value, str) else value
        listed = value.items() if isinstance(value, Mapping) else value
        cells = [cell for row in listed for part in as_list(row) for cell in as_list(part)]
        cells += [""] * (-len(cells) % columns)
        table = (cells[start : start + columns] for start in range(0, len(cells), columns))
        return [row for row in table if any(cell not in (None, "") for cell in row)]

    return setting((), tidy)


def as_raster(value: Any) -> LabelRasterRequest:
    """With its style, which matters only if it holds classes."""
    if isinstance(value, LabelRasterRequest):
        return value
    return LabelRasterRequest(RasterRequest(os.fspath(value)))


def as_vector(value: Any) -> VectorLayer:
    return value if isinstance(value, VectorLayer) else FileLayer(os.fspath(value))


def as_model_or_path(value: Any) -> Model | Compression | str:
    return value if isinstance(value, (Model, Compression)) else os.fspath(value)


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _as_destination(value: Any) -> Any:
    if hasattr(value, "stage"):
        return value
    return LayerFile(LayerPlace.of(os.fspath(value)).as_output())


def _text(value: Any) -> str:
    return ", ".join(map(str, as_list(value))).strip()


def _choice(options: Sequence[str], value: Any, title: str) -> str:
    if str(value).lower() not in options:
        raise UserError(f"{title}: {unknown_choice(str(value), options)}")
    return str(value).lower()


def _number(lowest: float, highest: float, is_whole: bool, value: Any, title: str) -> Any:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise UserError(tr("“{parameter}” must be a number.").format(parameter=title))
    number = float(value)
    # NaN is a nodata value, but lies within no limits.
    if number < lowest or (math.isnan(number) and lowest > -LARGEST):
        message = tr("“{parameter}” must be at least {limit:.10g}.")
        raise UserError(message.format(parameter=title, limit=lowest))
    if number > highest:
        message = tr("“{parameter}” must be at most {limit:.10g}.")
        raise UserError(message.format(parameter=title, limit=highest))
    if is_whole and not number.is_integer():
        raise UserError(tr("“{parameter}” must be a whole number.").format(parameter=title))
    return int(number) if is_whole else number
