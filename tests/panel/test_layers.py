"""Which layers the panel picks, and how it follows them."""

import numpy as np
import pytest
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsMapLayer,
    QgsProcessingFeatureSourceDefinition,
    QgsRasterLayer,
    QgsVectorLayer,
)

from support import raster_forms, vector_forms
from support.panel import COUNTS
from support.registry import HOLE, World
from support.scenes import BOXES, NAMES, box, box_labels, box_rois

AROUND_THE_HOLE = dict(zip(NAMES, np.bincount(box_labels()[~HOLE])[1:]))


def shown(panel, source, kind):
    layer = source if isinstance(source, QgsMapLayer) else kind(str(source), "layer")
    panel.project.addMapLayer(layer)
    return panel.activate(layer)


def test_it_picks_the_rois_and_their_field_among_other_layers(panel):
    study = panel.study
    panel.add(study.vector([(box(0, 0, 120, 90), "Somewhere")], field="name"), "district")
    panel.open_study()
    panel.add(study.vector(box_rois(BOXES[:3]), epsg=32610), "training far away")
    panel.add(study.vector([(box(n, 0, 1, 9), n / 7) for n in range(9)], field="class"), "plots")
    assert panel.class_counts() == COUNTS


@pytest.mark.parametrize(("image_west", "rois_west"), [(250, -110), (-110, 250)])
def test_it_picks_rois_in_the_other_convention_of_longitude(panel, image_west, rois_west):
    study = panel.study
    on_image, on_rois = ((west, 0.01, 0, 40, 0, -0.01) for west in (image_west, rois_west))
    panel.add(study.raster(study.values, transform=on_image, epsg=4326))
    panel.add(study.vector(box_rois(transform=on_rois), epsg=4326))
    assert panel.class_counts() == COUNTS


def test_it_follows_the_active_scene_unless_pinned(panel):
    image, _ = panel.open_study()
    top = panel.activate(panel.add(panel.study.raster(panel.study.values[:, :50])))
    assert panel.class_counts() == {"crop": 300, "forest": 500, "water": 400}
    panel.change(pinned=True)
    panel.activate(image)
    assert panel.state.layers.raster is top


def test_the_plugins_own_confidence_does_not_replace_the_scene(panel):
    scene, _ = panel.open_study()
    panel.study.run("classify", CONFIDENCE=panel.study.out / "sure.tif")
    panel.activate(panel.add(panel.study.out / "sure.tif"))
    assert panel.state.layers.raster is scene


def test_unusable_rois_leave_the_scene_showing_with_the_reason(panel):
    panel.add(panel.study.image)
    far = panel.add(panel.study.vector(box_rois(), epsg=32610))
    panel.settle()
    assert not panel.state.analysis.classes
    panel.state.layers.choose_classes(far)
    panel.settle()
    assert "outside the raster" in panel.state.message.value
    assert panel.state.density.value.pixel_count == 10800


def test_every_form_of_raster_gives_the_same_classes(panel):
    world, _ = World(panel.study), panel.add(panel.study.rois)
    means = []
    for form, make in raster_forms.FORMS.items():
        layer = shown(panel, make(world, world.study.values), QgsRasterLayer)
        assert (panel.state.layers.raster, panel.class_counts()) == (layer, AROUND_THE_HOLE), form
        means.append(panel.state.analysis.space.scene_pixels.mean(axis=1))
        panel.project.removeMapLayer(layer)
    assert np.allclose(means, world.study.values[:, ~HOLE].mean(axis=1))


def test_every_form_of_rois_gives_the_same_classes(panel):
    panel.add(World(panel.study).raster(panel.study.values))
    for form, make in vector_forms.FORMS.items():
        source = make(panel.study, box_rois())
        if isinstance(source, QgsProcessingFeatureSourceDefinition):  # only Processing has this
            panel.project.removeMapLayer(source.source.staticValue())
            continue
        layer = shown(panel, source, QgsVectorLayer)
        assert panel.class_counts() == AROUND_THE_HOLE, form
        layer.rollBack()
        panel.project.removeMapLayer(layer)


@pytest.mark.parametrize("form", sorted(raster_forms.REFUSED.keys() - {"web map"}))
def test_an_unusable_raster_gets_its_reason_in_place(panel, form):
    make, expected = raster_forms.REFUSED[form]
    shown(panel, make(World(panel.study), panel.study.values), QgsRasterLayer)
    assert expected in panel.state.message.value


def test_every_kind_of_edit_shows_before_it_is_saved(panel):
    _, rois = panel.open_study()
    rois.startEditing()
    added = QgsFeature(rois.fields())
    added.setGeometry(QgsGeometry.fromWkt(box(85, 70, 10, 5)))
    added["class"] = "lake"
    rois.addFeature(added)
    assert panel.class_counts() == {**COUNTS, "lake": 50}
    rois.changeGeometry(1, QgsGeometry.fromWkt(box(5, 5, 2, 2)))
    assert panel.class_counts() == {"crop": 304, "forest": 600, "lake": 50, "water": 500}
    rois.changeAttributeValue(4, 1, "crop")
    assert panel.class_counts() == {"crop": 404, "forest": 500, "lake": 50, "water": 500}
    rois.deleteFeature(5)
    assert panel.class_counts() == {"crop": 404, "forest": 500, "lake": 50}
    rois.undoStack().undo()
    assert panel.class_counts() == {"crop": 404, "forest": 500, "lake": 50, "water": 500}
    rois.rollBack()
    assert panel.class_counts() == COUNTS
