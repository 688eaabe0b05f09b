"""What all algorithms share: when they may touch layers, and how they fail."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple, cast

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
)
from qgis.PyQt.QtGui import QIcon

from ..bridge.destinations import file_destination, refuse_unsaved_edits
from ..bridge.feedback import ProcessingFeedback
from ..bridge.open_layers import refresh_open_layers
from ..bridge.resources import icon, icon_path
from ..bridge.sinks import StyledFile
from ..bridge.styles import Style, open_styled, style_as_ramp
from ..common.errors import Cancelled, UserError, release_frames
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import refusing_broken_packages
from ..common.redaction import without_secrets
from ..core.tables import plain
from ..workflows.parts.request import Request, Result
from .arguments import Arguments, takes_rasters
from .parameters import Methods, Parameter, completed

Results = dict[str, Any]


class About(NamedTuple):
    title: str
    tags: str  # with commas between them
    help: str
    methods: Methods | None = None  # which the help goes on to list
    # The titles of the outputs that are not files. Each is the result's field of its name.
    numbers: Mapping[str, str] = {}
    styles: Mapping[str, Style] = {}  # by output


class Algorithm(QgsProcessingAlgorithm):
    """A subclass names its workflow's request, and has a parameter for each of its fields."""

    request: ClassVar[type[Request]]
    group_id: ClassVar[str]

    def about(self) -> About:
        raise NotImplementedError

    def parameters(self) -> Iterable[Parameter]:
        raise NotImplementedError

    def style(self, name: str, written: Any) -> Style | None:
        """Of an output. `written` is the table or layer that it holds, if it is one."""
        return self.about().styles.get(name)

    def name(self) -> str:
        return type(self).__name__.lower()

    def displayName(self) -> str:
        return self.about().title

    def groupId(self) -> str:
        return self.group_id

    def tags(self) -> list[str]:
        return self.about().tags.split(",")

    def shortHelpString(self) -> str:
        text, methods = self.about().help, self.about().methods
        items = "".join(
            f"<li><b>{name}</b> ({kind.title()}): {kind.summary()}</li>"
            for name, kind in (methods or {}).items()
        )
        return f"{text}<ul>{items}</ul>" if items else text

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
            self.addParameter(completed(parameter, self.request))
        for name, title in self.about().numbers.items():
            self.addOutput(QgsProcessingOutputNumber(name, title))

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
                    message = str(arguments.unreadable(definition))
                break
        return False, without_secrets(message)

    def prepareAlgorithm(
        self,
        parameters: dict[str | None, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> bool:
        """Copies what is needed from layers, on their thread. The work then runs on another."""
        arguments, kinds = Arguments(self, parameters, context), self.request.kinds()
        self._values: dict[str, Any] | UserError = {}
        try:
            for definition in self.parameterDefinitions():
                name = definition.name()
                if definition.type() == "sink":
                    if place := file_destination(arguments.sink_destination(name)):
                        refuse_unsaved_edits(place, context.project())
                elif arguments.is_given(name) and not definition.isDestination():
                    # Scripts and models can reach an algorithm without the dialog's checks.
                    value = arguments.input(definition)
                    self._values[name.lower()] = kinds[name.lower()].tidy(
                        value, definition.description()
                    )
        except UserError as refusal:
            self._values = refusal  # raised here, its message would not reach a calling script
        return True

    def processAlgorithm(
        self,
        parameters: dict[str | None, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> Results:
        outcome = self._outcome(Arguments(self, parameters, context), context, feedback)
        if isinstance(outcome, str):
            del parameters, context, feedback  # QGIS never frees the frame of an exception
            raise QgsProcessingException(outcome)
        refresh_open_layers(context.project(), outcome.values())
        return outcome

    def _outcome(
        self,
        arguments: Arguments,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> Results | str:
        values = self.__dict__.pop("_values")
        try:
            if isinstance(values, UserError):
                raise values
            for definition in self.destinationParameterDefinitions():
                name, optional = definition.name(), Qgis.ProcessingParameterFlag.Optional
                if arguments.is_given(name) or not definition.flags() & optional:
                    values[name.lower()] = arguments.destination(
                        definition, partial(self.style, name)
                    )
            request = self.request(**values)
            request.threads, request.keeps_model = max(context.maximumThreads(), 0), False
            with refusing_broken_packages():
                result = request.run(ProcessingFeedback(feedback) if feedback else Feedback())
        except (UserError, Cancelled) as stop:
            release_frames(stop)
            is_refusal = isinstance(stop, UserError)
            return str(stop) if is_refusal else tr("Cancelled. No output was written.")
        results: Results = {name.upper(): path for name, path in result.files.items()}
        for name, path in results.items():
            if isinstance(values.get(name.lower()), StyledFile):
                arguments.load_on_completion(name, path)
            # Processing opens a file without the style that is saved with it.
            written = getattr(result, name.lower(), None)
            if style := self.style(name, written) or _ramp_style(name, result):
                open_styled(path, context, style)
        numbers = {name: getattr(result, name.lower()) for name in self.about().numbers}
        return results | {
            name: plain(value) for name, value in numbers.items() if value is not None
        }


def _ramp_style(name: str, result: Result) -> Style | None:
    """For the rasters that QGIS would open as a meaningless colour composite."""
    if name == "ERROR" and (error := cast(Any, result).model.rmse):
        return partial(style_as_ramp, highest=4 * error)
    return style_as_ramp if name in ("CONFIDENCE", "PROBABILITIES") else None
