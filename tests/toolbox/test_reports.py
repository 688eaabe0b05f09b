"""What every report has in common."""

import re
from html.parser import HTMLParser

import numpy as np
import pytest

from support.scenes import BOXES, box_rois, column, point

AWKWARD = {"crop": "<b>&x", "forest": "=1+1 $a$", "water": "水 a'b\"c"}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        with open(path, encoding="utf-8") as file:
            self.feed(file.read())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, text):
        self.text += text


@pytest.mark.filterwarnings("error::UserWarning")  # such as a glyph missing from a figure
@pytest.mark.parametrize(
    ("algorithm", "pictures", "phrase"),
    [
        ("train", 2, "Band importance"),
        ("classify", 3, "cannot be validated"),
        ("auditrois", 0, "Looks like"),
        ("areas", 2, "Percentages are of the mapped area"),
        ("change", 2, "Unadjusted"),
        ("sample", 1, "standard error"),
        ("accuracy", 3, "robust 95% bounds"),
    ],
)
def test_a_report_is_self_contained_and_names_stay_text(study, algorithm, pictures, phrase):
    rois = study.vector(box_rois([(*window, AWKWARD[name]) for *window, name in BOXES]))
    land = study.run("classify", TRAINING=rois, OUTPUT=study.folder / "land.tif")["OUTPUT"]
    points = [(point(x, 9), list(AWKWARD.values())[x // 40]) for x in range(0, 120, 3)]
    parameters = {
        "train": {"TRAINING": rois, "METHOD": "forest", "TREES": 5},
        "classify": {"TRAINING": rois},
        "auditrois": {"TRAINING": rois},
        "change": {"BEFORE": land, "AFTER": land},
        "accuracy": {
            "INPUT": land,
            "REFERENCE": study.vector(points),
            "FIELD": "class",
            "DESIGN": "random",
        },
    }.get(algorithm, {"INPUT": land})
    page = Page(study.run(algorithm, **parameters, REPORT=study.out / "report.html")["REPORT"])
    assert [source[:15] for source in page.sources] == ["data:image/png;"] * pictures
    assert not page.tags & {"b", "script", "link"}
    assert all(text in page.text for text in (*AWKWARD.values(), phrase, f"spectravox:{algorithm}"))
    assert not re.search(r"\bnan\b", page.text)
    assert str(study.folder) not in page.text


def test_a_cluster_report_has_its_tables_as_outputs(study):
    outputs = {name: study.out / f"{name}.gpkg" for name in ("SIGNATURES", "AREA_TABLE")}
    results = study.run("cluster", CLUSTERS=2, **outputs, REPORT=study.out / "report.html")
    assert "found 2 clusters" in Page(results["REPORT"]).text
    assert column(results["AREA_TABLE"], "pixels") == [3600, 7200]
    water = study.values[:, :, 80:].mean(axis=(1, 2))
    assert np.allclose(column(results["SIGNATURES"], "mean")[:4], water)
