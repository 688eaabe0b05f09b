"""What all algorithms share: when they may touch layers, and how they fail."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..bridge.feedback import ProcessingFeedback
from ..bridge.open_layers import refresh_open_layers
from ..bridge.resources import icon, icon_path
from ..common.errors import Cancelled, UserError, release_frames
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import refusing_broken_packages
from ..common.redaction import without_secrets
from .arguments import Arguments, takes_rasters

Results = dict[str, Any]
Job = Callable[[Feedback], Results]


def only_written(paths: dict[str, str]) -> Results:
    """The outputs that were asked for."""
    return {name: path for name, path in paths.items() if path}


class Algorithm(QgsProcessingAlgorithm):
    def parameters(self) -> Iterable[QgsProcessingParameterDefinition]:
        raise NotImplementedError

    def numbers(self) -> Iterable[QgsProcessingOutputDefinition]:
        """The outputs that are not files."""
        return ()

    def plan(self, arguments: Arguments) -> Job:
        """Copy what is needed from layers, on their thread. The job then runs on another."""
        raise NotImplementedError

    def name(self) -> str:
        return type(self).__name__.lower()

    def icon(self) -> QIcon:
        return icon(self.groupId())

    def svgIconPath(self) -> str:
        return icon_path(self.groupId())

    def group(self) -> str:
        return {
            "products": tr("Satellite products"),
            "classification": tr("Classification"),
            "assessment": tr("Accuracy and areas"),
            "objects": tr("Roads, buildings and shapes"),
            "compression": tr("Band compression"),
            "featurespace": tr("Feature space"),
            "setup": tr("Setup"),
        }[self.groupId()]

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, configuration: dict[str | None, Any] | None = None) -> None:
        for parameter in self.parameters():
            self.addParameter(parameter)
        for output in self.numbers():
            self.addOutput(output)

    def checkParameterValues(
        self, parameters: dict[str | None, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """QGIS says “not found” of any raster that it cannot open, and quotes its whole URL."""
        is_valid, message = super().checkParameterValues(parameters, context)
        if is_valid:
            return True, message
        arguments = Arguments(self, parameters, context)
        for definition in self.parameterDefinitions():
            name = definition.name()
            if arguments.is_given(name) and not definition.checkValueIsAcceptable(
                parameters[name], context
            ):
                if takes_rasters(definition) and arguments.names_existing_files(name):
                    message = str(arguments.unreadable(name))
                break
        return False, without_secrets(message)

    def prepareAlgorithm(
        self,
        parameters: dict[str | None, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        self._job: Job | UserError
        self._arguments = Arguments(self, parameters, context)
        try:
            self._arguments.refuse_out_of_range()
            self._job = self.plan(self._arguments)
        except UserError as refusal:
            self._job = refusal  # raised here, its message would not reach a calling script
        return True

    def processAlgorithm(
        self,
        parameters: dict[str | None, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> Results:
        self._arguments.context = context  # this thread's, which owns the layers that it makes
        outcome = self._outcome(feedback)
        if isinstance(outcome, str):
            del parameters, context, feedback  # QGIS never frees the frame of an exception
            raise QgsProcessingException(outcome)
        refresh_open_layers(context.project(), outcome.values())
        return outcome

    def _outcome(self, feedback: QgsProcessingFeedback | None) -> Results | str:
        job = self._job
        del self._job, self._arguments
        try:
            if isinstance(job, UserError):
                raise job
            with refusing_broken_packages():
                return job(ProcessingFeedback(feedback) if feedback else Feedback())
        except (UserError, Cancelled) as stop:
            release_frames(stop)
            is_refusal = isinstance(stop, UserError)
            return str(stop) if is_refusal else tr("Cancelled. No output was written.")
