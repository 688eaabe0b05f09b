"""A report's parts, and how they become one page. All text is escaped, and comes from Python."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from matplotlib.figure import Figure

from ..common.i18n import tr
from ..core.classes.legend import LandClass
from ..core.version import installed_version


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

    @property
    def width(self) -> int:
        """In ems, with room to spare. The page shrinks the text until so many fit."""
        totals = [*self.column_totals, max(self.row_totals, key=len)]
        return round(11 + sum(0.65 * max(len(total), 3) + 0.8 for total in totals))


@dataclass(frozen=True)
class Section:
    title: str
    text: str = ""
    picture: str = ""  # from `embedded`
    legend: Sequence[LandClass] = ()
    table: Table | None = None
    heat_map: HeatMap | None = None
    hatched: str = ""  # what hatching means in the picture, if it has any


@dataclass(frozen=True)
class Report:
    title: str
    summary: Sequence[str]
    methods: Sequence[str]  # sentences, for one paragraph
    sections: Sequence[Section]
    details: Sequence[Section] = ()


def embedded(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=160)
    return "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()


def render_page(report: Report, warnings: Sequence[str], recipe: Sequence[tuple[str, str]]) -> str:
    """`recipe` holds the parameters that repeat the run."""
    settings = Section(tr("Settings"), table=Table([tr("Parameter"), tr("Value")], recipe, 2))
    version = installed_version()
    software = tr("The software was Spectravox {version}.").format(version=version)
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
        sections=[*report.sections, Section(tr("Methods"), " ".join([*report.methods, software]))],
        details_title=tr("Details"),
        details=[*report.details, settings],
        byline=f"Spectravox {version} · {date.today().isoformat()}",
    )
