"""From an image, and any labels, to 3D histograms."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.errors import UserError
from ..common.feedback import Feedback
from ..common.i18n import tr
from ..common.packages import require
from ..core.featurespace.gltf import encode_glb
from ..core.featurespace.overlap import rank_pairs
from ..raster.featurespace.feature_space import count_scene
from ..raster.output.netcdf import write_voxels
from .parts.fields import File, written
from .parts.outputs import staged
from .parts.request import Result
from .parts.space import SpaceInput


@dataclass(frozen=True, eq=False)
class VoxelizeResult(Result):
    pixel_count: int


@dataclass
class VoxelizeRequest(SpaceInput):
    """Counts the pixels of the scene, and of each class, in the voxels of a 3D feature space."""

    output: File | None = written("file", True, ".nc")
    mesh: File | None = written("file", ending=".glb")

    def run(self, feedback: Feedback) -> VoxelizeResult:
        if self.mesh:
            if not self.has_labels:
                raise UserError(
                    tr("Class surfaces need labels: add training ROIs, or skip the mesh.")
                )
            require(tr("Writing class surfaces"), "skimage", "trimesh")
        image, model = self.open_scene(feedback)
        with staged(self, feedback, image) as outputs:
            labels = self.open_labels(image.grid, feedback) if self.has_labels else None
            image, space = self.build_space(image, model, labels, feedback.part(0, 0.15))
            counts = count_scene(image, space.grid, self.engine, feedback.part(0.15, 0.9))
            outputs.write("output", lambda path: write_voxels(path, space, counts, feedback))
            if self.mesh:
                data = encode_glb(space, self.share, self.smoothing, feedback.part(0.9, 1))
                outputs.write("mesh", lambda path: path.write_bytes(data))
            if self.report:
                from ..reports.feature_space import SpaceFindings, feature_space_report

                pairs = rank_pairs(space, feedback)
                findings = SpaceFindings(space, counts, pairs, None, self.share, self.smoothing)
                outputs.report(feature_space_report(image.name, findings, feedback))
        return VoxelizeResult(outputs.files, int(counts.sum()))
