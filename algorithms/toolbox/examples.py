"""Processing models that chain the algorithms. models/ has them as files, for the Modeler."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingContext

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.legend import find_classes
from ..core.classifiers import CLASSIFIERS
from ..core.compression import COMPRESSORS
from ..raster.grid.grid import Grid
from ..raster.labels.roi_layers import RoiLayer
from ..workflows.classify import ClassifyRequest
from ..workflows.compress import CompressRequest
from .arguments import Arguments
from .example_model import ExampleModel, Source
from .parameters import Holds, completed, explained, features, field, raster, text
from .parts.method_inputs import method_parameter, pretrained_parameters


class _ObjectsModel(ExampleModel):
    """Refuses a class that the ROIs lack before it classifies, which may take minutes."""

    def checkParameterValues(
        self, parameters: dict[str | None, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        is_valid, message = super().checkParameterValues(parameters, context)
        if not is_valid:
            return False, message
        arguments = Arguments(self, parameters, context)
        try:
            rois, class_field, values = (
                arguments.input(self.parameterDefinition(name))
                for name in ("TRAINING", "FIELD", "VALUES")
            )
            # Only their classes are wanted, so they are placed on no real grid.
            legend = RoiLayer(rois, class_field).request(Grid(1, 1), Feedback()).legend()
            if legend:  # or else `classify` says what is wrong with them
                find_classes(list(legend.values()), values)
        except UserError as refusal:
            return False, str(refusal)
        return True, message


def example_models() -> list[ExampleModel]:
    return [_assess(), _cluster(), _roads(), _change(), _buildings()]


def _assess() -> ExampleModel:
    model = ExampleModel(
        "example_assess",
        tr("Classify, smooth and assess"),
        tr("Maps an image, removes the speckle, and tests the result on separate reference data."),
    )
    land = _classified(model, "", tr("Image"), tr("Training ROIs"), _method(model))
    reference, classes = _labels(
        model,
        "REFERENCE",
        "REFERENCE_FIELD",
        tr("Reference data"),
        tr("Not used for the training."),
    )
    smooth = model.step("majority", {"INPUT": land}, OUTPUT=("Class map", tr("Class map")))
    model.step(
        "accuracy",
        {"INPUT": smooth, "REFERENCE": reference, "FIELD": classes},
        TABLE=("Accuracy", tr("Accuracy")),
        REPORT=("Report", tr("Report")),
    )
    return model


def _cluster() -> ExampleModel:
    model = ExampleModel(
        "example_cluster",
        tr("Compress, cluster and label"),
        tr("Compresses the bands to three, clusters those, and names the clusters from ROIs."),
    )
    image = _image(model, "INPUT", tr("Image"))
    rois, classes = _rois(model, "", tr("Training ROIs"))
    compressor = completed(method_parameter(COMPRESSORS), CompressRequest)
    compressor.setDefaultValue("pca")  # which a stock QGIS can run
    method = model.input(compressor)
    components = model.step("compress", {"INPUT": image, "METHOD": method})
    clusters = model.step("cluster", {"INPUT": components, "CLUSTERS": Source.fromStaticValue(20)})
    model.step(
        "labelclusters",
        {"INPUT": clusters, "TRAINING": rois, "FIELD": classes},
        OUTPUT=("Class map", tr("Class map")),
    )
    return model


def _roads() -> ExampleModel:
    model = _ObjectsModel(
        "example_roads",
        tr("Classify and extract roads"),
        tr("Maps an image, and fits a network of centre lines to its road class."),
    )
    model.step("roads", _evidence(model, tr("Road class")), OUTPUT=("Roads", tr("Roads")))
    return model


def _buildings() -> ExampleModel:
    model = _ObjectsModel(
        "example_buildings",
        tr("Classify and extract buildings"),
        tr(
            "Maps an image from a few ROIs, and fits outlines to its roofs along the image's edges."
        ),
    )
    sources = _evidence(model, tr("Building class"))
    model.step("buildings", sources, OUTPUT=("Buildings", tr("Buildings")))
    return model


def _evidence(model: ExampleModel, class_title: str) -> dict[str, Source]:
    """Classifies, and gives what `roads` and `buildings` take."""
    method, output = _method(model), ("Class map", tr("Class map"))
    pretrained = model.input(next(pretrained_parameters()))
    land = _classified(
        model, "", tr("Image"), tr("Training ROIs"), method, output, PRETRAINED=pretrained
    )
    values = text("VALUES", class_title, optional=False)
    return {
        "INPUT": land,
        "VALUES": model.input(explained(values, tr("Its name or code in the ROIs."))),
        "PROBABILITIES": Source.fromChildOutput(land.outputChildId(), "PROBABILITIES"),
        "IMAGE": Source.fromModelParameter("INPUT"),
    }


def _change() -> ExampleModel:
    model = ExampleModel(
        "example_change",
        tr("Map change and draw its reference sample"),
        tr(
            "Finds where two images differ, names that change from each date's own ROIs, and "
            "draws 400 points on it. Label those, and assess the accuracy to get areas with "
            "their intervals."
        ),
    )
    method = _method(model)
    before = _classified(model, "BEFORE", tr("Earlier image"), tr("Earlier ROIs"), method)
    after = _classified(model, "AFTER", tr("Later image"), tr("Later ROIs"), method)
    images = {date: Source.fromModelParameter(date) for date in ("BEFORE", "AFTER")}
    changed = model.step("detectchange", images)
    change = model.step(
        "change",
        {
            "BEFORE": before,
            "AFTER": after,
            "CHANGED": changed,
            "GROUP_BY": Source.fromStaticValue("after"),
        },
        OUTPUT=("Change map", tr("Change map")),
        TABLE=("Transitions", tr("Transitions")),
    )
    plan = {"COUNT": Source.fromStaticValue(400)}
    model.step(
        "sample", {"INPUT": change, **plan}, OUTPUT=("Reference sample", tr("Reference sample"))
    )
    return model


def _classified(
    model: ExampleModel,
    date: str,
    image_title: str,
    rois_title: str,
    method: Source,
    output: tuple[str, str] | None = None,
    **more: Source,
) -> Source:
    image = _image(model, date or "INPUT", image_title)
    rois, classes = _rois(model, f"_{date}" if date else "", rois_title)
    sources = {"INPUT": image, "TRAINING": rois, "FIELD": classes, "METHOD": method, **more}
    return model.step("classify", sources, **({"OUTPUT": output} if output else {}))


def _method(model: ExampleModel) -> Source:
    return model.input(completed(method_parameter(CLASSIFIERS), ClassifyRequest))


def _image(model: ExampleModel, name: str, title: str) -> Source:
    return model.input(explained(raster(name, title), tr("One raster with all the bands.")))


def _rois(model: ExampleModel, suffix: str, title: str) -> tuple[Source, Source]:
    help_text = tr("Polygons, lines or points of known class.")
    return _labels(model, f"TRAINING{suffix}", f"FIELD{suffix}", title, help_text)


def _labels(
    model: ExampleModel, name: str, field_name: str, title: str, help_text: str
) -> tuple[Source, Source]:
    classes = field(field_name, tr("{layer}: class field").format(layer=title), name, False)
    return (
        model.input(explained(features(name, title, Holds.VectorAnyGeometry), help_text)),
        model.input(explained(classes, tr("The field that holds the class"))),
    )
