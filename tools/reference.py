"""`make docs`: writes docs/reference.md and models/*.model3 from the registry."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import canonicalize

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingParameterDefinition,
)

from ..algorithms.toolbox.examples import example_models
from .environment import ROOT
from .host import start_qgis

REFERENCE = ROOT / "docs/reference.md"
MODELS = ROOT / "models"

_INTRODUCTION = """# Algorithm reference

`make docs` writes this page from the algorithms' own help. Required parameters are **bold**,
and ᵃ marks those under Advanced. [Algorithms](algorithms.md) shows how to use them.
"""
_KINDS = {
    "band": "band numbers",
    "fileDestination": "output file",
    "matrix": "table",
    "multilayer": "layers",
    "rasterDestination": "output raster",
    "sink": "output layer",
    "source": "layer",
    "string": "text",
}


def reference_text() -> str:
    provider = QgsApplication.processingRegistry().providerById("spectravox")
    algorithms = sorted(provider.algorithms(), key=lambda each: (each.group(), each.name()))
    lines = [_INTRODUCTION, "| group | algorithms |", "|---|---|"]
    for group, members in groupby(algorithms, lambda each: each.group()):
        links = ", ".join(f"[{each.name()}](#{each.name()})" for each in members)
        lines.append(f"| {group} | {links} |")
    for algorithm in algorithms:
        lines += _section(algorithm)
    return "\n".join(lines) + "\n"


def _section(algorithm: QgsProcessingAlgorithm) -> Iterator[str]:
    summary = re.sub("</?b>", "`", algorithm.shortHelpString()).replace("<ul>", "\n")
    summary = re.sub("</li>|</ul>", "", summary).replace("<li>", "\n- ")
    yield f"\n## {algorithm.name()}\n\n**{algorithm.displayName()}.** {summary}\n"
    yield "| parameter | kind | default | meaning |\n|---|---|---|---|"
    yield from map(_row, algorithm.parameterDefinitions())
    outputs = [
        o for o in algorithm.outputDefinitions() if not algorithm.parameterDefinition(o.name())
    ]
    if outputs:
        yield (
            "\nIt also gives "
            + ", ".join(f"`{o.name()}` ({o.description()})" for o in outputs)
            + "."
        )


def _row(parameter: QgsProcessingParameterDefinition) -> str:
    flags, default = Qgis.ProcessingParameterFlag, parameter.defaultValue()
    name = f"`{parameter.name()}`"
    if default is None and not parameter.flags() & flags.Optional:
        name = f"**{name}**"
    kind = _KINDS.get(parameter.type(), parameter.type())
    if parameter.type() == "enum":
        kind = ", ".join(f"`{option}`" for option in parameter.options())
    shown = ", ".join(default) if isinstance(default, list) else "" if default is None else default
    meaning = f"{parameter.description()}. {parameter.help()}".replace("|", "\\|")
    mark = " ᵃ" * bool(parameter.flags() & flags.Advanced)
    return f"| {name}{mark} | {kind} | {shown} | {meaning} |"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        start_qgis(Path(home))
        REFERENCE.write_text(reference_text(), encoding="utf-8")
        for model in example_models():
            path = MODELS / f"{model.name()}.model3"
            model.toFile(str(path))
            # Qt writes attributes in another order each time.
            path.write_text(canonicalize(from_file=path) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
