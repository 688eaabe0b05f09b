"""Styles for outputs that QGIS would otherwise open as a meaningless colour composite."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from qgis.core import (
    Qgis,
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsMapLayer,
    QgsMultiBandColorRenderer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRasterLayer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
)
from qgis.PyQt.QtGui import QColor

from ..common.i18n import tr
from ..core.models.training_profile import NOVEL

Style = Callable[[Any], None]  # of a layer

_RAMP = {0.0: "#2b1a4e", 0.5: "#b5367a", 0.8: "#fb9a63", 1.0: "#fcf8d8"}

# A post-processor that Python no longer refers to is collected, and then silently does nothing.
_waiting: set[QgsProcessingLayerPostProcessorInterface] = set()


def style_as_ramp(layer: QgsRasterLayer, highest: float = 1) -> None:
    """The first band, from dark at 0 to pale."""
    stops = [(share * highest, colour, f"{share * highest:.3g}") for share, colour in _RAMP.items()]
    _shade(layer, stops, Qgis.ShaderInterpolationMethod.Linear)


def style_as_novelty(layer: QgsRasterLayer) -> None:
    """To lie over the map or the image, which show through where the land is familiar."""
    steps = [
        (0.3, "#00ffffff", tr("Like the training pixels (up to 0.3)")),
        (NOVEL, "#60ffe066", tr("0.3 to 0.5: unusual")),
        (0.94, "#d8ff7a1a", tr("0.5 to 0.94: unlike any ROI")),
        (1, "#ffc4007a", tr("0.94 to 1: far from any ROI")),
    ]
    _shade(layer, steps, Qgis.ShaderInterpolationMethod.Discrete)


def _shade(
    layer: QgsRasterLayer,
    stops: Sequence[tuple[float, str, str]],
    method: Qgis.ShaderInterpolationMethod,
) -> None:
    """The first band from 0, by rising `stops` of a value, a colour and a label."""
    highest = stops[-1][0]
    ramp = QgsColorRampShader(0, highest, None, method)
    ramp.setColorRampItemList(
        [QgsColorRampShader.ColorRampItem(at, QColor(colour), label) for at, colour, label in stops]
    )
    ramp.setSourceColorRamp(ramp.createColorRamp())
    shader = QgsRasterShader(0, highest)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(highest)
    layer.setRenderer(renderer)


def style_as_natural_colour(layer: QgsRasterLayer, rgb: Sequence[int] = ()) -> None:
    """For reflectance. One stretch for all three colours keeps them true, and scenes alike."""
    provider, roles = layer.dataProvider(), Qgis.RasterColorInterpretation
    numbers = {provider.colorInterpretation(n): n for n in range(1, layer.bandCount() + 1)}
    bands = rgb or [
        numbers.get(role, 0) for role in (roles.RedBand, roles.GreenBand, roles.BlueBand)
    ]
    if all(bands):
        style_as_composite(layer, bands, [(0, 0.3)] * 3, 1.6)


def style_as_composite(
    layer: QgsRasterLayer,
    rgb: Sequence[int],
    limits: Sequence[tuple[float, float]],
    gamma: float = 1,
) -> None:
    renderer = QgsMultiBandColorRenderer(layer.dataProvider(), *rgb)
    setters = (
        renderer.setRedContrastEnhancement,
        renderer.setGreenContrastEnhancement,
        renderer.setBlueContrastEnhancement,
    )
    for set_stretch, (lowest, highest) in zip(setters, limits):
        stretch = QgsContrastEnhancement(Qgis.DataType.Float32)
        stretch.setMinimumValue(lowest)
        stretch.setMaximumValue(highest)
        stretch.setContrastEnhancementAlgorithm(
            QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
        )
        set_stretch(stretch)
    renderer.setAlphaBand(layer.renderer().alphaBand() if layer.renderer() else -1)
    renderer.setOpacity(layer.opacity())
    layer.setRenderer(renderer)
    layer.brightnessFilter().setGamma(gamma)


def open_styled(path: str, context: QgsProcessingContext, style: Style) -> None:
    """Style the output at `path`, if Processing is going to load it."""
    if context.willLoadLayerOnCompletion(path):
        styler = _Styler(style)
        _waiting.add(styler)
        details = context.layerToLoadOnCompletionDetails(path)
        details.setPostProcessor(styler)
        if style is style_as_novelty:  # which is mostly transparent, so that the map shows through
            details.layerSortKey = 1


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style

    def postProcessLayer(
        self,
        layer: QgsMapLayer | None,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback | None,
    ) -> None:
        if layer is not None:
            self._style(layer)
        _waiting.discard(self)
