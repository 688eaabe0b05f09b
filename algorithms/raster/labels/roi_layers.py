"""ROIs from vector layers, with the names and colours that their styles give the classes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.legend import ClassStyle, Label, LabelKey, label_key
from ..grid.grid import Grid
from ..vectors.layer import VectorLayer, crs_for_features
from .rois import FROM_SELECTION, SOURCE_FIELD, Roi, RoiLabels, RoiRequest


class RoiLayer:
    """A LabelRequest. `field` holds the classes."""

    def __init__(self, layer: VectorLayer, field: str, extra_fields: Sequence[str] = ()) -> None:
        self._layer, self._index = layer, layer.index(field)
        self._extras = list(map(layer.index, extra_fields))
        # Once it is read: each ROI's layer and feature, and its `extra_fields`.
        self.origins: list[tuple[str, int]] = []
        self.extras: list[list[Label]] = []

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        return self.request(grid, feedback).open(grid, feedback)

    def request(self, grid: Grid, feedback: Feedback) -> RoiRequest:
        layer, index, count = self._layer, self._index, len(self._extras)
        styled, source = layer.find(layer.styled_field), layer.find(SOURCE_FIELD)
        attributes = [index if n is None else n for n in (index, styled, source)] + self._extras
        attributes += [n for n in layer.text_fields if n not in (index, source)]
        features = list(layer.read(crs_for_features(grid), attributes, feedback))
        self.origins = [(layer.key, feature.id) for feature in features]
        self.extras = [feature.values[3 : 3 + count] for feature in features]
        rois, drawn_as = [], defaultdict(set)
        for _, wkb, (label, category, origin, *others) in features:
            is_selected = source is not None and origin == FROM_SELECTION
            rois.append(Roi(wkb, label, is_selected, others[count:]))
            if (key := label_key(label)) is not None:
                drawn_as[key].add(label_key(category))
        field = list(layer.fields)[index]
        styles = dict(layer.categories) if styled == index else self._borrowed(drawn_as)
        for key, name in layer.value_names(field).items():
            style = styles.get(key, ClassStyle())
            if label_key(style.name) in (None, key):
                styles[key] = ClassStyle(name, style.colour)
        return RoiRequest(rois, field, styles, [feature.id for feature in features])

    def _borrowed(
        self, drawn_as: Mapping[LabelKey, set[LabelKey | None]]
    ) -> dict[LabelKey, ClassStyle]:
        """A style on another field counts if that field draws the same classes: names for codes."""
        pairs = [(key, c) for key, found in drawn_as.items() for c in found if c is not None]
        if not len(pairs) == len(dict(pairs)) == len({category for _, category in pairs}):
            return {}
        return {
            key: style if isinstance(key, int) else ClassStyle(colour=style.colour)
            for key, category in pairs
            if (style := self._layer.categories.get(category))
        }


class ClassLayers:
    """A LabelRequest. A layer's name is its class, and its symbol gives the colour."""

    def __init__(self, layers: Sequence[VectorLayer]) -> None:
        self._layers = layers
        self.origins: list[tuple[str, int]] = []  # as `RoiLayer` has them

    def open(self, grid: Grid, feedback: Feedback) -> RoiLabels:
        rois, origins, styles = [], [], {}
        for layer in self._layers:
            source = [n for n in [layer.find(SOURCE_FIELD)] if n is not None]
            for number, wkb, origin in layer.read(crs_for_features(grid), source, feedback):
                rois.append(Roi(wkb, layer.class_name, origin == [FROM_SELECTION]))
                origins.append((layer.key, number))
            if (key := label_key(layer.class_name)) is not None:
                styles[key] = ClassStyle(colour=layer.colour)
        self.origins = origins
        ids = [number for _, number in origins]
        return RoiRequest(rois, tr("layer name"), styles, ids).open(grid, feedback)
