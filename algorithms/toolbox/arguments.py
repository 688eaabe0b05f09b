"""One run's parameter values, as the plain values of a request."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..bridge.destinations import file_destination
from ..bridge.features import LayerSnapshot
from ..bridge.interim_layers import interim_title
from ..bridge.rasters import label_raster_request, layer_file
from ..bridge.rois import as_label
from ..bridge.sinks import ProviderSink, StyledFile, StyleOf
from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.typed_text import refuse_extra_cells
from ..raster.file_handles import out_of_handles, used_share
from ..raster.image.source import RasterRequest, describe
from ..raster.labels.label_raster import LabelRasterRequest
from ..raster.vectors.file_layer import refuse_several_layers
from .parameters import Parameter, RastersOrPaths, is_path


class Arguments:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str | None, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, parameters, context

    def input(self, definition: Parameter) -> Any:
        """Of a parameter that was given. Call on the thread that owns the layers."""
        name, kind, algorithm = definition.name(), definition.type(), self._algorithm
        call, given = (self._parameters, name, self._context), self._parameters[name]
        if isinstance(definition, RastersOrPaths):
            return [
                each
                for value in self._listed(name)
                for each in self._rasters_or_path(definition, value)
            ]
        if kind in ("raster", "multilayer"):
            copy = self._raster if takes_rasters(definition) else self._snapshot
            copies = list(map(copy, self._layers(definition)))
            return copies[0] if kind == "raster" else copies
        if kind == "source":
            return self._features(definition)
        if kind == "number":
            return algorithm.parameterAsDouble(*call)
        if kind == "boolean":
            return algorithm.parameterAsBoolean(*call)
        if kind == "matrix":
            return list(map(as_label, algorithm.parameterAsMatrix(*call)))
        if kind == "file":
            return algorithm.parameterAsFile(*call)
        if kind == "band" and not isinstance(
            given, str
        ):  # QGIS takes the `1-6` that people type for 0
            return algorithm.parameterAsInts(*call)
        # As text, because QGIS would silently drop a choice that is misspelt.
        return (
            list(map(str, given)) if isinstance(given, list) else algorithm.parameterAsString(*call)
        )

    def destination(self, definition: Parameter, style_of: StyleOf) -> Any:
        """Call once, since a temporary output gets a new path each time.

        Call in the run's own context, since QGIS loads only the outputs that were resolved there.
        """
        call = self._parameters, definition.name(), self._context
        if definition.type() == "rasterDestination":
            return self._algorithm.parameterAsOutputLayer(*call) or None
        if definition.type() != "sink":
            return self._algorithm.parameterAsFileOutput(*call) or None
        destination = self.sink_destination(definition.name())
        if place := file_destination(destination):
            return StyledFile(place, style_of)
        return ProviderSink(destination, partial(self._algorithm.parameterAsSink, *call))

    def is_given(self, name: str) -> bool:
        value = self._parameters.get(name)
        return as_label(value) not in (None, "") and value != []

    def names_existing_files(self, name: str) -> bool:
        return all(isinstance(path, str) and os.path.isfile(path) for path in self._listed(name))

    def sink_destination(self, name: str) -> str:
        """As the user gave it: a path, a provider's URI, or empty for a temporary layer."""
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self._context.expressionContext())[0]
        return "" if value in (None, QgsProcessing.TEMPORARY_OUTPUT) else str(value)

    def load_on_completion(self, name: str, path: str) -> None:
        """For an output that is not made through Processing, which would see to this."""
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition) and value.destinationProject:
            title = value.destinationName or self._algorithm.parameterDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(title, value.destinationProject, name)
            self._context.addLayerToLoadOnCompletion(path, details)

    def unreadable(self, definition: Parameter) -> UserError:
        """Why a layer does not open, which QGIS does not say."""
        name = definition.name()
        if used_share() > 0.95:
            return out_of_handles()
        if takes_rasters(definition) and self.names_existing_files(name):
            try:
                for path in self._listed(name):
                    describe(RasterRequest(path), Feedback())
            except UserError as cause:
                return cause
        return UserError(
            tr(
                "The layer for “{parameter}” cannot be opened: check its path and its format."
            ).format(parameter=definition.description())
        )

    def _listed(self, name: str) -> list[Any]:
        given = self._parameters.get(name)
        return given if isinstance(given, list) else [given]

    def _layers(self, definition: Parameter) -> list[QgsMapLayer]:
        call = self._parameters, definition.name(), self._context
        if definition.type() == "raster":
            layers = [self._algorithm.parameterAsRasterLayer(*call)]
        else:
            layers = self._algorithm.parameterAsLayerList(*call)
        kind = QgsRasterLayer if takes_rasters(definition) else QgsVectorLayer
        # QGIS drops what it cannot open, which would silently shift the bands.
        if len(layers) < len(self._listed(definition.name())) or not all(
            isinstance(layer, kind) and layer.isValid() for layer in layers
        ):
            raise self.unreadable(definition)
        return list(layers)

    def _rasters_or_path(self, definition: Parameter, value: Any) -> list[Any]:
        """A file that is open in the project counts with the settings of its layer."""
        if is_path(value) and not QgsProcessingUtils.mapLayerFromString(
            value, self._context, False
        ):
            return [value]
        alone = Arguments(self._algorithm, {definition.name(): [value]}, self._context)
        return list(map(self._raster, alone._layers(definition)))

    def _raster(self, layer: QgsRasterLayer) -> LabelRasterRequest:
        request = label_raster_request(layer)
        title = interim_title(layer, self._context) or request.file.title
        return replace(request, file=replace(request.file, title=title))

    def _features(self, definition: Parameter) -> LayerSnapshot:
        name, given = definition.name(), self._parameters[definition.name()]
        whole = given.source if isinstance(given, QgsProcessingFeatureSourceDefinition) else given
        layer = self._algorithm.parameterAsVectorLayer({name: whole}, name, self._context)
        source = self._algorithm.parameterAsSource(self._parameters, name, self._context)
        if layer is None or source is None:
            raise self.unreadable(definition)
        has_classes = name in ("TRAINING", "REFERENCE", "CORRECTIONS") and self.is_given("FIELD")
        field = self.input(self._algorithm.parameterDefinition("FIELD")) if has_classes else ""
        snapshot = self._snapshot(layer, field, source)
        snapshot.is_selection = getattr(given, "selectedFeaturesOnly", False)
        return snapshot

    def _snapshot(
        self,
        layer: QgsVectorLayer,
        field: str = "",
        source: QgsProcessingFeatureSource | None = None,
    ) -> LayerSnapshot:
        path, provider = layer_file(layer), layer.dataProvider()
        title = interim_title(layer, self._context)
        if (
            layer.providerType() == "ogr"
            and provider.storageType() == "CSV"
            and os.path.isfile(path)
        ):
            refuse_extra_cells(Path(path))
        if path and self._context.temporaryLayerStore().mapLayer(layer.id()):
            # Given a path, Processing takes the first of several layers, and loads no style.
            if (
                "|layer" not in layer.source()
                and layer.isSpatial()
                and provider.subLayerCount() > 1
            ):
                refuse_several_layers(layer.source().partition("|")[0])
            if source is not None:
                layer = layer.clone()
                layer.loadDefaultStyle()
        snapshot = LayerSnapshot(layer, self._context.transformContext(), field, source)
        snapshot.name = title or snapshot.name
        return snapshot


def takes_rasters(definition: Parameter) -> bool:
    if definition.type() == "multilayer":
        return bool(definition.layerType() == Qgis.ProcessingSourceType.Raster)
    return bool(definition.type() == "raster")
