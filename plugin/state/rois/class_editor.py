"""The classes that the analyst draws into: adding, renaming, recolouring and merging them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ....algorithms.bridge.rois import categories
from ....algorithms.common.errors import UserError
from ....algorithms.common.formatting import natural_order
from ....algorithms.common.i18n import tr
from ....algorithms.core.classes.colours import class_colours
from ....algorithms.core.classes.legend import ClassStyle, LandClass, build_legend, label_key, tidy
from ..layers import Origin
from ..signals import Observable
from ..space.space_state import SpaceState
from . import edits, strokes


class ClassEditor:
    def __init__(self, state: SpaceState, activate: Callable[[QgsVectorLayer], object]) -> None:
        """`activate` makes a layer the active one, on which QGIS's Undo and Save buttons act."""
        self._activate = activate
        self.classes: Observable[list[LandClass]] = Observable([])  # those without pixels too
        self.current = Observable("")  # the name of the one to draw into
        self._state, self._layers = state, state.layers
        self._sources: object = None  # of the classes that are listed
        state.subject.watch(lambda _: self._list())

    @property
    def can_edit(self) -> bool:
        return edits.can_edit(self._layers.rois) and bool(self._field)

    @property
    def can_draw(self) -> bool:
        name = self.current.value
        return edits.takes_polygons(self._layer_of(name)) and bool(self.find(name))

    def new_layer(self, path: str) -> None:
        project, raster = self._state.project, self._layers.raster
        with self._state.showing_errors():
            crs, field = raster.crs() if raster else project.crs(), edits.CLASS_FIELD
            renderer = QgsCategorizedSymbolRenderer(field, [])
            layer = edits.add_new_layer(project, path, crs, [field], renderer)
            self._layers.choose_classes(layer)
            self._layers.choose_field(field)

    def add(self, name: str) -> None:
        title = tr("Add a class")
        with self._state.showing_errors(), self._one_step(self._layers.rois, title) as layer:
            self._add(layer, name)

    def rename(self, old: str, new: str) -> None:
        """Taking the name of another class merges the two."""
        entry, other = self.find(old), self.find(new)
        if entry is None or not tidy(new):
            return
        merges = other is not None and other != entry
        title = tr("Merge classes") if merges else tr("Rename a class")
        with self._state.showing_errors(), self._one_step(self._layers.rois, title) as layer:
            label = entry.label if isinstance(label_key(entry.label), int) else tidy(new)
            target = other if other and merges else replace(entry, name=tidy(new), label=label)
            if target.label != entry.label:
                edits.relabel(
                    layer,
                    self._field,
                    edits.features_of_class(layer, self._field, entry.label),
                    target.label,
                )
            kept = [c for c in self.classes.value if not (merges and c == entry)]
            self._restyle(layer, [target if c == entry else c for c in kept])
            self.current.set(target.name)

    def recolour(self, name: str, colour: str) -> None:
        classes = [replace(c, colour=colour) if c.name == name else c for c in self.classes.value]
        title = tr("Recolour a class")
        with self._state.showing_errors(), self._one_step(self._layers.rois, title) as layer:
            self._restyle(layer, classes)

    def add_polygons(
        self,
        name: str,
        polygons: Sequence[QgsGeometry],
        crs: QgsCoordinateReferenceSystem,
        from_selection: bool = False,
    ) -> bool:
        """With no attribute form. A new name becomes a class."""
        with self._state.showing_errors():
            layer = self._layer_of(name)
            if layer is None:
                raise UserError(tr("There is no layer for the class “{name}”.").format(name=name))
            transform = QgsCoordinateTransform(crs, layer.crs(), self._state.project)
            for polygon in polygons:
                polygon.transform(transform)
            with self._one_step(layer, tr("Add ROIs")):
                entry = self.find(name) or self._add(layer, name)
                edits.add_polygons(layer, self._field, entry.label, polygons, from_selection)
            return True
        return False

    def paint(self, stroke: QgsGeometry, crs: QgsCoordinateReferenceSystem, erases: bool) -> None:
        """It changes only the current class's layer, so that one Undo reverts it."""
        project, name = self._state.project, self.current.value
        entry, layer = self.find(name), self._layer_of(name)
        if entry is None or layer is None:
            return
        stroke = QgsGeometry(stroke)
        stroke.transform(QgsCoordinateTransform(crs, layer.crs(), project))
        for other in () if erases else set(self._layers.class_layers) - {layer}:
            stroke = strokes.beside(
                other, stroke, QgsCoordinateTransform(layer.crs(), other.crs(), project)
            )
        if stroke.isEmpty() or (erases and not strokes.touched(layer, stroke)):
            return
        title = tr("Erase") if erases else tr("Paint")
        with self._state.showing_errors(), self._one_step(layer, title):
            if self._field and isinstance(layer.renderer(), QgsSingleSymbolRenderer):
                self._restyle(layer, self.classes.value)
            if erases:
                strokes.erase(layer, stroke)
            else:
                strokes.paint(layer, self._field, entry.label, stroke)

    def relabel(self, rois: Sequence[Origin], name: str) -> None:
        """A new name becomes a class."""
        title = tr("Relabel ROIs")
        with self._state.showing_errors(), self._one_step(self._layers.rois, title) as layer:
            entry = self.find(name) or self._add(layer, name)
            edits.relabel(layer, self._field, [key for _, key in rois], entry.label)

    def can_delete(self, rois: Sequence[Origin]) -> bool:
        return bool(rois) and edits.can_edit(self._state.project.mapLayer(rois[0][0]))

    def delete(self, rois: Sequence[Origin]) -> None:
        """They are of one layer."""
        layer = self._state.project.mapLayer(rois[0][0])
        with self._state.showing_errors(), self._one_step(layer, tr("Delete ROIs")):
            edits.check(layer, layer.deleteFeatures([key for _, key in rois]))

    def change_settings(self, title: str, **changes: Any) -> None:
        """As a step of the ROIs' layer, if that can be edited, so that Undo reverts it."""
        state = self._state
        before = {name: getattr(state.settings.value, name) for name in changes}
        layer = next(filter(edits.can_edit, self._layers.vectors), None)
        if layer is None:
            state.change(**changes)
            return
        with state.showing_errors(), self._one_step(layer, title):
            edits.undoably(layer, partial(state.change, **changes), partial(state.change, **before))

    def choose(self, number: int) -> None:
        """The class at this place in the list, from 1."""
        if number <= len(self.classes.value):
            self.current.set(self.classes.value[number - 1].name)

    @property
    def _field(self) -> str:
        return "" if self._layers.class_layers else self._state.settings.value.field

    def _layer_of(self, name: str) -> QgsVectorLayer | None:
        own = (e for e in self._layers.class_layers if label_key(e.name()) == label_key(name))
        return next(own, self._layers.rois)

    def find(self, name: str) -> LandClass | None:
        return next((c for c in self.classes.value if label_key(c.name) == label_key(name)), None)

    def _add(self, layer: QgsVectorLayer, name: str) -> LandClass:
        classes, name = self.classes.value, tidy(name)
        if not (entry := self.find(name)):
            codes = [label_key(c.label) for c in classes]
            is_coded = layer.fields().field(self._field).isNumeric() or (
                bool(codes) and all(isinstance(c, int) for c in codes)
            )
            code = max((c.code for c in classes), default=0) + 1
            colour = class_colours(
                [*(c.name for c in classes), name], [*(c.colour for c in classes), ""]
            )[-1]
            label = str(code) if is_coded and not isinstance(label_key(name), int) else name
            entry = LandClass(code, name, colour, label)
            self._restyle(layer, [*classes, entry])
        self.current.set(entry.name)
        return entry

    def _restyle(self, layer: QgsVectorLayer, classes: list[LandClass]) -> None:
        edits.restyle(layer, self._field, classes)
        self.classes.set(classes)

    def _list(self) -> None:
        """Those that have labels, and those that so far only the style names."""
        subject, rois = self._state.subject.value, self._layers.rois
        classes = list(subject.labels.classes) if subject and subject.labels else []
        field, styles = categories(rois) if rois is not None else ("", {})
        waiting = dict(styles) if field == self._field else {}
        waiting |= {
            key: ClassStyle(layer.name())
            for layer in self._layers.class_layers
            if (key := label_key(layer.name()))
        }
        known = {label_key(entry.label) for entry in classes}
        labels = [
            style.name if label_key(style.name) == key else key
            for key, style in waiting.items()
            if key not in known and not isinstance(key, float)
        ]
        with self._state.showing_errors():
            classes += build_legend(labels, styles, self._field).values()
        # They keep their places: in the style, which is saved, or else in the list so far.
        sources, self._sources = self._sources, self._state.settings.value.sources
        listed = [label_key(c.label) for c in self.classes.value if sources == self._sources]
        classes.sort(key=lambda entry: natural_order(entry.label))
        order = list(dict.fromkeys([*waiting, *listed, *(label_key(c.label) for c in classes)]))
        classes.sort(key=lambda entry: order.index(label_key(entry.label)))
        # First, or a tool would find itself without a class.
        if label_key(self.current.value) not in (label_key(entry.name) for entry in classes):
            self.current.set(classes[0].name if classes else "")
        self.classes.set(classes)

    @contextmanager
    def _one_step(self, layer: QgsVectorLayer, title: str) -> Iterator[QgsVectorLayer]:
        with edits.one_step(layer, title):
            yield layer
        self._activate(layer)
