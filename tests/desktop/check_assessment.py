"""The list of suspects, and the styles of the vector outputs."""

import numpy as np
import processing
from qgis.core import QgsGeometry

from support.scenes import BOXES, MEANS, box, box_rois


def test_a_suspect_is_listed_zoomed_to_and_highlighted_until_it_is_corrected(desktop):
    wrong = box(85, 70, 10, 10)
    desktop.study.rois = desktop.study.vector([*box_rois(BOXES), (wrong, "forest")])
    _, rois = desktop.open_study()
    desktop.widget("SpectravoxSuspects")
    desktop.settle()
    assert desktop.rows("SpectravoxSuspects")[0] == ["forest", "water", "100%", "100"]
    desktop.click_row("SpectravoxSuspects", 0)
    shown, roi = desktop.iface.mapCanvas().extent(), QgsGeometry.fromWkt(wrong).boundingBox()
    assert shown.contains(roi)
    assert min(shown.width(), shown.height()) < 7 * roi.width()
    highlighted = desktop.state.highlights.roi_points.value
    water = desktop.state.analysis.in_cube(MEANS[2][:, None])[0]
    assert len(highlighted) == 100
    assert np.allclose(highlighted.mean(axis=0), water, atol=0.05)

    rois.startEditing()
    rois.changeAttributeValue(6, rois.fields().lookupField("class"), "water")
    desktop.settle()
    assert all(row[1] == "its own class" for row in desktop.rows("SpectravoxSuspects"))


def test_a_temporary_sample_opens_ready_for_labelling(desktop):
    land = desktop.study.run("classify")["OUTPUT"]
    results = processing.runAndLoadResults(
        "spectravox:sample", {"INPUT": land, "OUTPUT": "TEMPORARY_OUTPUT"}
    )
    layer = desktop.project.mapLayer(results["OUTPUT"])
    assert [rule.label() for rule in layer.renderer().rootRule().children()] == [
        "To label",
        "Cannot tell",
        "Labelled",
    ]
    assert layer.editorWidgetSetup(layer.fields().lookupField("label")).type() == "ValueMap"
