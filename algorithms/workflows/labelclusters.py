"""From a map of clusters to one of named classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.cluster_table import classes_from_table
from ..raster.classmaps.class_maps import open_class_map
from ..raster.classmaps.cluster_labels import (
    classes_by_majority,
    typed_classes,
    write_labelled_clusters,
)
from .parts.fields import File, Vector, as_vector, gdal_options, source, text, written
from .parts.inputs import LabelInput, RasterInput
from .parts.outputs import staged
from .parts.request import Result


@dataclass
class LabelClustersRequest(LabelInput, RasterInput):
    """Gives each cluster the class that covers most of it, or the class from a table."""

    class_table: Vector | None = source(as_vector)
    cluster_column: str = text()
    class_column: str = text()
    output: File | None = written("raster", True)
    creation_options: str | Sequence[str] = gdal_options()

    def run(self, feedback: Feedback) -> Result:
        if self.has_labels == bool(self.class_table):
            raise UserError(tr("Choose either labels or a table of clusters and classes."))
        if self.class_table and self.legend:
            raise UserError(
                tr("A fixed legend needs labels. With a table, give the codes in the table.")
            )
        clusters = open_class_map(self.raster, feedback)
        with staged(self, feedback, clusters.image) as outputs:
            if self.class_table:
                table = as_vector(self.class_table)
                cluster, name = (
                    table.index(n) if n else None for n in (self.cluster_column, self.class_column)
                )
                typed = classes_from_table(
                    table.rows(feedback), clusters.classes, (cluster, name), feedback
                )
                classes = typed_classes(typed)
            else:
                labels = self.open_labels(clusters.image.grid, feedback)
                classes = classes_by_majority(clusters, labels, self.engine, feedback.part(0, 0.3))
            legend, target = self.fixed_legend(feedback), outputs.rasters["output"]
            write_labelled_clusters(
                clusters, classes, legend, target, self.engine, feedback.part(0.3, 1)
            )
        return Result(outputs.files)
