"""What a job is asked, and what it answers. Processing, Python and the panel all use these."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, cast

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.redaction import file_name, without_secrets
from ...raster.engine.engine import Engine
from ...raster.gdal_version import refuse_old_gdal
from ...raster.labels.label_raster import LabelRasterRequest
from ...raster.vectors.layer import VectorLayer
from .fields import Kind, as_list


@dataclass(frozen=True, eq=False)
class Result:
    """Its numbers and tables are named after the algorithm's outputs, in lower case."""

    files: Mapping[str, str]  # what was written, by the name of the output


class Request(ABC):
    """Subclasses are dataclasses, with a field from `fields.py` for each of the parameters."""

    threads = 0  # one for each core
    keeps_model = True  # whether a model that is not saved may still be applied later

    def __post_init__(self) -> None:
        refuse_old_gdal()
        for entry in fields(cast(Any, self)):
            kind, value = entry.metadata[Kind], getattr(self, entry.name)
            if value is None and kind.is_required:
                raise UserError(tr("“{parameter}” is missing.").format(parameter=entry.name))
            try:
                value = entry.default if value is None else kind.tidy(value, entry.name)
            except TypeError as error:
                message = tr("“{parameter}” cannot be of the type {kind}.")
                kind_name = type(value).__name__
                raise UserError(message.format(parameter=entry.name, kind=kind_name)) from error
            setattr(self, entry.name, value)

    @abstractmethod
    def run(self, feedback: Feedback) -> Result: ...

    @classmethod
    def kinds(cls) -> dict[str, Kind]:
        return {entry.name: entry.metadata[Kind] for entry in fields(cast(Any, cls))}

    @property
    def engine(self) -> Engine:
        return Engine(self.threads, scheduler=getattr(self, "scheduler", ""))

    def given(self, *roles: str) -> dict[str, Any]:
        values = {n: getattr(self, n) for n, kind in self.kinds().items() if kind.role in roles}
        return {name: value for name, value in values.items() if value not in (None, "", (), [])}

    def all_inputs(self) -> list[Any]:
        return [each for value in self.given("input").values() for each in as_list(value)]

    def described(self) -> list[tuple[str, str]]:
        """The inputs and settings, for a report. Layers go by name: a URI may hold a password."""
        algorithm = f"spectravox:{type(self).__module__.rpartition('.')[2]}"
        idle = getattr(self, "idle_settings", ())
        given = [each for each in self.given("input", "setting").items() if each[0] not in idle]
        return [(tr("Algorithm"), algorithm), *((name.upper(), _shown(v)) for name, v in given)]


def _shown(value: Any) -> str:
    if isinstance(value, (list, tuple)):
        return ", ".join(map(_shown, value))
    if isinstance(value, LabelRasterRequest):
        name, file = value.file.name, file_name(value.file.uri)
        return name if file in name or file.startswith("OUTPUT.") else f"{name} ({file})"
    if isinstance(value, VectorLayer):
        message = tr("{layer}, selected features only") if value.is_selection else "{layer}"
        return message.format(layer=value.name)
    if isinstance(value, (bool, float)):
        return str(value).lower().removesuffix(".0")
    return without_secrets(str(value))
