"""One run's parameter values, as plain Python values."""

from __future__ import annotations

import math
import os
import sys
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeatureSink,
    QgsFields,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..bridge.destinations import layer_place
from ..bridge.features import as_label
from ..bridge.rasters import layer_file, layer_title
from ..common.errors import UserError, unknown_choice
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.limits import MAX_BANDS
from ..common.redaction import has_secret, without_secrets
from ..core.classes.legend import Label
from ..core.classes.typed_text import refuse_extra_cells
from ..core.valuesets import ValueSet
from ..raster.engine.engine import Engine
from ..raster.file_handles import out_of_handles, used_share
from ..raster.image.image import Image
from ..raster.image.source import RasterRequest, describe
from ..raster.input_files import files_behind, stamps_of
from ..raster.labels.roi_file import refuse_several_layers
from ..raster.output.layer_files import LayerPlace
from ..raster.output.staging import Staging


class Arguments:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str | None, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm, self._parameters, self.context = algorithm, parameters, context
        # Of everything read so far.
        self._input_files: list[str] = []
        self._rasters: list[str] = []
        self.input_layers: list[LayerPlace] = []
        self.input_uris: list[tuple[str, str]] = []  # with their providers

    @property
    def engine(self) -> Engine:
        scheduler = self.text("SCHEDULER").strip() if self.has_value("SCHEDULER") else ""
        return Engine(max(self.context.maximumThreads(), 0), scheduler=scheduler)

    def staging(self, feedback: Feedback, *images: Image) -> Staging:
        """For the run's outputs, which may replace no input and no file of `images`."""
        files = dict.fromkeys(path for image in images for path in image.files)
        stamps = [stamp for image in images for stamp in image.stamps]
        for path in dict.fromkeys(self._rasters):  # labels and references, which are opened later
            stamps += () if path in files else stamps_of(files_behind(path))
        return Staging([*self._input_files, *files], feedback, stamps)

    def refuse_out_of_range(self) -> None:
        """Scripts and models can reach an algorithm without the dialog's checks."""
        for definition in self._algorithm.parameterDefinitions():
            name, title = definition.name(), definition.description()
            if definition.type() == "number" and self.is_given(name):
                value = self.number(name)
                lowest = definition.minimum()
                highest = definition.maximum()
                # NaN is a nodata value, but lies within no limits.
                if value < lowest or (math.isnan(value) and lowest > -sys.float_info.max):
                    message = tr("“{parameter}” must be at least {limit:.10g}.")
                    raise UserError(message.format(parameter=title, limit=lowest))
                if value > highest:
                    message = tr("“{parameter}” must be at most {limit:.10g}.")
                    raise UserError(message.format(parameter=title, limit=highest))

    def recipe(self) -> list[tuple[str, str]]:
        """The inputs and settings, for a report. Layers go by name: a URI may hold a password."""
        recipe = [(tr("Algorithm"), self._algorithm.id())]
        for definition in self._algorithm.parameterDefinitions():
            name = definition.name()
            if definition.isDestination() or not (
                self.is_given(name) or definition.defaultValue() is not None
            ):
                continue
            if definition.type() in ("raster", "multilayer"):
                layers = self._algorithm.parameterAsLayerList(self._parameters, name, self.context)
                recipe.append((name, ", ".join(map(layer_title, layers))))
            elif definition.type() == "source":
                layer = self._vector_layer(name)
                title = layer_title(layer) if layer else ""
                if getattr(self._parameters[name], "selectedFeaturesOnly", False):
                    title = tr("{layer}, selected features only").format(layer=title)
                recipe.append((name, title))
            else:
                recipe.append((name, without_secrets(self.text(name))))
        return recipe

    def is_given(self, name: str) -> bool:
        value = self._parameters.get(name)
        return as_label(value) not in (None, "") and value != []

    def names_existing_files(self, name: str) -> bool:
        return all(isinstance(path, str) and os.path.isfile(path) for path in self._listed(name))

    def has_value(self, name: str) -> bool:
        """Whether the algorithm has this parameter, and it was given."""
        return self._algorithm.parameterDefinition(name) is not None and self.is_given(name)

    def is_wanted(self, name: str) -> bool:
        """Whether the algorithm has this output, and it was asked for or cannot be skipped."""
        definition = self._algorithm.parameterDefinition(name)
        return definition is not None and (
            self.is_given(name) or not definition.flags() & Qgis.ProcessingParameterFlag.Optional
        )

    def text(self, name: str) -> str:
        value = self._parameters.get(name)
        if isinstance(value, list):  # as a script may give a list of values
            return ", ".join(map(str, value))
        return self._algorithm.parameterAsString(self._parameters, name, self.context)

    def choice(self, name: str) -> str:
        return self._algorithm.parameterAsEnumString(self._parameters, name, self.context)

    def choices(self, name: str) -> list[str]:
        """QGIS would silently drop a choice that is misspelt."""
        options = self._algorithm.parameterDefinition(name).options()
        chosen = self.text(name).lower().replace(",", " ").split() if self.is_given(name) else []
        if unknown := [item for item in chosen if item not in options]:
            raise unknown_choice(unknown[0], options)
        return [option for option in options if option in chosen]

    def flag(self, name: str) -> bool:
        return self._algorithm.parameterAsBoolean(self._parameters, name, self.context)

    def integer(self, name: str) -> int:
        return self._algorithm.parameterAsInt(self._parameters, name, self.context)

    def band_numbers(self, name: str) -> tuple[int, ...]:
        """QGIS reads a list, but takes the `1,2,3` or `1-6` that people type for band 0."""
        if not self.is_given(name):
            return ()
        if not isinstance(self._parameters[name], str):
            return tuple(self._algorithm.parameterAsInts(self._parameters, name, self.context))
        ranges = ValueSet.parse(self._parameters[name]).ranges
        return tuple(
            number for low, high in ranges for number in range(int(low), int(high) + 1)[:MAX_BANDS]
        )

    def number(self, name: str) -> float:
        return self._algorithm.parameterAsDouble(self._parameters, name, self.context)

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.is_given(name) else None

    def optional_integer(self, name: str) -> int | None:
        return self.integer(name) if self.is_given(name) else None

    def options(self, name: str) -> list[str]:
        """GDAL's KEY=VALUE options, which QGIS separates with bars and people with spaces."""
        value = self._parameters.get(name)
        text = " ".join(value) if isinstance(value, list) else self.text(name)
        return text.replace("|", " ").split()

    def rows(self, name: str, columns: int) -> list[list[Label]]:
        """The filled rows of a table."""
        table = self._algorithm.parameterAsMatrix(self._parameters, name, self.context)
        cells = [as_label(cell) for cell in table]
        cells += [""] * (-len(cells) % columns)
        rows = (cells[start : start + columns] for start in range(0, len(cells), columns))
        return [row for row in rows if any(cell not in (None, "") for cell in row)]

    def input_file(self, name: str) -> str:
        path = self._algorithm.parameterAsFile(self._parameters, name, self.context)
        self._input_files.append(path)
        return path

    def raster(self, name: str) -> QgsRasterLayer:
        layer = self._algorithm.parameterAsRasterLayer(self._parameters, name, self.context)
        if layer is None or not layer.isValid():
            raise self.unreadable(name)
        self._note_input(layer)
        return layer

    def layers(self, name: str, kind: type[QgsMapLayer] = QgsRasterLayer) -> list[QgsMapLayer]:
        if not self.is_given(name):
            return []
        layers = self._algorithm.parameterAsLayerList(self._parameters, name, self.context)
        # QGIS drops what it cannot open, which would silently shift the bands.
        if len(layers) < len(self._listed(name)) or not all(
            isinstance(layer, kind) and layer.isValid() for layer in layers
        ):
            raise self.unreadable(name)
        for layer in layers:
            self._note_input(layer)
            if isinstance(layer, QgsVectorLayer):
                self._refuse_partial_reading(layer)
        return list(layers)

    def raster_crs(self) -> QgsCoordinateReferenceSystem:
        return self.raster("INPUT").crs()

    def features(self, name: str) -> QgsProcessingFeatureSource:
        if layer := self._vector_layer(name):
            self._note_input(layer)  # first, because a source keeps its layer's name
            self._refuse_partial_reading(layer)
        source = self._algorithm.parameterAsSource(self._parameters, name, self.context)
        if source is None:
            raise self.unreadable(name)
        return source

    def styled_layer(self, name: str) -> QgsVectorLayer | None:
        """The layer behind a feature source. Processing opens files without their saved style."""
        layer = self._vector_layer(name)
        if layer and self._is_opened_by_processing(layer) and layer_file(layer):
            layer = layer.clone()
            layer.loadDefaultStyle()
        return layer

    def output_raster(self, name: str) -> str:
        """Empty if not asked for.

        Call once, since a temporary output gets a new path each time. Call from the job, since
        QGIS loads only the outputs that were resolved in the job's context.
        """
        return self._algorithm.parameterAsOutputLayer(self._parameters, name, self.context)

    def output_file(self, name: str) -> str:
        return self._algorithm.parameterAsFileOutput(self._parameters, name, self.context)

    def sink_destination(self, name: str) -> str:
        """As the user gave it: a path, a provider's URI, or empty for a temporary layer."""
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition):
            value = value.sink
        if isinstance(value, QgsProperty):
            value = value.valueAsString(self.context.expressionContext())[0]
        return "" if value in (None, QgsProcessing.TEMPORARY_OUTPUT) else str(value)

    def sink(
        self, name: str, fields: QgsFields, kind: Qgis.WkbType, crs: QgsCoordinateReferenceSystem
    ) -> tuple[QgsFeatureSink, str]:
        """This destroys whatever is at the destination."""
        return self._algorithm.parameterAsSink(
            self._parameters, name, self.context, fields, kind, crs
        )

    def load_on_completion(self, name: str, path: str) -> None:
        """For an output that is not made through Processing, which would see to this."""
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingOutputLayerDefinition) and value.destinationProject:
            title = value.destinationName or self._algorithm.parameterDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(title, value.destinationProject, name)
            self.context.addLayerToLoadOnCompletion(path, details)

    def _listed(self, name: str) -> list[Any]:
        given = self._parameters.get(name)
        return given if isinstance(given, list) else [given]

    def _vector_layer(self, name: str) -> QgsVectorLayer | None:
        value = self._parameters.get(name)
        if isinstance(value, QgsProcessingFeatureSourceDefinition):
            value = value.source
        return self._algorithm.parameterAsVectorLayer({name: value}, name, self.context)

    def _is_opened_by_processing(self, layer: QgsMapLayer) -> bool:
        """From a path, so that nobody has seen what it shows."""
        return self.context.temporaryLayerStore().mapLayer(layer.id()) is not None

    def _refuse_partial_reading(self, layer: QgsVectorLayer) -> None:
        path, provider = layer_file(layer), layer.dataProvider()
        if (
            layer.providerType() == "ogr"
            and provider.storageType() == "CSV"
            and os.path.isfile(path)
        ):
            refuse_extra_cells(Path(path))
        # Of a file with several layers, Processing takes the first.
        is_whole_file = self._is_opened_by_processing(layer) and "|layer" not in layer.source()
        if is_whole_file and layer.isSpatial() and provider.subLayerCount() > 1:
            refuse_several_layers(layer.source().partition("|")[0])

    def _note_input(self, layer: QgsMapLayer) -> None:
        self._input_files.append(layer_file(layer))
        if isinstance(layer, QgsRasterLayer):
            self._rasters.append(layer_file(layer))
        else:
            self.input_layers.append(layer_place(layer))
            self.input_uris.append((layer.providerType(), layer.source()))
        if has_secret(layer.source()):  # Processing names its layers after any piece of the URL
            for each in self.context.temporaryLayerStore().mapLayers().values():
                each.setName(layer_title(each) if has_secret(each.source()) else each.name())

    def unreadable(self, name: str) -> UserError:
        """Why a layer does not open, which QGIS does not say."""
        definition = self._algorithm.parameterDefinition(name)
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


def takes_rasters(definition: QgsProcessingParameterDefinition) -> bool:
    if definition.type() == "multilayer":
        return bool(definition.layerType() == Qgis.ProcessingSourceType.Raster)
    return bool(definition.type() == "raster")
