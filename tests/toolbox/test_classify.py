"""The map, its legend and its companions."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsRasterLayer,
    QgsRendererCategory,
    QgsVectorLayer,
)
from scipy import special, stats

from support import reference
from support.scenes import (
    BOXES,
    NAMES,
    TRANSFORM,
    box,
    box_labels,
    box_rois,
    class_names,
    read_raster,
)

LABELS = box_labels()
COLOURS = {"crop": "#ffee00", "forest": "#006600", "water": "#0000aa"}


def styled(path, field="class", labels=None):
    layer = QgsVectorLayer(str(path))
    categories = [
        QgsRendererCategory(value, QgsFillSymbol.createSimple({"color": colour}), label)
        for (value, label), colour in zip(
            (labels or dict(zip(NAMES, NAMES))).items(), COLOURS.values()
        )
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))
    return layer


def log_likelihoods(values):
    return reference.log_likelihoods(
        values[:, LABELS > 0], LABELS[LABELS > 0], values.reshape(4, -1)
    )


@pytest.mark.parametrize("method", reference.PER_PIXEL)
def test_the_map_is_the_references_and_a_saved_model_repeats_it(study, method):
    model = study.out / "saved.svx"
    result = study.classify(METHOD=method, MODEL=model)
    ties = 10 if method == "knn" else 0  # whole numbers put neighbours at equal distances
    assert (result.values != reference.class_map(study.values, LABELS, method)).sum() <= ties
    assert (result.transform, result.values.dtype, result.nodata) == (TRANSFORM, np.uint8, 0)
    assert class_names(result) == {1: "crop", 2: "forest", 3: "water"}
    for saved in (model, study.run("train", METHOD=method)["MODEL"]):
        again = study.apply(saved)
        assert np.array_equal(again.values, result.values)
        assert again.legend == result.legend


def test_probabilities_and_confidence_follow_bayes_rule(study):
    values = study.values.copy()
    values[1, 0, 0] = -1
    paths = {name: study.out / f"{name}.tif" for name in ("CONFIDENCE", "PROBABILITIES")}
    study.classify(INPUT=study.raster(values, nodata=-1), **paths)
    confidence, shares = map(read_raster, paths.values())
    expected = special.softmax(log_likelihoods(values), axis=0)[:, 1:]
    second, first = np.sort(expected, axis=0)[-2:]
    assert shares.names == list(NAMES)
    np.testing.assert_allclose(shares.values.reshape(3, -1)[:, 1:], expected, atol=1e-4 + 1 / 2048)
    np.testing.assert_allclose(
        confidence.values.reshape(3, -1)[:, 1:],
        [first, second / first, stats.entropy(expected) / np.log(3)],
        atol=2e-4 + 1 / 2048,
    )
    assert (confidence.values[:, 0, 0] == confidence.nodata).all()


@pytest.mark.parametrize(
    ("settings", "priors"),
    [
        ({"PRIORS": "proportional"}, np.bincount(LABELS.ravel())[1:]),
        ({"CLASS_PRIORS": ["Forest ", "0,9", 1, 0.05, "water", "0.05", "", ""]}, [0.05, 0.9, 0.05]),
    ],
)
def test_priors_weigh_the_classes(study, settings, priors):
    expected = (log_likelihoods(study.values) + np.log(priors)[:, None]).argmax(axis=0) + 1
    assert np.array_equal(study.classify(**settings).values.ravel(), expected)


def test_rejected_pixels_are_a_class_of_their_own(study):
    result = study.classify(REJECT=0.02)
    expected = reference.class_map(study.values, LABELS)
    for code in (1, 2, 3):
        taught = study.values[:, code == LABELS]
        offsets = study.values.transpose(1, 2, 0) - taught.mean(axis=1)
        distances = np.einsum("yxa,ab,yxb->yx", offsets, np.linalg.inv(np.cov(taught)), offsets)
        expected[(expected == code) & (distances > stats.chi2.isf(0.02, 4))] = 4
    assert np.array_equal(result.values, expected)
    assert class_names(result)[4] == "Unclassified"


def test_a_pixel_of_zeros_has_no_spectral_angle(study):
    study.values[:, 0, 0] = 0
    result = study.classify(INPUT=study.raster(study.values), METHOD="sam")
    assert class_names(result)[result.values[0, 0]] == "Unclassified"


@pytest.mark.parametrize("codes", [(0, 1, 2), (-5, 0, 7), (111, 255, 40000)])
def test_integer_codes_are_kept(study, codes):
    rois = study.vector([(wkt, codes[NAMES.index(name)]) for wkt, name in box_rois()])
    result = study.classify(TRAINING=rois)
    assert np.array_equal(
        result.values, np.take(codes, reference.class_map(study.values, LABELS) - 1)
    )
    assert result.nodata not in codes
    layer = QgsRasterLayer(str(study.out / "map.tif"))
    assert [entry.value for entry in layer.renderer().classes()] == list(codes)


def test_three_hundred_classes(study):
    boxes = [(x * 6, y * 6, 6, 6) for y in range(15) for x in range(20)]
    truth = np.arange(1, 301).reshape(15, 20).repeat(6, axis=0).repeat(6, axis=1)
    image = study.raster((study.values // 50 + 100 * truth).astype(np.int16))
    rois = study.vector([(box(*window), code) for code, window in enumerate(boxes, start=1)])
    assert np.array_equal(study.classify(INPUT=image, TRAINING=rois).values, truth)


@pytest.mark.parametrize("ending", [".tif", ".img"])
def test_the_map_opens_in_qgis_with_the_roi_layers_colours(study, ending):
    path = study.out / f"map{ending}"
    study.run("classify", TRAINING=styled(study.rois), OUTPUT=path)
    with gdal.Open(str(path)) as written:
        first = written.GetRasterBand(1).GetColorTable().GetColorEntry(1)
    assert "#" + bytes(first[:3]).hex() == COLOURS["crop"]
    layer = QgsRasterLayer(str(path))
    assert {c.label: c.color.name() for c in layer.renderer().classes() if c.label} == COLOURS


@pytest.mark.parametrize("hollow", [{"color": "0,0,0,0"}, {"color": "red", "style": "no"}])
def test_hollow_rois_give_their_outline_colours(study, hollow):
    layer = styled(study.rois)
    for index, colour in enumerate(COLOURS.values()):
        symbol = QgsFillSymbol.createSimple({**hollow, "outline_color": colour})
        layer.renderer().updateCategorySymbol(index, symbol)
    assert dict(study.classify(TRAINING=layer).legend.values()) == COLOURS


def test_a_style_saved_with_the_file_counts_and_names_the_codes(study):
    rois = study.vector([(wkt, 10 * len(name)) for wkt, name in box_rois()], ".shp")
    layer = styled(rois, labels={40: "Crop <b>&", 60: "=1+1", 50: "a'b\"c"})
    layer.saveNamedStyle(str(rois.with_suffix(".qml")))
    assert study.classify(TRAINING=rois).legend == {
        40: ("Crop <b>&", "#ffee00"),
        60: ("=1+1", "#006600"),
        50: ("a'b\"c", "#0000aa"),
    }


def test_a_style_on_the_name_field_serves_the_code_field(study):
    gdal.VectorTranslate(
        str(study.folder / "both.gpkg"),
        str(study.rois),
        SQLStatement="SELECT geom, class, length(class) AS code FROM rois",
    )
    result = study.classify(TRAINING=styled(study.folder / "both.gpkg"), FIELD="code")
    assert result.legend == {len(name): (name, colour) for name, colour in COLOURS.items()}


@pytest.mark.parametrize("dtype", ["uint8", "float32"])
def test_a_label_raster_serves_as_rois(study, dtype):
    result = study.classify(TRAINING=None, TRAINING_RASTER=study.raster(LABELS.astype(dtype)))
    assert np.array_equal(result.values, reference.class_map(study.values, LABELS))


def test_zero_is_a_class_in_a_label_raster_with_another_nodata(study):
    result = study.classify(TRAINING=None, TRAINING_RASTER=study.raster(LABELS - 1, nodata=255))
    assert np.array_equal(result.values, reference.class_map(study.values, LABELS) - 1)


def test_a_class_map_passes_its_legend_on_when_used_as_labels(study):
    first = study.classify(TRAINING=styled(study.rois), OUTPUT=study.out / "first.tif")
    second = study.classify(TRAINING=None, TRAINING_RASTER=study.out / "first.tif")
    assert second.legend == first.legend


def test_a_class_of_one_pixel_is_named_in_the_log_and_mapped(study):
    rois = study.vector(box_rois([*BOXES[:4], (100, 40, 1, 1, "water")]))
    assert (study.classify(TRAINING=rois).values[:, 80:] == 3).all()
    assert "shrunk: water" in study.log.text


def test_a_large_scene_is_the_same_on_any_number_of_threads(study):
    """Large enough for several blocks, and for the compiled kernel."""
    values = np.tile(study.values, (1, 16, 13))
    values[:, 700:, :300] = -9999
    image = study.raster(values, nodata=-9999, options=["TILED=YES"])
    expected = np.tile(reference.class_map(study.values, LABELS), (16, 13)) * (values[0] != -9999)
    for threads in (1, 2, 5):
        assert np.array_equal(study.classify(INPUT=image, threads=threads).values, expected)
    structure = gdal.Info(str(study.out / "map.tif"), format="json")
    assert structure["bands"][0]["block"] == [256, 256]
    assert structure["metadata"]["IMAGE_STRUCTURE"]["COMPRESSION"] == "DEFLATE"
