"""A report's parts, and how they become one page. All text is escaped, and comes from Python."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from matplotlib.figure import Figure

from ..common.i18n import tr
from ..core.classes.legend import LandClass


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]  # text, or a class, which is shown with its colour
    text_columns: int = 1  # the others hold numbers


@dataclass(frozen=True)
class HeatMap:
    """A square matrix, as a table, so that its names and figures stay text."""

    row_title: str
    column_title: str
    classes: Sequence[LandClass]
    cells: Sequence[Sequence[tuple[str, float]]]  # text, and depth of colour from 0 to 1
    total: str
    row_totals: Sequence[str]
    column_totals: Sequence[str]


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    picture: str = ""  # from `embedded`
    legend: Sequence[LandClass] = ()
    table: Table | None = None
    heat_map: HeatMap | None = None
    map: str = ""  # a picture whose pixels stay sharp


@dataclass(frozen=True)
class Report:
    title: str
    summary: Sequence[str]
    sections: Sequence[Section]


def embedded(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=130)
    return data_uri(image)


def data_uri(image: io.BytesIO) -> str:
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()


def render_page(report: Report, warnings: Sequence[str], recipe: Sequence[tuple[str, str]]) -> str:
    """`recipe` holds the parameters that repeat the run."""
    settings = Section(tr("Settings"), table=Table([tr("Parameter"), tr("Value")], recipe, 2))
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    template = environment.get_template("page.html")
    return template.render(
        title=report.title,
        summary=report.summary,
        warnings=[text for text in dict.fromkeys(warnings) if text not in report.summary],
        sections=[*report.sections, settings],
    )
