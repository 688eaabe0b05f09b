"""Labels as people type them, and which classes of two layers are the same."""

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis.core import QgsEditorWidgetSetup, QgsVectorLayer

from spectravox import api
from support.scenes import (
    BOXES,
    EPSG,
    NAMES,
    box_labels,
    box_rois,
    class_names,
    column,
    point,
    read_raster,
    reference,
)

STRIPES = np.repeat([1, 2, 3], 40)[None].repeat(90, axis=0).astype(np.uint8)
IDS = {"crop": 3, "forest": 1, "water": 2}  # no class has its place in the alphabet


def labelled(study, labels, ending=".gpkg", **columns):
    """The usual ROIs, with the `labels` of their classes. Other `columns` have a cell each."""
    labels = dict(zip(NAMES, labels))
    path = study.vector([(wkt, labels[name]) for wkt, name in box_rois()], ending)
    with gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        layer = store.GetLayer()
        for name in columns:
            layer.CreateField(ogr.FieldDefn(name, ogr.OFTString))
        for number, cells in enumerate(zip(*columns.values()), start=1):
            feature = layer.GetFeature(number)
            for name, cell in zip(columns, cells):
                feature[name] = cell
            layer.SetFeature(feature)
    return path


def with_value_map(path):
    layer = QgsVectorLayer(str(path))
    choices = {"map": [{name: str(code)} for name, code in IDS.items()]}
    layer.setEditorWidgetSetup(
        layer.fields().lookupField("class"), QgsEditorWidgetSetup("ValueMap", choices)
    )
    layer.saveNamedStyle(str(path.with_suffix(".qml")))
    return path


def mapped(study, name="land.tif", **parameters):
    return study.run("classify", OUTPUT=study.folder / name, **parameters)["OUTPUT"]


def accuracy(study, land, rois, **more):
    found = study.run("accuracy", INPUT=land, REFERENCE=rois, **{"FIELD": "class", **more})
    return found["OVERALL_ACCURACY"]


def share_right(land):
    labels = box_labels()
    return pytest.approx(np.mean((read_raster(land).values == labels)[labels > 0]))


@pytest.mark.parametrize("route", ["classify", "majority", "apply", "mosaic"])
def test_numbers_never_meet_codes_that_were_made_up(study, route):
    land, model = mapped(study, MODEL=study.folder / "m.svx"), study.folder / "m.svx"
    if route == "mosaic":
        gdal.BuildVRT(f"{land}.vrt", [land]).Close()
        land += ".vrt"
    elif route != "classify":
        given = {"INPUT": land} if route == "majority" else {"MODEL": model}
        land = study.run(route, OUTPUT=study.folder / "next.tif", **given)["OUTPUT"]
    numbers = labelled(study, IDS.values())
    assert "MATCH_CLASSES" in study.refusal(
        "accuracy", INPUT=land, REFERENCE=numbers, FIELD="class"
    )
    assert accuracy(study, land, labelled(study, (1, 2, 3)), MATCH_CLASSES="code") == share_right(
        land
    )


def test_numbers_go_by_the_names_that_their_layer_gives(study):
    land = mapped(study)
    twin = labelled(study, IDS.values(), cover=[box[4].upper() for box in BOXES], site="abcde")
    assert accuracy(study, land, twin) == share_right(land)
    assert accuracy(study, land, with_value_map(labelled(study, IDS.values()))) == share_right(land)


@pytest.mark.parametrize("reject", [0, 0.01])
def test_twin_maps_of_names_and_of_numbers_are_not_compared_by_code(study, reject):
    named = mapped(study, REJECT=reject)
    numbered = mapped(study, "ids.tif", TRAINING=labelled(study, IDS.values()), REJECT=reject)
    for first, second in ((named, numbered), (numbered, named)):
        assert "MATCH_CLASSES" in study.refusal("change", BEFORE=first, AFTER=second)
        assert "MATCH_CLASSES" in study.refusal("accuracy", INPUT=first, REFERENCE_RASTER=second)


def test_the_codes_of_a_legend_and_of_a_samples_labels_match(study):
    (legend := study.folder / "legend.csv").write_text("code,name\n1,crop\n2,forest\n3,water\n")
    land = mapped(study, LEGEND=legend)
    assert accuracy(study, land, labelled(study, (1, 2, 3))) == share_right(land)
    land = mapped(study, "plain.tif")
    points = study.run("sample", INPUT=land, OUTPUT=study.folder / "points.gpkg")["OUTPUT"]
    with gdal.OpenEx(points, gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        store.ExecuteSQL("UPDATE points SET label = stratum")
    assert accuracy(study, land, points, FIELD="") == 1


@pytest.mark.parametrize(
    ("labels", "codes"),
    [
        (("2", "3", "4a"), (2, 3, 4)),
        (("10", "mixed", "7"), (10, 11, 7)),
        (("01", "b", "a"), (1, 3, 2)),
    ],
)
def test_numbers_among_names_keep_their_codes(study, labels, codes):
    rois = labelled(study, labels)
    land = mapped(study, TRAINING=rois)
    assert [
        read_raster(land).values[row + 5, column + 5] for column, row, *_ in BOXES[::2]
    ] == list(codes)
    assert accuracy(study, land, rois) > 0.8
    assert accuracy(study, land, study.vector([(box_rois()[0][0], int(labels[0]))])) > 0.8


@pytest.mark.parametrize("labels", [("011", "11", "2"), ("1", "2", "001")])
def test_codes_that_differ_in_leading_zeros_are_not_merged(study, labels):
    message = study.refusal(TRAINING=labelled(study, labels))
    assert all(label in message for label in set(labels) - {"2"})


@pytest.mark.parametrize("time", ["", "T10:30:00"])
def test_dates_are_named_as_dates(study, time):
    dates = [f"2021-0{month}-01{time}" for month in (3, 4, 5)]
    rois = labelled(study, dates, ".geojson")
    assert list(class_names(study.classify(TRAINING=rois)).values()) == dates
    assert [entry.name for entry in api.train(study.image, rois, "class").classes] == dates


def test_a_code_with_two_names_is_pointed_out_but_place_names_are_not(study):
    names = ["maize", "wheat", "forest", "Forest", "water"]
    study.classify(TRAINING=labelled(study, (1, 2, 3), cover=names, site=list("abcde")))
    assert study.log.text.count("several names") == 1
    assert "Code 1 is one class, but its ROIs have several names: maize, wheat" in study.log.text


def with_domain(path):
    with gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE) as store:
        values = {str(code): name for name, code in IDS.items()}
        store.AddFieldDomain(ogr.CreateCodedFieldDomain("covers", "", ogr.OFTInteger64, 0, values))
        field = ogr.FieldDefn("class", ogr.OFTInteger64)
        field.SetDomainName("covers")
        store.GetLayer().AlterFieldDefn(0, field, ogr.ALTER_DOMAIN_FLAG)
    return path


@pytest.mark.parametrize("named", [with_value_map, with_domain])
def test_the_form_of_a_field_names_its_codes(study, named):
    rois, expected = named(labelled(study, IDS.values())), {code: n for n, code in IDS.items()}
    assert class_names(study.classify(TRAINING=rois)) == expected
    assert {c.code: c.name for c in api.train(study.image, rois, "class").classes} == expected


@pytest.mark.parametrize("name", ["forêt", "лес", "森林"])
def test_garbled_names_are_refused_and_sound_ones_are_not(study, name):
    garbled = name.encode().decode("cp1252", "replace")
    rois = labelled(study, (garbled, "b", "c"))
    assert "encoding" in study.refusal(TRAINING=rois)
    with pytest.raises(api.UserError, match="encoding"):
        api.train(study.image, rois, "class")
    sound = (name, "SÃO JOÃO", "CAFÉ\u2019S")
    assert set(class_names(study.classify(TRAINING=labelled(study, sound))).values()) == set(sound)


def test_a_shapefile_in_an_unstated_encoding(study):
    path = labelled(study, ("pre", "foret", "eau"), ".shp")
    table = bytearray(
        path.with_suffix(".dbf").read_bytes().replace(b"foret", "forêt".encode("cp1252"))
    )
    table[29] = 0  # where the header may name the encoding
    path.with_suffix(".dbf").write_bytes(table)
    path.with_suffix(".cpg").unlink(missing_ok=True)
    assert "encoding" in study.refusal(TRAINING=path)
    with pytest.raises(api.UserError, match="encoding"):
        api.train(study.image, path, "class")


@pytest.mark.parametrize("ending", [".gpkg", ".kml"])
@pytest.mark.parametrize("role", ["TRAINING", "AREA"])
def test_of_several_layers_none_is_taken_silently(study, ending, role):
    both, path = study.folder / "both.gpkg", study.folder / f"several{ending}"
    for name, mode in (("north", None), ("south", "update")):
        gdal.VectorTranslate(str(both), str(study.rois), layerName=name, accessMode=mode).Close()
    gdal.VectorTranslate(str(path), str(both)).Close()
    assert "(north, south)" in study.refusal(**{role: path})
    assert len(class_names(study.classify(**{role: f"{path}|layername=south"}))) == 3


def table_of_places(study, headings, separator=","):
    to_degrees = osr.CoordinateTransformation(reference(EPSG), reference(4326))
    lines = [separator.join((*headings, "class"))]
    for row in range(5, 90, 10):
        for number, name in enumerate(NAMES):
            place = ogr.CreateGeometryFromWkt(point(40 * number + 20, row))
            if headings[0] != "X":
                place.Transform(to_degrees)
            cells = (f"{place.GetX():.7f}", f"{place.GetY():.7f}")
            cells = cells[::-1] if headings[0] == "Latitude" else cells
            lines.append(
                separator.join((*cells, name)).replace(".", "," if separator == ";" else ".")
            )
    (path := study.folder / "places.csv").write_text("\n".join(lines))
    return path


@pytest.mark.parametrize(
    ("headings", "separator"),
    [(("lon", "lat"), ","), (("Latitude", "Longitude"), ";"), (("X", "Y"), ",")],
)
def test_a_table_of_coordinates_is_points(study, headings, separator):
    path, land = (
        table_of_places(study, headings, separator),
        study.class_map(STRIPES, dict(enumerate(NAMES, 1))),
    )
    table = study.run("accuracy", INPUT=land, REFERENCE=path, FIELD="class")["TABLE"]
    assert (column(table, "n_reference"), column(table, "users")) == ([9] * 3, [1] * 3)
    means = api.train(study.image, path, "class", method="mindist").estimator.arrays["means"]
    np.testing.assert_allclose(means, study.values[:, 5::10, 20::40].mean(axis=1).T)


def test_a_title_above_the_headings_is_named(study):
    path = table_of_places(study, ("lon", "lat"))
    path.write_text("Field visit,,\n" + path.read_text())
    assert "title row" in study.refusal(TRAINING=path)


@pytest.mark.parametrize("design", ["random", "stratified"])
def test_copies_of_points_do_not_narrow_the_interval(study, design):
    land = study.raster(STRIPES)
    points = [
        (point(c, r), 1 + (c // 40 + (r == 5)) % 3) for c in (20, 60, 100) for r in range(5, 90, 10)
    ]
    given = {"INPUT": land, "FIELD": "class", "DESIGN": design}
    once, twice, partly = (
        study.run("accuracy", REFERENCE=study.vector(listed), **given)["ADJUSTED_CI95"]
        for listed in (points, points * 2, [*points, *points[:4], (points[5][0], None)])
    )
    assert once == twice == partly == pytest.approx(1.96 * np.sqrt(3 * (8 / 81) / 8) / 3, rel=1e-3)
    disputed = study.vector([*points, (points[1][0], 3)])
    assert "Duplicate points" in study.refusal("accuracy", REFERENCE=disputed, **given)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("cluster,class\n1,water\n2, 3-4,forest\n", "2, 3-4,forest"),
        ("cluster,class\n1,forest, dense\n2,forest, open\n3,water\n", "1,forest, dense"),
        ("cluster,class\n1,water\n2,3,forest\n", "2,3,forest"),
        ("cluster;class\n1;water\n2;3;forest\n", "2;3;forest"),
        ("class,cluster\nwater,1\nforest,2,3\n", "forest,2,3"),
        ("cluster,class,notes\n1,water,deep\n2, 3-4,forest\n", "2, 3-4,forest"),
        ("cluster,class,notes\n1,water,\n2,3,forest\n", "2,3,forest"),
        ("cluster,class,notes\n1,forest, dense\n2,forest, open\n3,water,\n", "2,forest, open"),
    ],
)
def test_a_comma_without_quotes_is_refused_with_its_row(study, text, row):
    (table := study.folder / "classes.csv").write_text(text)
    assert f"“{row}”" in study.refusal(
        "labelclusters", INPUT=study.raster(STRIPES), CLASS_TABLE=table
    )


@pytest.mark.parametrize(
    "text",
    [
        'cluster,class\n"1, 2","forest, dense"\n3,water,,\n',
        'cluster, class, notes\n1,"forest, dense",old\n2,"forest, dense",young\n3, water, deep\n',
    ],
)
def test_quoted_commas_and_notes_are_read(study, text):
    (table := study.folder / "classes.csv").write_text(text)
    found = study.run("labelclusters", INPUT=study.raster(STRIPES), CLASS_TABLE=table)["OUTPUT"]
    assert class_names(read_raster(found)) == {1: "forest, dense", 2: "water"}
