"""spectravox:installpackages"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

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
from ..packages.install import install
from ..workflows.parts.fields import flag, text
from ..workflows.parts.request import Request, Result
from .base import Algorithm
from .parameters import Parameter, advanced, explained


@dataclass(frozen=True, eq=False)
class InstallResult(Result):
    folder: str


@dataclass
class InstallRequest(Request):
    """No workflow, since it needs the QGIS profile."""

    packages: str = text()
    gpu: bool = flag(False)

    def run(self, feedback: Feedback) -> InstallResult:
        names = self.packages.lower().replace(",", " ").split()
        known = {module: module for module in PACKAGES} | {v: k for k, v in PACKAGES.items()}
        names = list(PACKAGES) if names == ["all"] else names
        if unknown := [name for name in names or [""] if name not in known]:
            raise unknown_choice(unknown[0], PACKAGES.values())
        install([known[name] for name in names], packages_folder(), feedback, self.gpu)
        return InstallResult({}, str(packages_folder()))


class InstallPackages(Algorithm):
    request = InstallRequest

    def displayName(self) -> str:
        return tr("Install packages")

    def groupId(self) -> str:
        return "setup"

    def tags(self) -> list[str]:
        return tr("pip,dependencies,Python,server").split(",")

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        """A model that somebody sends must not install anything unasked."""
        kinds = Qgis.ProcessingAlgorithmFlag
        return super().flags() | kinds.HideFromModeler | kinds.SecurityRisk

    def shortHelpString(self) -> str:
        return tr(
            "Installs the Python packages that some features need into a private folder of the "
            "QGIS profile. Nothing of QGIS's own is changed. On the desktop, Raster > Spectravox > "
            "Manage packages shows what each feature needs."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield explained(
            QgsProcessingParameterString("PACKAGES", tr("Packages")),
            tr("Any of these, with commas between them: {names}. Or write all.").format(
                names=", ".join(PACKAGES.values())
            ),
        )
        yield advanced(
            QgsProcessingParameterBoolean("GPU", tr("Take torch for NVIDIA graphics cards"), False),
            tr("On Linux only. It takes about 5 GB more."),
        )

    def numbers(self) -> Iterator[QgsProcessingOutputFolder]:
        yield QgsProcessingOutputFolder("FOLDER", tr("Folder of the packages"))
