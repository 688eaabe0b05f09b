"""What `fitgraph`, `roads` and `buildings` share: INPUT with VALUES, and layers as outputs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ...bridge.rasters import label_raster_request
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...common.packages import require
from ...raster.objects.selected import SelectedPixels, select_pixels
from ..arguments import Arguments
from ..base import Job, Results
from ..parameters import Parameter, explained
from .sink_output import LayerSpec, Row, SinkOutput

Layers = Mapping[str, tuple[LayerSpec, Sequence[Row]]]


def selection_parameters() -> Iterator[Parameter]:
    yield explained(
        QgsProcessingParameterRasterLayer("INPUT", tr("Class map or mask")),
        tr("A raster with one band. Distances are metres on the ground, whatever its CRS."),
    )
    yield explained(
        QgsProcessingParameterString("VALUES", tr("Values"), optional=True),
        tr(
            "The class names, codes or range of values that make up the objects, such as road, "
            "or 3, 5, or 0.5-1. Not needed for a binary mask."
        ),
    )


def layer_parameter(title: str, kind: Qgis.ProcessingSourceType, help_text: str) -> Parameter:
    return explained(QgsProcessingParameterFeatureSink("OUTPUT", title, kind), help_text)


def nodes_parameter(help_text: str) -> Parameter:
    kind = Qgis.ProcessingSourceType.VectorPoint
    return explained(
        QgsProcessingParameterFeatureSink("NODES", tr("Nodes"), kind, None, True, False), help_text
    )


def count_output() -> Iterator[QgsProcessingOutputNumber]:
    yield QgsProcessingOutputNumber("FEATURE_COUNT", tr("Features found"))


def extraction(
    arguments: Arguments, title: str, find: Callable[[SelectedPixels, Feedback], Layers]
) -> Job:
    """The job in which `find` makes OUTPUT, and any NODES, from the selected pixels."""
    request, typed = label_raster_request(arguments.raster("INPUT")), arguments.text("VALUES")
    sinks = {name: SinkOutput(arguments, name) for name in ("OUTPUT", "NODES")}
    sinks = {name: sink for name, sink in sinks.items() if sink.is_wanted}

    def job(feedback: Feedback) -> Results:
        require(title, "numba", "scipy", "skimage")
        selected = select_pixels(request, typed, feedback)
        with arguments.staging(feedback, selected.image) as staging:
            for sink in sinks.values():
                sink.stage(staging)
            layers = find(selected, feedback)
            count = len(layers["OUTPUT"][1])
            if count:
                feedback.info(tr("Features found: {count}.").format(count=count))
            else:
                feedback.warn(
                    tr(
                        "Nothing was found, so the layer is empty: no pixel has these values, or "
                        "they form nothing of this kind."
                    )
                )
            feedback.stop_if_cancelled()
            results = {name: sink.write(*layers[name]) for name, sink in sinks.items()}
        return {**results, "FEATURE_COUNT": count}

    return job
