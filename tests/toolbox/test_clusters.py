"""`cluster`, `labelclusters` and `majority`."""

import numpy as np
import pytest
from osgeo import gdal

from spectravox.algorithms.core.clusterers import CLUSTERERS
from support import reference
from support.scenes import BOXES, HEIGHT, WIDTH, box_rois, class_names, read_raster

STRIPES = np.broadcast_to(np.arange(WIDTH) // 20 + 1, (HEIGHT, WIDTH)).astype(np.uint8)
NAMED = np.array(["crop", "crop", "forêt", "forêt", "water", "Unclassified"])[STRIPES - 1]


def output(study, algorithm, **parameters):
    return read_raster(study.run(algorithm, **parameters)["OUTPUT"])


def names_of(result):
    return np.vectorize(class_names(result).get)(result.values)


@pytest.mark.parametrize("method", CLUSTERERS)
def test_clusters_are_named_coloured_repeatable_and_saved(study, method):
    study.values[0, 0, 0] = -1
    image, model = study.raster(study.values, nodata=-1), study.out / "clusters.svx"
    result = output(
        study,
        "cluster",
        INPUT=image,
        METHOD=method,
        CLUSTERS=2,
        MODEL=model,
        CONFIDENCE=study.out / "c.tif",
    )
    assert result.values[0, 0] == result.nodata
    assert (result.values[:, 80:] == 1).all()  # water is the darkest
    assert (result.values[1:, :80] > 1).all()
    (first, dark), (_, bright) = result.legend[1], result.legend[2]
    assert (first, dark < bright) == ("Cluster 1", True)
    for again in (
        study.apply(model, INPUT=image),
        output(study, "cluster", INPUT=image, METHOD=method, CLUSTERS=2, threads=1),
    ):
        assert np.array_equal(again.values, result.values)


def test_a_scene_of_two_values_gives_two_clusters_and_of_one_is_refused(study):
    two = study.raster(np.array([STRIPES % 2, STRIPES % 2 * 5]))
    assert np.array_equal(output(study, "cluster", INPUT=two).values, STRIPES % 2 + 1)
    assert "same values" in study.refusal("cluster", INPUT=study.raster(STRIPES * 0))


def test_clusters_take_the_majority_class_of_their_rois(study):
    rois = study.vector(box_rois([*BOXES, (0, 40, 10, 5, "water"), (21, 85, 19, 5, "forest")]))
    result = output(
        study, "labelclusters", INPUT=study.raster(STRIPES), TRAINING=rois, FIELD="class"
    )
    assert names_of(result)[0, ::20].tolist() == [
        "crop",
        "crop",
        "forest",
        "forest",
        "water",
        "water",
    ]
    assert class_names(result) == {1: "crop", 2: "forest", 3: "water"}


TABLES = {
    "plain": "cluster,class\n1,crop\n2,crop\n3,forêt\n4,forêt\n5,water\n",
    "from Excel": "\ufeffClass;Cluster;Notes\r\ncrop;1,0;\r\ncrop ;2;dry\r\nforêt;3;\r\n"
    ";;\r\nforêt;4;\r\nwater;5;\r\n;6;\r\n",
    "no header": "Cluster 1,crop\nCluster 2,crop\nCluster 3,forêt\ncluster 4,forêt\n5,water\n",
    "lists": 'clusters,name\n"1, 2",crop\n3-4,forêt\n5,water\n',
}


@pytest.mark.parametrize("form", [*TABLES, "xlsx"])
def test_a_typed_table_names_the_clusters(study, form):
    table = study.folder / "table.csv"
    table.write_text(TABLES.get(form, TABLES["plain"]), encoding="utf-8", newline="")
    if form == "xlsx":
        gdal.VectorTranslate(
            str(table.with_suffix(".xlsx")),
            gdal.OpenEx(str(table), open_options=["AUTODETECT_TYPE=YES"]),
        )
        table = table.with_suffix(".xlsx")
    assert np.array_equal(
        names_of(output(study, "labelclusters", INPUT=study.raster(STRIPES), CLASS_TABLE=table)),
        NAMED,
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (b"cluster,class\n1,crop\n1,water\n2,crop\n", "two classes, crop and water"),
        (b"cluster,class\n1,crop\n2,crop\nthree,water\n", "“three” for its cluster"),
        (b"cluster,class\n1,for\xeat\n", "CSV UTF-8"),
        (b"My legend\n\ncluster,class\n1,crop\n", "no title"),
        (b"cluster,class\nn/a,water\n2,crop\n3,crop\n", "“n/a” for its cluster"),
        (b"a,b\n1,2\n2,1\n", "Cluster column"),
        (b"cluster,class\n77,crop\n", "No cluster got a class"),
    ],
)
def test_an_unclear_table_is_refused(study, text, expected):
    (table := study.folder / "table.csv").write_bytes(text)
    assert expected in study.refusal(
        "labelclusters", INPUT=study.raster(STRIPES), CLASS_TABLE=table
    )


@pytest.mark.parametrize(
    ("side", "dtype", "nodata"), [(3, "uint8", 255), (5, "int16", -9999), (3, "float32", 0)]
)
def test_majority_is_the_mode_of_the_valid_neighbours(study, side, dtype, nodata):
    rng = np.random.default_rng(0)
    codes, valid = rng.choice([2, 7, 40], (HEIGHT, WIDTH)), rng.random((HEIGHT, WIDTH)) > 0.2
    around = reference.windows(codes[None], valid, side)[0]
    votes = np.array([(around == code).sum(axis=-1) + 0.5 * (codes == code) for code in (2, 7, 40)])
    image = study.raster(np.where(valid, codes, nodata).astype(dtype), nodata=nodata)
    result = output(study, "majority", INPUT=image, WINDOW=side)
    assert result.nodata == nodata
    assert np.array_equal(
        result.values, np.where(valid, np.take([2, 7, 40], votes.argmax(axis=0)), nodata)
    )


def test_majority_keeps_the_legend_even_of_a_class_that_is_gone(study):
    before = study.classify(
        OUTPUT=study.folder / "map.tif", AREA=study.vector(box_rois([(0, 0, 70, 90, "")]))
    )
    after = output(study, "majority", INPUT=study.folder / "map.tif")
    assert after.legend == before.legend
    assert (after.values[:, :40] == 1).mean() > max(0.99, (before.values[:, :40] == 1).mean())
