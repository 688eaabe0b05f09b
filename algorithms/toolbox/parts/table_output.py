"""Outputs that are tables, and numbers."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import Qgis, QgsGeometry, QgsProcessingParameterFeatureSink

from ...core.tables import Table
from ...raster.output.staging import Staging
from ..arguments import Arguments
from ..base import Results
from ..parameters import Parameter, advanced, explained
from .sink_output import LayerSpec, SinkOutput, fields_of, plain


def table_parameter(
    name: str, title: str, help_text: str, optional: bool = False, usual: bool = False
) -> Parameter:
    """An optional table is under Advanced and skipped by default, unless it is `usual`."""
    usual = usual or not optional
    kind = Qgis.ProcessingSourceType.Vector
    sink = QgsProcessingParameterFeatureSink(name, title, kind, None, optional, usual)
    return (explained if usual else advanced)(sink, help_text)


def numbers(**values: float) -> Results:
    return {name: plain(value) for name, value in values.items()}


class TableOutputs:
    def __init__(self, arguments: Arguments, *names: str) -> None:
        sinks = {name: SinkOutput(arguments, name, has_geometry=False) for name in names}
        self.wanted = {name: sink for name, sink in sinks.items() if sink.is_wanted}

    def stage(self, staging: Staging) -> None:
        for sink in self.wanted.values():
            sink.stage(staging)

    def write(self, tables: Mapping[str, Table]) -> Results:
        """Call last, because a database is changed at once."""
        return {
            name: sink.write(
                LayerSpec(fields_of(tables[name].columns)),
                ((QgsGeometry(), row) for row in tables[name].rows),
            )
            for name, sink in self.wanted.items()
        }
