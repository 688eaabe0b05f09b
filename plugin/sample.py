"""“Load sample”: puts the imaginary scene and its ROIs into the project."""

from __future__ import annotations

from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer

from ..algorithms.bridge.resources import profile_folder
from ..algorithms.bridge.styles import style_as_natural_colour
from ..algorithms.common.folders import new_folder
from ..algorithms.common.i18n import tr
from ..algorithms.core.classes.legend import build_legend
from ..algorithms.raster.gdal_calls import writing
from ..algorithms.raster.sample_scene import write_sample
from .state.rois.edits import CLASS_FIELD, class_renderer


def load_sample(project: QgsProject) -> tuple[QgsRasterLayer, QgsVectorLayer]:
    """A fresh copy each time, which stays: a saved project may refer to an edited one."""
    with writing(profile_folder().name):
        profile_folder().mkdir(exist_ok=True)
        folder = new_folder(profile_folder(), "sample-")
    write_sample(folder / "scene.tif", folder / "rois.gpkg")
    scene = QgsRasterLayer(str(folder / "scene.tif"), tr("Sample scene"))
    style_as_natural_colour(scene, [3, 2, 1])
    rois = QgsVectorLayer(str(folder / "rois.gpkg"), tr("Sample ROIs"))
    legend = build_legend(rois.uniqueValues(rois.fields().lookupField(CLASS_FIELD)), {}, "")
    rois.setRenderer(class_renderer(rois, CLASS_FIELD, list(legend.values())))
    for layer in (scene, rois):
        project.addMapLayer(layer, False)
        project.layerTreeRoot().insertLayer(0, layer).setExpanded(layer is rois)
    return scene, rois
