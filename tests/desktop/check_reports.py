"""Whether the dialog of `accuracy` makes its report unasked."""

from pathlib import Path

import processing
import pytest

from support.desktop import loaded, run_dialog


@pytest.mark.parametrize("loads", [True, False])
def test_the_dialog_of_accuracy_reports_where_matplotlib_loads(desktop, monkeypatch, loads):
    accuracy = loaded("algorithms.toolbox.accuracy")
    monkeypatch.setattr(accuracy, "is_available", lambda module: loads or module != "matplotlib")
    land = desktop.study.run("classify")["OUTPUT"]
    inputs = {"INPUT": land, "REFERENCE": str(desktop.study.rois), "FIELD": "class"}
    dialog, results = processing.createAlgorithmDialog("spectravox:accuracy", inputs), {}
    dialog.algorithmFinished.connect(lambda _, found: results.update(found))
    run_dialog(dialog)
    assert Path(results.get("REPORT", "")).is_file() == loads
    by_script = processing.run("spectravox:accuracy", inputs | {"TABLE": "TEMPORARY_OUTPUT"})
    assert "REPORT" not in by_script
