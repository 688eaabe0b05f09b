"""spectravox:labelclusters"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import (
    Qgis,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterRasterLayer,
)

from ..bridge.features import TableSnapshot
from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.cluster_table import classes_from_table
from ..raster.classmaps.class_maps import ClassMap
from ..raster.classmaps.cluster_labels import (
    classes_by_majority,
    typed_classes,
    write_labelled_clusters,
)
from ..raster.output.writer import RasterTarget
from .arguments import Arguments
from .base import Algorithm, Job
from .parameters import Parameter, advanced, explained
from .parts.class_map_io import class_map_output, remap
from .parts.label_input import label_parameters, optional_labels


class LabelClusters(Algorithm):
    def displayName(self) -> str:
        return tr("Label clusters")

    def groupId(self) -> str:
        return "classification"

    def tags(self) -> list[str]:
        return tr("unsupervised,reclassify,recode,name,table").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Turns clusters into named classes. Give ROIs, and each cluster takes the class that "
            "covers most of it. Or give a table with a column of cluster numbers and a column of "
            "classes. Clusters that get no class become Unclassified."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield explained(
            QgsProcessingParameterRasterLayer("INPUT", tr("Cluster map")),
            tr("A raster with one band of cluster numbers."),
        )
        yield from label_parameters()
        yield explained(
            QgsProcessingParameterFeatureSource(
                "CLASS_TABLE",
                tr("Table, instead of ROIs"),
                [Qgis.ProcessingSourceType.Vector],
                optional=True,
            ),
            tr("A CSV file or spreadsheet. A row may list several clusters, such as 1, 4-6."),
        )
        for name, title in (
            ("CLUSTER_COLUMN", tr("Cluster column")),
            ("CLASS_COLUMN", tr("Class column")),
        ):
            yield advanced(
                QgsProcessingParameterField(name, title, None, "CLASS_TABLE", optional=True),
                tr("Needed only if the table has several columns that could be meant."),
            )
        yield from class_map_output(tr("Class map"))

    def plan(self, arguments: Arguments) -> Job:
        request, engine = optional_labels(arguments), arguments.engine
        if (request is None) != arguments.is_given("CLASS_TABLE"):
            raise UserError(tr("Choose either labels or a table of clusters and classes."))
        if request is None and arguments.is_given("LEGEND"):
            raise UserError(
                tr("A fixed legend needs labels. With a table, give the codes in the table.")
            )
        if request is None:
            table = TableSnapshot(arguments.features("CLASS_TABLE"))
            columns = (
                table.column(arguments.text("CLUSTER_COLUMN")),
                table.column(arguments.text("CLASS_COLUMN")),
            )

        def write(clusters: ClassMap, target: RasterTarget, feedback: Feedback) -> None:
            if request is None:
                classes = typed_classes(
                    classes_from_table(table.rows(feedback), clusters.classes, columns, feedback)
                )
            else:
                labels = request.open(clusters.image.grid, feedback)
                classes = classes_by_majority(clusters, labels, engine, feedback.part(0, 0.3))
            legend = request.legend(feedback) if request else ()
            write_labelled_clusters(
                clusters, classes, legend, target, engine, feedback.part(0.3, 1)
            )

        return remap(arguments, write)
