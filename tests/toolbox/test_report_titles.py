"""Inside a Processing model, a report names the user's data and not the steps' files."""

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProject

from spectravox.algorithms.toolbox.example_model import ExampleModel, Source


def test_a_title_names_what_the_earlier_steps_started_from(study):
    model, given = ExampleModel("test", "Test", ""), Source.fromStaticValue
    training = {
        "TRAINING": given(str(study.rois)),
        "FIELD": given("class"),
        "METHOD": given("mindist"),
    }
    later = study.raster(study.values)
    before, after = (
        model.step("classify", {"INPUT": given(str(image)), **training})
        for image in (study.image, later)
    )
    after = model.step("majority", {"INPUT": after})
    change = model.step("change", {"BEFORE": before, "AFTER": after}, REPORT=("Change", "Change"))
    model.step("areas", {"INPUT": change}, REPORT=("Areas", "Areas"))
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    pages = {name: study.out / f"{name}.html" for name in ("change", "areas")}
    outputs = {name: str(path) for name, path in pages.items()}
    assert model.run(outputs, context, QgsProcessingFeedback(), {}, False)[1]
    change, areas = (path.read_text(encoding="utf-8") for path in pages.values())
    assert f"<h1>Change from image.tif (classify) to {later.name} (classify, majority)<" in change
    assert f"<h1>Areas in image.tif, {later.name} (classify, majority, change)<" in areas
    assert "OUTPUT" not in change + areas
