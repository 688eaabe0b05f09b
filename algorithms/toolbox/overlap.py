"""spectravox:overlap"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
)

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..core.classes.legend import find_class
from ..core.featurespace.overlap import ClassPair, Intersection, rank_pairs
from ..core.featurespace.space import FeatureSpace
from ..core.tables import Table
from ..raster.featurespace.feature_space import count_scene
from ..raster.featurespace.overlap_map import write_overlap_map
from ..raster.output.writer import stage_raster
from .arguments import Arguments
from .base import Algorithm, Job, Results, only_written
from .parameters import Parameter, advanced, creation_options, explained
from .parts.image_input import ImageInput, image_parameters
from .parts.label_input import label_parameters, required_labels
from .parts.report_output import ReportOutput, report_parameter
from .parts.space_input import SpaceInput, space_parameters
from .parts.table_output import TableOutputs, table_parameter

_COLUMNS = {"class_a": str, "class_b": str, "overlap": float, "jm": float, "td": float}


class Overlap(Algorithm):
    def displayName(self) -> str:
        return tr("Find class overlaps")

    def groupId(self) -> str:
        return "featurespace"

    def tags(self) -> list[str]:
        return tr("separability,Jeffries-Matusita,divergence,confusion,ROI").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Ranks all pairs of classes by how much they overlap on three axes, from 0 (apart) to "
            "1 (the same). Beside it are the Jeffries-Matusita distance (jm) and the transformed "
            "divergence (td) on all bands, from 0 (the same) to 2 (apart). For one pair, it can "
            "map the labelled pixels that lie inside both classes: those are the ROIs to check."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only pixels inside these polygons are used."))
        yield from label_parameters()
        yield from space_parameters()
        for name, title in (
            ("CLASS_A", tr("First class to map")),
            ("CLASS_B", tr("Second class to map")),
        ):
            yield explained(
                QgsProcessingParameterString(name, title, optional=True),
                tr("A name or a code. If left empty, it is the one that overlaps most."),
            )
        yield advanced(
            QgsProcessingParameterBoolean(
                "WHOLE_SCENE", tr("Map the scene's other pixels too"), False
            ),
            tr(
                "Adds every other pixel that lies inside both classes, where a map would be unsure."
            ),
        )
        yield creation_options()
        yield table_parameter(
            "TABLE", tr("Class pairs"), tr("A row for each pair of classes, the worst first.")
        )
        yield explained(
            QgsProcessingParameterRasterDestination(
                "OUTPUT", tr("Overlapping pixels"), None, True, False
            ),
            tr("The pair's labelled pixels that lie inside both classes, under their own codes."),
        )
        yield report_parameter()

    def plan(self, arguments: Arguments) -> Job:
        scene_input, label_request = ImageInput(arguments), required_labels(arguments)
        settings, whole_scene = SpaceInput(arguments), arguments.flag("WHOLE_SCENE")
        named = [text for name in ("CLASS_A", "CLASS_B") if (text := arguments.text(name).strip())]
        table, report = TableOutputs(arguments, "TABLE"), ReportOutput(arguments)
        options = arguments.options("CREATION_OPTIONS")
        engine = arguments.engine

        def job(feedback: Feedback) -> Results:
            image, output = scene_input.open(feedback), arguments.output_raster("OUTPUT")
            with arguments.staging(feedback, image) as staging:
                table.stage(staging)
                report.stage(staging)
                target = stage_raster(staging, output, options) if output else None
                labels = label_request.open(image.grid, feedback)
                image, space = settings.build(image, labels, feedback.part(0, 0.3))
                pairs = rank_pairs(space, feedback)
                pair = _worst_pair(pairs, space, named)
                shared = Intersection.of(pair, space, settings.share, settings.smoothing)
                feedback.info(shared.describe(space))
                if target:
                    write_overlap_map(
                        image, labels, shared, whole_scene, target, engine, feedback.part(0.3, 0.6)
                    )
                if report.path:
                    counts = count_scene(image, space.grid, engine, feedback.part(0.6, 0.9))
                    page = settings.report(image, space, counts, pairs, shared, feedback)
                    report.write(page, feedback)
                feedback.stop_if_cancelled()
                rows = ((*p.names, p.overlap, p.jm, p.td) for p in pairs)
                results = table.write({"TABLE": Table(_COLUMNS, rows)})
            return results | only_written({"OUTPUT": output, "REPORT": report.path})

        return job


def _worst_pair(pairs: Sequence[ClassPair], space: FeatureSpace, named: Sequence[str]) -> ClassPair:
    """Of those that have every named class."""
    if not pairs:
        raise UserError(
            tr("Overlaps need at least two classes with valid pixels: check the class field.")
        )
    wanted = {find_class(list(space.histograms), name) for name in named}
    if len(wanted) < len(named):
        raise UserError(tr("Both classes to map are the same: choose two different ones."))
    return next(pair for pair in pairs if wanted <= {pair.first, pair.second})
