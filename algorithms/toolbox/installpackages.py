"""spectravox:installpackages"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputFolder,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterString,
)

from ..bridge.resources import packages_folder
from ..common.errors import unknown_choice
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import PACKAGES
from ..packages.install import install, repair
from ..workflows.parts.fields import flag, text
from ..workflows.parts.request import Request, Result
from .base import About, Algorithm
from .parameters import Parameters, advanced, explained


@dataclass
class InstallRequest(Request):
    """No workflow, since it needs the QGIS profile."""

    packages: str = text()
    repair: bool = flag(False)
    gpu: bool = flag(False)

    def run(self, feedback: Feedback) -> Result:
        names = self.packages.lower().replace(",", " ").split()
        known = {module: module for module in PACKAGES} | {v: k for k, v in PACKAGES.items()}
        names = list(PACKAGES) if names == ["all"] else names
        if unknown := [name for name in names or [""] if name not in known]:
            raise unknown_choice(unknown[0], PACKAGES.values())
        act = repair if self.repair else install
        act([known[name] for name in names], packages_folder(), feedback, self.gpu)
        return Result({"folder": str(packages_folder())})


class InstallPackages(Algorithm):
    request, group_id = InstallRequest, "setup"

    def about(self) -> About:
        return About(
            tr("Install packages"),
            tr("pip,dependencies,Python,server"),
            tr(
                "Installs the Python packages that some features need into a private folder of the "
                "QGIS profile. Nothing of QGIS's own is changed. On the desktop, Raster > "
                "Spectravox > Manage packages shows what each feature needs."
            ),
        )

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        """A model that somebody sends must not install anything unasked."""
        kinds = Qgis.ProcessingAlgorithmFlag
        return super().flags() | kinds.HideFromModeler | kinds.SecurityRisk

    def parameters(self) -> Parameters:
        yield explained(
            QgsProcessingParameterString("PACKAGES", tr("Packages")),
            tr("Any of these, with commas between them: {names}. Or write all.").format(
                names=", ".join(PACKAGES.values())
            ),
        )
        yield explained(
            QgsProcessingParameterBoolean("REPAIR", tr("Only repair those that fail to load")),
            tr(
                "New copies go into the private folder, and are used in place of the broken ones, "
                "by other plugins too. NumPy, GDAL and PyQt are never replaced."
            ),
        )
        yield advanced(
            QgsProcessingParameterBoolean("GPU", tr("Take torch for NVIDIA graphics cards")),
            tr("On Linux only. It takes about 5 GB more."),
        )

    def initAlgorithm(self, configuration: dict[str | None, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputFolder("FOLDER", tr("Folder of the packages")))
