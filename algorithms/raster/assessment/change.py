"""Two class maps, read together on the first one's grid."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.alteration.findings import CHANGED, LEGEND
from ...core.assessment.area_counts import UNMAPPED, AreaCounts, Cover
from ...core.assessment.matching import ClassUnion, check_union, match_rasters
from ...core.assessment.transitions import Transitions
from ...core.classes.coding import choose_coding
from ...core.clusterers.legend import cluster_name
from ..classmaps.class_maps import ClassMap
from ..engine.engine import Engine
from ..image.alignment import refuse_if_apart
from ..image.image import Image, open_plain
from ..image.reader import Block
from ..labels.label_raster import LabelRasterRequest
from ..output.writer import BlockOutput, OutputRaster, RasterTarget


@dataclass(frozen=True, eq=False)
class MapPair:
    before: ClassMap
    after: ClassMap
    union: ClassUnion
    changed: Image | None = None  # a map from `detectchange`

    @property
    def image(self) -> Image:
        return self.before.image

    def of_block(self, block: Block) -> np.ndarray:
        """before * classes + after, or UNMAPPED where any of the maps has no class."""
        before = self.before.of_block(block)
        values, valid = block.read_classes(self.after.image.sources[0])
        pairs = self.union.indices.astype(np.int32).take(self.after.indices(values[0]))
        if self.changed:
            codes, is_known = block.read_classes(self.changed.sources[0])
            np.copyto(pairs, before, where=codes[0] != CHANGED.code)
            valid = valid & is_known
        pairs += before * np.int32(len(self.union.classes))
        pairs[~valid | (before == UNMAPPED)] = UNMAPPED
        return pairs


def pair_maps(before: ClassMap, after: ClassMap, by_code: bool, feedback: Feedback) -> MapPair:
    refuse_if_apart(after.image.sources[0], before.image.grid)
    clusters = [
        [c for c in side.classes if c.name == cluster_name(c.code)] for side in (before, after)
    ]
    if not by_code and all(clusters) and clusters[0] != clusters[1]:  # one model gives one legend
        raise UserError(
            tr(
                "These maps were clustered separately, so their cluster numbers have nothing in "
                "common: give both the same classes with “Label clusters” first."
            )
        )
    union = match_rasters(before.classes, after.classes, by_code)
    check_union(union, (before.name, after.name), feedback)
    return MapPair(before, after, union)


def with_changed_land(maps: MapPair, request: LabelRasterRequest, feedback: Feedback) -> MapPair:
    """Elsewhere the earlier class then holds at both dates."""
    image = open_plain(request.raster, feedback)
    refusal = UserError(
        tr(
            "{name} is no map of changed land: choose one from “Detect change in two images”, "
            "with 1 for Unchanged and 2 for Changed."
        ).format(name=image.name)
    )
    try:
        classes = request.classes_of(image.sources[0], feedback, keep_unused=True)
    except UserError as other:
        raise refusal from other
    # A copy that has lost its .aux.xml has only the codes.
    known = {(entry.code, name) for entry in LEGEND for name in (entry.name, str(entry.code))}
    if not {(entry.code, entry.name) for entry in classes} <= known:
        raise refusal
    refuse_if_apart(image.sources[0], maps.image.grid)
    return replace(maps, changed=image)


def write_change_map(
    maps: MapPair,
    transitions: Transitions,
    target: RasterTarget,
    engine: Engine,
    feedback: Feedback,
) -> None:
    image, coding = maps.image, choose_coding(transitions.legend, False)
    codes = _lookup(transitions, [entry.code for entry in transitions.legend], coding.nodata)
    codes = codes.astype(coding.dtype)

    def codes_of(block: Block) -> BlockOutput:
        return ([codes[maps.of_block(block)][None]],)

    rasters = [OutputRaster.of_classes(target, coding)]
    engine.write_blocks(image, codes_of, rasters, feedback, extra_bytes=24)


def as_mapped(area_counts: AreaCounts, transitions: Transitions) -> AreaCounts:
    """From the areas of pairs to those of the change map's own classes."""
    entries = _lookup(transitions, list(range(len(transitions.legend))), UNMAPPED)

    def regrouped(cover: Cover) -> Cover:
        merged = Cover(cover.name)
        for pair, size in cover.sizes.items():
            merged.pixels[int(entries[pair])] += cover.pixels[pair]
            merged.sizes[int(entries[pair])] += size
        return merged

    zones = list(map(regrouped, area_counts.zones))
    whole, thumbnail = regrouped(area_counts.whole), entries[area_counts.thumbnail]
    return replace(area_counts, whole=whole, zones=zones, thumbnail=thumbnail)


def _lookup(transitions: Transitions, values: list[int], fill: int) -> np.ndarray:
    """By pair. UNMAPPED finds `fill` at the end."""
    table = np.full(len(transitions.classes) ** 2 + 1, fill)
    table[list(transitions.entry_of)] = [values[index] for index in transitions.entry_of.values()]
    return table
