"""A Processing model that is built in code, so that it can be translated."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QIcon

from ..bridge.resources import icon
from ..common.i18n import tr
from .parameters import Parameter


class ExampleModel(QgsProcessingModelAlgorithm):
    def __init__(self, name: str, title: str, summary: str) -> None:
        super().__init__(title, tr("Example models"), "examples")
        self._name, self._summary = name, summary
        self._inputs: list[str] = []
        self._outputs: list[str] = []
        self._titles: dict[str, str] = {}

        self.setHelpContent({"ALG_DESC": summary})

    def input(self, parameter: Parameter) -> Source:
        box = QgsProcessingModelParameter(parameter.name())
        box.setPosition(QPointF(130, 50 + 70 * len(self._inputs)))
        self._inputs.append(parameter.name())
        self.addModelParameter(parameter, box)
        self.setParameterOrder(sorted(self._inputs, key="METHOD".__eq__))
        return Source.fromModelParameter(parameter.name())

    def step(
        self, algorithm: str, sources: Mapping[str, Source], **outputs: tuple[str, str]
    ) -> Source:
        """Returns its OUTPUT. `outputs` become the model's, titled in English and translated.

        QGIS derives an output's id from its title, and ids must not depend on the language.
        """
        steps = len(self.childAlgorithms()) + 1
        child = QgsProcessingModelChildAlgorithm(f"spectravox:{algorithm}")
        child.setChildId(f"{algorithm}_{steps}")
        child.setDescription(child.algorithm().displayName())
        child.setPosition(QPointF(420 + 60 * steps, 130 * steps - 30))
        for name, source in sources.items():
            child.addParameterSources(name, [source])
        shown = {}
        for number, (own, (name, title)) in enumerate(outputs.items()):
            shown[name] = output = QgsProcessingModelOutput(name, name)
            self._titles[name] = title
            output.setChildId(child.childId())
            output.setChildOutputName(own)
            output.setPosition(child.position() + QPointF(300, 40 + 45 * number))
        child.setModelOutputs(shown)
        self.addChildAlgorithm(child)
        # Later results then open on top, or a class map would hide the lines drawn from it.
        self._outputs += (f"{child.childId()}:{own}" for own in outputs)
        self.setOutputOrder(self._outputs)
        self._translate_outputs()
        return Source.fromChildOutput(child.childId(), "OUTPUT")

    def editable_copy(self) -> QgsProcessingModelAlgorithm:
        copy = QgsProcessingModelAlgorithm()
        copy.loadVariant(self.toVariant())
        return copy

    def createInstance(self) -> ExampleModel:
        copy = type(self)(self._name, self.displayName(), self._summary)
        copy.loadVariant(self.toVariant())
        copy._titles = self._titles
        copy._translate_outputs()
        return copy

    def _translate_outputs(self) -> None:
        for output in self.destinationParameterDefinitions():
            output.setDescription(self._titles.get(output.description(), output.description()))

    def name(self) -> str:
        return self._name

    def groupId(self) -> str:
        return "examples"

    def icon(self) -> QIcon:
        return icon("examples")

    def tags(self) -> list[str]:
        return tr("example,model,workflow").split(",")

    def shortHelpString(self) -> str:
        return self._summary
