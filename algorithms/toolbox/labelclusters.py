"""spectravox:labelclusters"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.labelclusters import LabelClustersRequest
from .base import About, Algorithm
from .parameters import Holds, Parameters, advanced, explained, features, field, raster
from .parts.label_inputs import label_parameters
from .parts.outputs import class_map_output


class LabelClusters(Algorithm):
    request, group_id = LabelClustersRequest, "classification"

    def about(self) -> About:
        return About(
            tr("Label clusters"),
            tr("unsupervised,reclassify,recode,name,table"),
            tr(
                "Turns clusters into named classes. Give ROIs, and each cluster takes the class "
                "that covers most of it. Or give a table with a column of cluster numbers and a "
                "column of classes. Clusters that get no class become Unclassified."
            ),
        )

    def parameters(self) -> Parameters:
        yield explained(
            raster("INPUT", tr("Cluster map")), tr("A raster with one band of cluster numbers.")
        )
        yield from label_parameters()
        yield explained(
            features("CLASS_TABLE", tr("Table, instead of ROIs"), Holds.Vector),
            tr("A CSV file or spreadsheet. A row may list several clusters, such as 1, 4-6."),
        )
        for name, title in (
            ("CLUSTER_COLUMN", tr("Cluster column")),
            ("CLASS_COLUMN", tr("Class column")),
        ):
            yield advanced(
                field(name, title, "CLASS_TABLE"),
                tr("Needed only if the table has several columns that could be meant."),
            )
        yield from class_map_output(tr("Class map"))
