"""spectravox:auditrois"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsFields,
    QgsProcessingFeatureSource,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
)

from ..bridge.features import UNCHECKED
from ..bridge.vector_styles import style_audit
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.redaction import without_secrets
from ..core.assessment.audit import Verdict
from ..core.assessment.summaries import audit_summary
from ..raster.assessment.audit import audit_rois
from .arguments import Arguments
from .base import Algorithm, Job, Results
from .parameters import Parameter, explained, seed
from .parts.image_input import ImageInput, image_parameters
from .parts.label_input import roi_parameters, roi_snapshot
from .parts.report_output import ReportOutput, report_parameter
from .parts.sink_output import LayerSpec, Row, SinkOutput, fields_of

_COLUMNS = {"pixels": int, "suspicion": float, "looks_like": str}


class AuditRois(Algorithm):
    def displayName(self) -> str:
        return tr("Audit ROIs")

    def groupId(self) -> str:
        return "assessment"

    def tags(self) -> list[str]:
        return tr("mislabelled,label noise,outlier,check,training,ROI").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds ROIs that may have the wrong class. Each is judged by the other ROIs alone, and "
            "gets a suspicion from 0 to 1 and the class that it looks like. Look at those above "
            "0.5: either the label is wrong, or the two classes are hard to tell apart. An ROI "
            "that is the only one of its class cannot be judged."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only pixels inside these polygons are used."))
        yield from roi_parameters(optional=False)
        yield seed()
        yield explained(
            QgsProcessingParameterFeatureSink(
                "OUTPUT", tr("Audited ROIs"), Qgis.ProcessingSourceType.VectorAnyGeometry
            ),
            tr("The ROIs, with the new fields pixels, suspicion and looks_like."),
        )
        yield report_parameter()

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        yield QgsProcessingOutputNumber("SUSPECT_COUNT", tr("Suspect ROIs"))

    def plan(self, arguments: Arguments) -> Job:
        scene, snapshot = ImageInput(arguments), roi_snapshot(arguments)
        source, audit_seed = arguments.features("TRAINING"), arguments.integer("SEED")
        output, report = SinkOutput(arguments, "OUTPUT"), ReportOutput(arguments)
        engine, name = arguments.engine, without_secrets(source.sourceName())
        # An earlier audit's fields are replaced.
        kept = [f for f in source.fields() if f.name().casefold() not in _COLUMNS]
        fields = QgsFields()
        for field in (*kept, *fields_of(_COLUMNS)):
            fields.append(field)
        spec = LayerSpec(fields, source.wkbType(), source.sourceCrs(), style_audit)

        def job(feedback: Feedback) -> Results:
            image = scene.open(feedback)
            with arguments.staging(feedback, image) as staging:
                output.stage(staging)
                report.stage(staging)
                rois = snapshot.open(image.grid, feedback)
                verdicts = audit_rois(image, rois, audit_seed, engine, feedback)
                feedback.tell(audit_summary(verdicts))
                ids = snapshot.features.ids
                if report.path:
                    from ..reports.models import audit_report

                    report.write(audit_report(name, verdicts, ids), feedback)
                by_id = {ids[verdict.roi]: verdict for verdict in verdicts}
                written = output.write(spec, _rows(source, [f.name() for f in kept], by_id))
            suspects = sum(verdict.is_suspect for verdict in verdicts)
            return {"OUTPUT": written, "SUSPECT_COUNT": suspects, **report.results}

        return job


def _rows(
    source: QgsProcessingFeatureSource, names: Sequence[str], verdicts: dict[int, Verdict]
) -> Iterator[Row]:
    for feature in source.getFeatures(QgsFeatureRequest(), UNCHECKED):
        verdict = verdicts.get(feature.id())
        # As the class field has it, so that it can be copied there.
        likeness = verdict.looks_like.label if verdict and verdict.looks_like else None
        added = (verdict.pixels, verdict.suspicion, likeness) if verdict else (0, None, None)
        yield feature.geometry(), [*map(feature.attribute, names), *added]
