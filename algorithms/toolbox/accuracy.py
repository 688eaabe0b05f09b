"""spectravox:accuracy"""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QWidget

from ..common.i18n import tr
from ..common.packages import is_available
from ..workflows.accuracy import AccuracyRequest
from .base import About, Algorithm
from .parameters import Parameters, nodata_parameter
from .parts.image_inputs import area_parameter, class_map_parameter
from .parts.label_inputs import reference_parameters
from .parts.outputs import report_parameter, table_parameter


class Accuracy(Algorithm):
    request, group_id = AccuracyRequest, "assessment"

    def about(self) -> About:
        return About(
            tr("Assess accuracy"),
            tr("error matrix,confusion,kappa,validation,area estimate,Olofsson"),
            tr(
                "Compares a map with reference data that was not used for training. It always "
                "gives the error matrix and the accuracies counted from it. If the reference is a "
                "random sample of points, such as from “Draw a reference sample”, it also "
                "estimates the accuracy of the whole map and the true area of each class, with 95% "
                "intervals. What cannot be estimated is left empty."
            ),
            numbers={
                "OVERALL_ACCURACY": tr("Overall accuracy, counted"),
                "KAPPA": tr("Kappa"),
                "QUANTITY_DISAGREEMENT": tr("Quantity disagreement"),
                "ALLOCATION_DISAGREEMENT": tr("Allocation disagreement"),
                "ADJUSTED_ACCURACY": tr("Overall accuracy, adjusted"),
                "ADJUSTED_CI95": tr("Its standard 95% half-width"),
                "ADJUSTED_LOW": tr("Its robust lower bound"),
                "ADJUSTED_HIGH": tr("Its robust upper bound"),
            },
        )

    def createCustomParametersWidget(self, parent: QWidget | None = None) -> None:
        """Only the desktop asks, as it opens the dialog, so no script or start loads Matplotlib."""
        can_report = is_available("jinja2") and is_available("matplotlib")
        self.parameterDefinition("REPORT").setCreateByDefault(can_report)

    def parameters(self) -> Parameters:
        yield class_map_parameter()
        yield from reference_parameters()
        yield area_parameter(tr("Only the map and the reference inside these polygons count."))
        yield nodata_parameter()
        yield table_parameter(
            "TABLE", tr("Accuracy by class"), tr("Counted and adjusted accuracies, and areas.")
        )
        yield report_parameter()
        yield table_parameter(
            "MATRIX", tr("Error matrix"), tr("A row for each map class and reference class."), True
        )
        yield table_parameter(
            "STRATA", tr("Strata"), tr("The labelled and unlabelled points of each stratum."), True
        )
