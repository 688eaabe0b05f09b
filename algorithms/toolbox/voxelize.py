"""spectravox:voxelize"""

from __future__ import annotations

from ..common.i18n import tr
from ..workflows.voxelize import VoxelizeRequest
from .base import About, Algorithm
from .parameters import Parameters, explained
from .parts.image_inputs import image_parameters
from .parts.label_inputs import label_parameters
from .parts.outputs import file_output, report_parameter
from .parts.space_inputs import space_parameters


class Voxelize(Algorithm):
    request, group_id = VoxelizeRequest, "featurespace"

    def about(self) -> About:
        return About(
            tr("Voxelize the feature space"),
            tr("3D,histogram,isosurface,scatter plot,PCA,netCDF,glTF"),
            tr(
                "Counts the pixels of the whole scene, and of each class if there are labels, in a "
                "3D histogram. The axes leave out extreme values such as cloud; those pixels are "
                "counted in the edge voxels, so the total is exact. The shape of each class can be "
                "saved as a coloured mesh for any 3D viewer."
            ),
            numbers={"PIXEL_COUNT": tr("Valid pixels")},
        )

    def parameters(self) -> Parameters:
        yield from image_parameters(tr("Only pixels inside these polygons are counted."))
        yield from label_parameters()
        yield from space_parameters()
        yield explained(
            file_output("OUTPUT", tr("Voxels"), tr("netCDF files (*.nc)"), optional=False),
            tr("The counts of the scene and of each class, with coordinates in the bands' units."),
        )
        yield explained(
            file_output("MESH", tr("Class surfaces"), tr("Binary glTF files (*.glb)")),
            tr("One coloured isosurface for each class. Needs labels, scikit-image and trimesh."),
        )
        yield report_parameter()
