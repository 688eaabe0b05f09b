"""Corrections: polygons that give the pixels under them a class."""

from __future__ import annotations

from typing import NamedTuple

from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.classes.legend import ClassStyle, Label, label_key
from ...core.classes.typed_text import refuse_garbled
from ..grid.grid import Grid
from ..labels.roi_layers import RoiLayer
from ..vectors.layer import VectorLayer

CLASS_FIELD, ONLY_FIELD = "class", "only_where"


class Correction(NamedTuple):
    wkb: bytes  # in the map's CRS
    label: Label  # the class to burn, by name or code
    only_where: Label = None  # the class that the map must have there
    id: int = 0  # of its feature
    style: ClassStyle = ClassStyle()  # what its layer says of `label`


def read_corrections(
    layer: VectorLayer, field: str, only_field: str, grid: Grid, feedback: Feedback
) -> list[Correction]:
    """In the layer's order. Fields that are not named are looked for."""
    if not only_field and layer.find(ONLY_FIELD) is not None:
        only_field = ONLY_FIELD
    limits = [only_field] if only_field else []
    reader = RoiLayer(layer, field or _likeliest_field(layer, only_field), limits)
    drawn = reader.request(grid, feedback)
    refuse_garbled(label for labels in reader.extras for label in labels)
    corrections = [
        Correction(roi.wkb, roi.label, (*only, None)[0], id, drawn.styles.get(key, ClassStyle()))
        for roi, only, id in zip(drawn.rois, reader.extras, drawn.ids)
        if roi.wkb and (key := label_key(roi.label)) is not None
    ]
    message = tr("Corrections skipped because they have no class or no geometry: {count}.")
    feedback.warn_if_any(message, count=len(drawn.rois) - len(corrections))
    return corrections


def _likeliest_field(layer: VectorLayer, only_field: str) -> str:
    """Empty if there is none. Any other might hold notes, which would all become classes."""
    names = (name for name in (CLASS_FIELD, layer.styled_field) if name and name != only_field)
    return next((name for name in names if layer.find(name) is not None), "")
