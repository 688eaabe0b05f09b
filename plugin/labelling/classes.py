"""The classes on offer. Their order says nothing of any point."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsRasterLayer, QgsVectorLayer

from ...algorithms.bridge.rasters import map_style
from ...algorithms.bridge.vector_styles import label_choices
from ...algorithms.core.assessment.records import CANNOT_TELL
from ...algorithms.core.classes.colours import class_colours
from ...algorithms.core.classes.legend import LabelKey, label_key
from .points import SamplePoint


def offered_classes(
    layer: QgsVectorLayer, points: Sequence[SamplePoint], land: QgsRasterLayer | None
) -> dict[str, str]:
    """Each name's colour. The form's list comes first, then other strata, then other labels."""
    strata = _strata(points)
    in_order = sorted(strata, key=lambda code: (isinstance(code, str), code))
    given = sorted({point.label for point in points if label_key(point.label) not in strata})
    names: dict[LabelKey | None, str] = {}
    for name in (*label_choices(layer).values(), *map(strata.__getitem__, in_order), *given):
        if name and name != CANNOT_TELL:
            names.setdefault(label_key(name), name)
    styles = map_style(land.renderer()).classes if land else {}
    colours = {label_key(strata.get(code, s.name)): s.colour for code, s in styles.items()}
    listed = list(names.values())
    return dict(zip(listed, class_colours(listed, [colours.get(key, "") for key in names])))


def class_of(label: str, names: Sequence[str], points: Sequence[SamplePoint]) -> str:
    """The name that a label means, if it was typed in another spelling or as a stratum's code."""
    key = label_key(label)
    if key is None:
        return ""
    named = next((name for name in names if label_key(name) == key), "")
    return named or (_strata(points).get(key, label) if isinstance(key, int) else label)


def _strata(points: Sequence[SamplePoint]) -> dict[LabelKey, str]:
    pairs = {(point.record.stratum, point.record.name) for point in points}
    keyed = ((label_key(code), name) for code, name in sorted(pairs, key=str))
    return {code: str(name or code) for code, name in keyed if code is not None}
