"""Compares a class map with reference data: points one by one, and all else pixel by pixel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from osgeo import ogr

from ...common.errors import UserError
from ...common.feedback import Feedback
from ...common.i18n import tr
from ...core.assessment.area_counts import AreaCounts
from ...core.assessment.designs import sample_by_map_class
from ...core.assessment.estimates import NOT_REACHED, OFF_THE_MAP, UNCLEAR, estimate
from ...core.assessment.findings import Assessment, ReferencePoints
from ...core.assessment.matching import (
    ClassUnion,
    check_union,
    has_codes_of,
    match_rasters,
    match_reference,
    named_after,
)
from ...core.assessment.matrix import ErrorMatrix
from ...core.assessment.records import CANNOT_TELL, PointRecord, sample_as_recorded, sampled_legend
from ...core.classes.legend import LandClass, label_key
from ..classmaps.class_maps import ClassMap
from ..engine.engine import Engine
from ..grid.shapes import point_pixels
from ..image.alignment import refuse_if_apart
from ..image.source import describe
from ..labels.label_raster import LabelRasterRequest, RasterLabels
from ..labels.labels import Labels
from ..labels.rois import RoiRequest
from ..labels.sampling import log_left_out, read_scattered


def assess_features(
    source: ClassMap,
    area_counts: AreaCounts,
    reference: RoiRequest,
    records: Sequence[PointRecord] | None,
    by_code: bool,
    design: str,
    engine: Engine,
    feedback: Feedback,
) -> Assessment:
    """`records` holds what `sample` wrote in each feature, if it made them."""
    kept = [index for index, roi in enumerate(reference.rois) if not roi.from_selection]
    message = tr("ROIs skipped because they were selected by their values: {count}.")
    feedback.warn_if_any(message, count=len(reference.rois) - len(kept))
    rois = [reference.rois[index] for index in kept]
    is_unclear = np.array([label_key(roi.label) == CANNOT_TELL for roi in rois], bool)
    rois = [roi._replace(label=None) if unclear else roi for roi, unclear in zip(rois, is_unclear)]
    reference = replace(reference, rois=rois)

    def in_own_stratum(points: np.ndarray, records: Sequence[PointRecord]) -> bool:
        """Whether this map gives most points the code for which they were drawn."""
        found = _classes_at(source, points[1], points[2], engine, feedback.muted())
        alike = [
            source.classes[index].code == label_key(records[kept[feature]].stratum)
            for feature, index in zip(points[0], found)
            if index != OFF_THE_MAP
        ]
        return 2 * sum(alike) >= len(alike)

    def matched(labels: Sequence[LandClass]) -> ClassUnion:
        is_by_code = by_code
        if records is not None and points is not None and not by_code:
            sampled = sampled_legend(records)
            is_by_code = has_codes_of(
                source.classes, sampled, partial(in_own_stratum, points, records)
            )
            labels = labels if is_by_code else named_after(sampled, labels)
        union = match_reference(source.classes, labels, reference.names_of_codes(), is_by_code)
        check_union(union, (source.name, reference.origin), feedback)
        return union

    points = point_pixels([roi.wkb for roi in reference.rois], source.image.grid, feedback)
    if points is None:
        _refuse_a_design(design)
        labels = reference.open(source.image.grid, feedback)
        union = matched(labels.classes)
        return Assessment(_count_pixels(source, labels, union, engine, feedback), area_counts)

    legend = reference.legend()
    if not legend:
        raise UserError(
            tr("No point has a class in the field “{name}” yet: fill it in.").format(
                name=reference.field_name
            )
        )
    union = matched(list(legend.values()))
    index_of: dict[object, int] = dict(zip(legend, union.indices.tolist()))
    placed = len(set(points[0]))
    true = np.array([index_of.get(label_key(rois[o].label), NOT_REACHED) for o in points[0]], int)
    true[is_unclear[points[0]]] = UNCLEAR
    if records is not None or design not in ("auto", "none"):
        places = points[1:].T if records is not None else _exact_positions(reference, points)
        once = _each_once(places, true, union.classes, feedback)
        points, true = points[:, once], true[once]
    feature_indices, columns, rows = points
    mapped = _classes_at(source, columns, rows, engine, feedback)
    on_map, warn = mapped != OFF_THE_MAP, feedback.warn_if_any
    counted = on_map & (true >= 0)
    warn(tr("Points skipped because they have no geometry: {count}."), count=len(kept) - placed)
    warn(tr("Points on nodata, or outside the map or the area: {count}."), count=np.sum(~on_map))
    if not counted.any():
        raise _nothing_to_compare()
    matrix = ErrorMatrix.of(union.classes, mapped[counted], true[counted])
    if design != "none" and records is not None:
        own = [records[kept[feature_index]] for feature_index in feature_indices]
        design, sample = "sample", sample_as_recorded(mapped, true, own, area_counts, feedback)
    else:
        design = "none" if design == "auto" else design
        sample = sample_by_map_class(
            mapped, true, area_counts, union.classes, pool=design == "random"
        )
    estimates = None if design == "none" else estimate(sample, len(union.classes), feedback)
    shown = ReferencePoints(points[1:, on_map].T, mapped[on_map], true[on_map])
    return Assessment(matrix, area_counts, shown, sample.strata, design, estimates)


def assess_raster(
    source: ClassMap,
    area_counts: AreaCounts,
    reference: LabelRasterRequest,
    nodata: float | None,
    by_code: bool,
    design: str,
    engine: Engine,
    feedback: Feedback,
) -> Assessment:
    _refuse_a_design(design)
    described = describe(reference.raster, feedback, nodata)
    if described.bands[0].nodata:
        refuse_if_apart(described, source.image.grid)
        labels = RasterLabels(reference.classes_of(described, feedback), described)
    else:
        has_zero = any(source.classes[index].code == 0 for index in area_counts.whole.found)
        if has_zero and any(c.code == 0 for c in reference.classes_of(described, feedback)):
            raise UserError(
                tr(
                    "0 is a class of the map, but in {name} it may mean no label: set the "
                    "reference's nodata to 0 if it does, or to an unused value such as 255."
                ).format(name=reference.raster.name)
            )
        labels = reference.open(source.image.grid, feedback, {c.code for c in source.classes})
    union = match_rasters(source.classes, labels.classes, by_code)
    check_union(union, (source.name, reference.raster.name), feedback)
    return Assessment(_count_pixels(source, labels, union, engine, feedback), area_counts)


def _exact_positions(reference: RoiRequest, points: np.ndarray) -> np.ndarray:
    """Two points in one pixel may be two draws, but two on one spot are copies."""
    spots = [ogr.CreateGeometryFromWkb(reference.rois[o].wkb).GetEnvelope() for o in points[0]]
    return np.column_stack([points[1:].T, np.reshape(spots, (-1, 4))])


def _each_once(
    places: np.ndarray, true: np.ndarray, classes: Sequence[LandClass], feedback: Feedback
) -> np.ndarray:
    """The indices of the points to keep. Copies would narrow the intervals, and add nothing."""
    # Of two copies, the labelled one counts, or else the one that was looked at.
    order = np.lexsort([true == NOT_REACHED, true < 0])
    _, firsts, groups = np.unique(places[order], axis=0, return_index=True, return_inverse=True)
    kept = true[order[firsts]][groups.ravel()]
    for ours, theirs in zip(kept, true[order]):
        if theirs >= 0 and theirs != ours:
            message = tr("Duplicate points are labelled both {first} and {second}: keep one.")
            raise UserError(message.format(first=classes[ours].name, second=classes[theirs].name))
    message = tr("Points skipped because they repeat another of the sample: {count}.")
    feedback.warn_if_any(message, count=len(true) - len(firsts))
    return np.sort(order[firsts])


def _count_pixels(
    source: ClassMap, labels: Labels, union: ClassUnion, engine: Engine, feedback: Feedback
) -> ErrorMatrix:
    table, disputed, invalid = source.under_labels(labels, engine, feedback)
    log_left_out(disputed, invalid, feedback)
    if not table.any():
        raise _nothing_to_compare()
    counts = np.zeros((len(union.classes),) * 2, np.int64)
    np.add.at(counts[: len(table)].T, union.indices, table.T)  # two labels may be one class
    return ErrorMatrix(union.classes, counts)


def _classes_at(
    source: ClassMap, columns: np.ndarray, rows: np.ndarray, engine: Engine, feedback: Feedback
) -> np.ndarray:
    mapped = np.full(len(rows), OFF_THE_MAP)
    for pixels in read_scattered(source.image, rows, columns, engine, feedback):
        mapped[pixels.labels] = source.indices(pixels.values[0])
    return mapped


def _refuse_a_design(design: str) -> None:
    if design not in ("auto", "none"):
        raise UserError(
            tr(
                "Only points can be a probability sample, not polygons, lines or a raster: "
                "set the design to none, or draw a reference sample."
            )
        )


def _nothing_to_compare() -> UserError:
    return UserError(
        tr("No labelled reference lies on a mapped pixel: check the CRS of both, and the area.")
    )
