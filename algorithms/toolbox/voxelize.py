"""spectravox:voxelize"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFileDestination

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import require
from ..core.featurespace.gltf import encode_glb
from ..core.featurespace.overlap import rank_pairs
from ..raster.featurespace.feature_space import count_scene
from ..raster.gdal_calls import writing
from ..raster.output.netcdf import write_voxels
from .arguments import Arguments
from .base import Algorithm, Job, Results, only_written
from .parameters import Parameter, explained
from .parts.image_input import ImageInput, image_parameters
from .parts.label_input import label_parameters, optional_labels
from .parts.report_output import ReportOutput, report_parameter
from .parts.space_input import SpaceInput, space_parameters


class Voxelize(Algorithm):
    def displayName(self) -> str:
        return tr("Voxelize the feature space")

    def groupId(self) -> str:
        return "featurespace"

    def tags(self) -> list[str]:
        return tr("3D,histogram,isosurface,scatter plot,PCA,netCDF,glTF").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Counts the pixels of the whole scene, and of each class if there are labels, in a 3D "
            "histogram. The axes leave out extreme values such as cloud; those pixels are counted "
            "in the edge voxels, so the total is exact. The shape of each class can be saved as a "
            "coloured mesh for any 3D viewer."
        )

    def parameters(self) -> Iterator[Parameter]:
        yield from image_parameters(tr("Only pixels inside these polygons are counted."))
        yield from label_parameters()
        yield from space_parameters()
        yield explained(
            QgsProcessingParameterFileDestination(
                "OUTPUT", tr("Voxels"), tr("netCDF files (*.nc)")
            ),
            tr("The counts of the scene and of each class, with coordinates in the bands' units."),
        )
        yield explained(
            QgsProcessingParameterFileDestination(
                "MESH", tr("Class surfaces"), tr("Binary glTF files (*.glb)"), None, True, False
            ),
            tr("One coloured isosurface for each class. Needs labels, scikit-image and trimesh."),
        )
        yield report_parameter()

    def numbers(self) -> Iterator[QgsProcessingOutputNumber]:
        yield QgsProcessingOutputNumber("PIXEL_COUNT", tr("Valid pixels"))

    def plan(self, arguments: Arguments) -> Job:
        scene_input, label_request = ImageInput(arguments), optional_labels(arguments)
        settings, report = SpaceInput(arguments), ReportOutput(arguments)
        output, mesh = arguments.output_file("OUTPUT"), arguments.output_file("MESH")
        engine = arguments.engine
        if mesh and label_request is None:
            raise UserError(tr("Class surfaces need labels: add training ROIs, or skip the mesh."))

        def job(feedback: Feedback) -> Results:
            if mesh:
                require(tr("Writing class surfaces"), "skimage", "trimesh")
            image = scene_input.open(feedback)
            with arguments.staging(feedback, image) as staging:
                voxel_file = staging.stage(output, ".nc")
                mesh_file = staging.stage(mesh, ".glb") if mesh else None
                report.stage(staging)
                labels = label_request.open(image.grid, feedback) if label_request else None
                image, space = settings.build(image, labels, feedback.part(0, 0.15))
                counts = count_scene(image, space.grid, engine, feedback.part(0.15, 0.9))
                with writing(Path(output).name):
                    write_voxels(voxel_file, space, counts, feedback)
                if mesh_file:
                    data = encode_glb(
                        space, settings.share, settings.smoothing, feedback.part(0.9, 1)
                    )
                    with writing(Path(mesh).name):
                        mesh_file.write_bytes(data)
                if report.path:
                    pairs = rank_pairs(space, feedback)
                    page = settings.report(image, space, counts, pairs, None, feedback)
                    report.write(page, feedback)
            results = {"OUTPUT": output, "MESH": mesh, "REPORT": report.path}
            return {"PIXEL_COUNT": int(counts.sum()), **only_written(results)}

        return job
