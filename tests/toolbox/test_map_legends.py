"""A class map's names: where they come from, and when they belong to another file."""

import os
import shutil
import time

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsColorRampShader,
    QgsPalettedRasterRenderer,
    QgsProject,
    QgsRasterLayer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
)
from qgis.PyQt.QtGui import QColor

from spectravox import api
from support.scenes import BOXES, NAMES, TRANSFORM, box_rois, class_names, column, read_raster

STRIPES = np.repeat([1, 2, 3], 40)[None].repeat(90, axis=0).astype(np.uint8)
# A class is added, which shifts the codes; or all are new, in the old order.
LATER_NAMES = [("bare", "crop", "forest"), ("alder", "birch", "cedar")]


def rois_named(study, names):
    renaming = dict(zip(NAMES, names))
    return study.vector(box_rois([(*box[:4], renaming[box[4]]) for box in BOXES]))


def classify(study, names=NAMES, name="map.tif", **more):
    path = study.folder / name
    study.run("classify", TRAINING=rois_named(study, names), OUTPUT=path, **more)
    return path


def names_in(study, raster):
    return tuple(column(study.run("areas", INPUT=raster)["TABLE"], "name"))


def labels_of(layer):
    return tuple(entry.label for entry in layer.renderer().classes())


def save_style(layer):
    layer.saveNamedStyle(layer.source().replace(".tif", ".qml"))


def paletted(layer, names, band=1):
    colours = ("#aa0000", "#00aa00", "#0000aa")
    entries = map(QgsPalettedRasterRenderer.Class, (1, 2, 3), map(QColor, colours), names)
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), band, list(entries)))
    return layer


def pseudocolour(layer, labels, kind=QgsColorRampShader.Type.Exact):
    ramp, shader = QgsColorRampShader(1, 3, None, kind), QgsRasterShader()
    items = map(QgsColorRampShader.ColorRampItem, (1, 2, 3), [QColor("red")] * 3, labels)
    ramp.setColorRampItemList(list(items))
    shader.setRasterShaderFunction(ramp)
    layer.setRenderer(QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader))
    return layer


@pytest.mark.parametrize("later", LATER_NAMES)
def test_an_open_layer_shows_the_new_map_with_its_legend(study, later):
    path = classify(study)
    layer = QgsProject.instance().addMapLayer(QgsRasterLayer(str(path)))
    layer.dataProvider().bandStatistics(1)  # which GDAL saves, with the old table, on closing
    classify(study, later)
    assert labels_of(layer) == names_in(study, layer) == names_in(study, path) == later
    QgsProject.instance().clear()
    assert tuple(class_names(read_raster(path)).values()) == later


@pytest.mark.parametrize("later", LATER_NAMES)
@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_layer_whose_file_another_program_replaced(study, later, is_renamed):
    layer = QgsRasterLayer(str(path := classify(study)))
    if is_renamed:
        for index, label in enumerate(("maize", "pines", "lakes")):
            layer.renderer().setLabel(index + 1, label)
    api.classify(study.image, rois_named(study, later), "class", path)
    assert names_in(study, layer) == later


@pytest.mark.parametrize("later", LATER_NAMES)
@pytest.mark.parametrize("is_copied_later", [False, True])
def test_a_saved_style_of_the_older_map_is_ignored_and_stays(study, later, is_copied_later):
    path, style = classify(study), study.folder / "map.qml"
    QgsRasterLayer(str(path)).saveNamedStyle(str(style))
    saved = style.read_bytes()
    classify(study, later)
    if is_copied_later:
        os.utime(style)
    assert names_in(study, QgsRasterLayer(str(path))) == names_in(study, path) == later
    reference = rois_named(study, later)
    layer = QgsRasterLayer(str(path))
    found = study.run("accuracy", INPUT=layer, REFERENCE=reference, FIELD="class")
    assert found["OVERALL_ACCURACY"] > 0.8
    assert style.read_bytes() == saved


@pytest.mark.parametrize("later", LATER_NAMES)
def test_a_map_that_was_copied_without_its_sidecar_has_its_own_names(study, later):
    path = classify(study)
    save_style(paletted(QgsRasterLayer(str(path)), ("maize", "pines", "lakes")))
    shutil.copyfile(classify(study, later, "other.tif"), path)
    assert names_in(study, path) == names_in(study, QgsRasterLayer(str(path))) == later


@pytest.mark.parametrize("later", LATER_NAMES)
def test_the_sidecar_of_another_map_is_ignored(study, later):
    older, path = classify(study, name="older.tif"), classify(study, later)
    shutil.copyfile(f"{older}.aux.xml", f"{path}.aux.xml")
    assert names_in(study, path) == later


def test_names_that_the_analyst_gives_afterwards_count(study):
    classify(study, LATER_NAMES[0])
    layer = QgsRasterLayer(str(path := classify(study)))
    layer.renderer().setLabel(2, "old woodland")
    assert names_in(study, layer) == ("crop", "old woodland", "water")
    save_style(paletted(layer, ("maize", "pines", "lakes")))
    assert names_in(study, path) == ("maize", "pines", "lakes")


@pytest.mark.parametrize("draw", [paletted, pseudocolour])
def test_a_style_names_a_map_that_has_no_names(study, draw):
    layer = draw(QgsRasterLayer(str(path := study.raster(STRIPES))), NAMES)
    assert names_in(study, layer) == NAMES
    save_style(layer)
    os.utime(path)
    assert names_in(study, path) == NAMES


@pytest.mark.parametrize("labels", [("1 m", "2 m", "3 m"), ("<= 1", "1 - 2", "> 2")])
def test_the_labels_that_qgis_gives_a_ramp_are_no_names(study, labels):
    layer = QgsRasterLayer(str(study.raster(STRIPES)))
    pseudocolour(layer, labels, QgsColorRampShader.Type.Discrete)
    assert names_in(study, layer) == ("1", "2", "3")


@pytest.mark.parametrize(
    "columns",
    [
        {"COVER": NAMES},
        {"SOURCE": ["survey"] * 3, "AREA": ["9 ha", "8 ha", "7 ha"], "VEG": NAMES},
        {
            "HEX": ["#aabbcc", "#ddeeff", "#ffffff"],
            "REMARK": ["old", "new", "wet"],
            "CLASSNAME": NAMES,
        },
    ],
)
def test_the_names_in_an_arcgis_table(study, columns):
    path = study.raster(STRIPES)
    with ogr.GetDriverByName("ESRI Shapefile").CreateDataSource(
        str(study.folder / "t.dbf")
    ) as store:
        layer, columns = (
            store.CreateLayer("t", geom_type=ogr.wkbNone),
            {"VALUE": (1, 2, 3), **columns},
        )
        for name in columns:
            layer.CreateField(
                ogr.FieldDefn(name, ogr.OFTInteger if name == "VALUE" else ogr.OFTString)
            )
        for cells in zip(*columns.values()):
            row = ogr.Feature(layer.GetLayerDefn())
            for index, cell in enumerate(cells):
                row[index] = cell
            layer.CreateFeature(row)
    (study.folder / "t.dbf").rename(f"{path}.vat.dbf")
    assert names_in(study, path) == names_in(study, QgsRasterLayer(str(path))) == NAMES


@pytest.mark.parametrize("values", ["{10,20,30}", "10 20 30", "10b, 20b, 30b"])
def test_the_names_of_netcdf_flags(study, values):
    with gdal.Open(str(path := study.raster(10 * STRIPES)), gdal.GA_Update) as file:
        file.GetRasterBand(1).SetMetadata({"flag_values": values, "flag_meanings": " ".join(NAMES)})
    assert names_in(study, path) == NAMES


def test_of_a_band_for_each_year_the_one_that_is_shown_counts(study):
    path = study.raster(
        np.array([STRIPES, STRIPES.clip(2), STRIPES.clip(3)]), names=["a", "b", "c"]
    )
    assert "(a, b, c)" in study.refusal("areas", INPUT=path)
    assert names_in(study, paletted(QgsRasterLayer(str(path)), NAMES, 2)) == NAMES[1:]
    assert names_in(study, paletted(QgsRasterLayer(str(path)), NAMES, 3)) == NAMES[2:]


@pytest.mark.parametrize(("fill", "names"), [(0, NAMES), (255, NAMES), (255, ()), (-9999, ())])
def test_undeclared_fill_in_a_map_is_no_class(study, fill, names):
    codes = STRIPES.astype(np.int16)
    codes[:10] = fill
    table = study.run("areas", INPUT=study.class_map(codes, dict(enumerate(names, 1))))["TABLE"]
    assert column(table, "pixels") == [80 * 40] * 3


def test_undeclared_fill_in_a_reference_raster_is_no_class(study):
    reference = study.raster(np.where(np.arange(90)[:, None] < 30, 255, STRIPES).astype(np.uint8))
    found = study.run("accuracy", INPUT=study.raster(STRIPES), REFERENCE_RASTER=reference)
    assert found["OVERALL_ACCURACY"] == 1


def tiles_of(study, maps):
    """Side by side."""
    paths = []
    for number, path in enumerate(maps):
        left = TRANSFORM[0] + 1200 * number
        corners = [left, TRANSFORM[3], left + 1200, TRANSFORM[3] - 900]
        paths.append(str(study.folder / f"tile{number}.tif"))
        gdal.Translate(paths[-1], str(path), outputBounds=corners).Close()
    return paths


def as_vrt(path, tiles):
    gdal.BuildVRT(f"{path}.vrt", tiles).Close()
    return f"{path}.vrt"


def deeply_nested(path, tiles):
    for level in range(5):
        tiles = [as_vrt(f"{path}{level}", tiles)]
    return tiles[0]


def warped(path, tiles):
    gdal.Warp(f"{path}.tif", tiles).Close()
    return f"{path}.tif"


def warped_vrt(path, tiles):
    gdal.Warp(f"{path}-warped.vrt", as_vrt(path, tiles), dstSRS="EPSG:3857").Close()
    return f"{path}-warped.vrt"


@pytest.mark.parametrize("join", [as_vrt, deeply_nested, warped, warped_vrt])
def test_tiles_may_lack_a_class_but_not_disagree(study, join):
    study.run(
        "classify", TRAINING=study.vector(box_rois(BOXES[:4])), OUTPUT=study.folder / "two.tif"
    )
    maps = [study.folder / "two.tif", classify(study)]
    assert names_in(study, join(study.folder / "alike", tiles_of(study, maps))) == NAMES
    for names in (("crop", "forest", "zinc"), LATER_NAMES[0]):
        tiles = tiles_of(study, [*maps, classify(study, names, "odd.tif")])
        mosaic = join(study.folder / names[-1], tiles)
        assert "one code to different" in study.refusal("areas", INPUT=mosaic)


def test_the_last_of_many_tiles_is_checked_too(study):
    tiles = tiles_of(study, [classify(study)] * 210 + [classify(study, LATER_NAMES[0], "odd.tif")])
    mosaic = as_vrt(study.folder / "mosaic", tiles)
    assert "one code to different" in study.refusal("majority", INPUT=mosaic)


@pytest.mark.parametrize("change", ["copied", "pyramids", "pyramids and new colours"])
def test_names_outlast_what_makes_the_map_newer(study, change):
    layer, names = QgsRasterLayer(str(path := classify(study))), ("maize", "pines", "lakes")
    for code, label in enumerate(names, 1):
        layer.renderer().setLabel(code, label)
    save_style(paletted(layer, names) if "colours" in change else layer)
    if "pyramids" in change:
        with gdal.Open(str(path), gdal.GA_Update) as file:
            file.BuildOverviews("NEAREST", [2])
    os.utime(path, (time.time() + 60,) * 2)
    assert names_in(study, path) == names_in(study, layer) == names


def test_two_names_may_be_swapped(study):
    layer = QgsRasterLayer(str(classify(study)))
    layer.renderer().setLabel(1, "forest")
    layer.renderer().setLabel(2, "crop")
    assert names_in(study, layer) == ("forest", "crop", "water")


def test_the_names_of_clusters_do_not_pass_to_new_clusters(study):
    path = study.folder / "clusters.tif"
    study.run("cluster", CLUSTERS=3, OUTPUT=path)
    layer = QgsRasterLayer(str(path))
    layer.renderer().setLabel(1, "pines")
    save_style(layer)
    study.run("cluster", CLUSTERS=3, BANDS=[1], OUTPUT=path)
    assert names_in(study, path) == ("Cluster 1", "Cluster 2", "Cluster 3")


def labelled_with_its_codes(study, raster):
    points = study.folder / "points.gpkg"
    study.run("sample", INPUT=raster, OUTPUT=points)
    with gdal.OpenEx(str(points), gdal.OF_UPDATE) as file:
        file.ExecuteSQL("UPDATE points SET label = stratum")
    return points


@pytest.mark.parametrize("names", [("water", "crop", "forest"), ("forest", "water", "crop")])
def test_a_sample_keeps_the_codes_of_the_map_that_it_was_drawn_from(study, names):
    points = labelled_with_its_codes(study, study.class_map(STRIPES, dict(enumerate(NAMES, 1))))
    recoded = np.array([0, *(names.index(name) + 1 for name in NAMES)], np.uint8)[STRIPES]
    other = study.class_map(recoded, dict(enumerate(names, 1)))
    assert study.run("accuracy", INPUT=other, REFERENCE=points)["OVERALL_ACCURACY"] == 1


def test_a_sample_of_bare_codes_is_refused_for_a_map_with_other_codes(study):
    named = classify(study)
    codes = read_raster(named).values.squeeze()
    points = labelled_with_its_codes(study, study.raster(codes % 3 + 1))
    assert "MATCH_CLASSES" in study.refusal("accuracy", INPUT=named, REFERENCE=points)
