"""The diagnosis, on generated fields whose fault or remedy is known."""

import numpy as np
import pytest
from osgeo import ogr

from spectravox.algorithms.common.errors import Cancelled
from spectravox.algorithms.common.feedback import Feedback
from spectravox.algorithms.core.featurespace.overlap import rank_pairs
from spectravox.algorithms.raster.assessment.diagnosis import diagnose
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.labels.rois import Roi, RoiRequest
from spectravox.algorithms.raster.labels.scenes import Scene
from spectravox.algorithms.workflows.overlap import OverlapRequest
from spectravox.algorithms.workflows.parts.training import TrainingInput
from support.scenes import box, write_raster

SIDE, ACROSS, FIRST_ID = 16, 6, 100
FIELDS = ACROSS**2
SPECTRA = {
    "crop": [500, 900, 700, 3200],
    "forest": [300, 500, 350, 2200],
    "soil": [1200, 1500, 1900, 2400],
    "water": [600, 550, 400, 200],
}
COVER = np.random.default_rng(0).permutation(np.resize(list(SPECTRA), FIELDS)).tolist()
SILENT = Feedback()


def fields_of(name):
    return [field for field, cover in enumerate(COVER) if cover == name]


def relabelled(fields, name):
    return [name if field in fields else cover for field, cover in enumerate(COVER)]


def plain(cover, rng):
    return np.reshape(SPECTRA[cover], (4, 1, 1)) + rng.normal(0, 60, (4, SIDE, SIDE))


def window(field, size):
    row, column = (SIDE * each + 5 for each in divmod(field, ACROSS))
    return column, row, size, size


def wkb(wkt):
    return bytes(ogr.CreateGeometryFromWkt(wkt).ExportToWkb())


def rois_of(labels, size=6, selected=()):
    return [
        Roi(wkb(box(*window(field, size))), label, field in selected)
        for field, label in enumerate(labels)
    ]


@pytest.fixture
def advise(tmp_path):
    """One ROI in each square field, unless the `inputs` have a training raster."""

    def run(rois=None, paint=plain, uses_context=False, feedback=SILENT, **inputs):
        rng = np.random.default_rng(1)
        fields = [paint(cover, rng) for cover in COVER]
        values = np.block([fields[start : start + ACROSS] for start in range(0, FIELDS, ACROSS)])
        names = ["blue", "green", "red", "nir"]
        path = write_raster(tmp_path / "image.tif", values.astype(np.float32), names=names)
        request, engine = OverlapRequest(input=path, **inputs), Engine(threads=1)
        image = request.open_image(SILENT)[0]
        if rois:
            labels = RoiRequest(rois, ids=range(FIRST_ID, FIRST_ID + len(rois))).open(
                image.grid, SILENT
            )
        else:
            labels = request.open_labels(image.grid, SILENT)
        pairs = rank_pairs(request.build_space(image, None, labels, SILENT)[1], SILENT)
        training = TrainingInput().gather([Scene(image, labels)], engine, SILENT)
        training.context(engine, SILENT)
        found = diagnose(training, pairs, uses_context, engine, feedback)
        advised = [{each.subject, each.other} for each in found]
        assert all(advised.count(pair) == 1 for pair in advised)
        assert all({pair.first, pair.second} in advised for pair in pairs if pair.overlap >= 0.1)
        return found

    return run


def summary(advice):
    return advice.cause, advice.subject.name, advice.other.name


@pytest.mark.parametrize("size", [1, 6])
def test_well_parted_classes_get_no_advice(advise, size):
    assert advise(rois_of(COVER, size)) == []


@pytest.mark.parametrize("size", [1, 6])
@pytest.mark.parametrize("bands", [(), (4,)])
def test_a_swapped_roi_is_named_by_its_id(advise, size, bands):
    field = fields_of("water")[2]
    first = advise(rois_of(relabelled([field], "crop"), size), bands=bands)[0]
    assert summary(first) == ("mislabelled", "crop", "water")
    assert first.rois == (field,)
    assert f"ROI {FIRST_ID + field} " in first.sentence


def test_a_wrong_patch_of_a_training_raster_is_named_by_its_place(advise, tmp_path):
    codes, field = np.zeros((SIDE * ACROSS,) * 2, np.uint8), fields_of("water")[0]
    for number, label in enumerate(relabelled([field], "crop")):
        column, row, size, _ = window(number, 5)
        codes[row : row + size, column : column + size] = list(SPECTRA).index(label) + 1
    first = advise(training_raster=write_raster(tmp_path / "labels.tif", codes))[0]
    column, row, *_ = window(field, 5)
    assert (first.cause, first.subject.code, first.other.code, first.rois) == (
        "mislabelled",
        1,
        4,
        (),
    )
    assert f"{500025 + 10 * column}, {3999975 - 10 * row}" in first.sentence


def test_an_roi_that_may_not_test_is_not_judged(advise):
    field = fields_of("water")[2]
    found = advise(rois_of(relabelled([field], "crop"), selected=[field]))
    assert "mislabelled" not in [each.cause for each in found]


def test_the_rarer_kind_of_a_merged_class_is_split_off(advise):
    water = fields_of("water")
    labels = [None if n in water[5:] else name for n, name in enumerate(relabelled(water, "soil"))]
    first = advise(rois_of(labels))[0]
    assert (first.cause, first.subject.name, first.rois) == ("two_kinds", "soil", tuple(water[:5]))


def test_no_feature_is_named_in_a_dissolved_class(advise):
    labels, rois = relabelled(fields_of("water"), "soil"), []
    for name in sorted(set(labels)):
        parts = [box(*window(n, 6))[8:] for n, label in enumerate(labels) if label == name]
        rois.append(Roi(wkb(f"MULTIPOLYGON ({', '.join(parts)})"), name))
    first = advise(rois)[0]
    assert (first.cause, first.subject.name, first.rois) == ("two_kinds", "soil", ())


def test_a_class_under_two_names_is_merged_into_the_commoner(advise):
    found = advise(rois_of(relabelled(fields_of("forest")[1::2], "wood")))
    assert list(map(summary, found)) == [("inseparable", "wood", "forest")]


def test_a_class_of_one_roi_needs_more(advise):
    (only,) = advise(rois_of(relabelled(fields_of("forest")[1:], None)))
    assert (only.cause, only.subject.name) == ("few_rois", "forest")


@pytest.mark.parametrize("size", [1, 6])
def test_with_one_roi_in_every_class_all_advice_is_to_draw_more(advise, size):
    labels = [cover if COVER.index(cover) == field else None for field, cover in enumerate(COVER)]
    assert {each.cause for each in advise(rois_of(labels, size))} == {"few_rois"}


def test_rois_that_may_not_test_do_not_count(advise):
    found = advise(rois_of(COVER, selected=range(FIELDS)))
    assert {each.cause for each in found} == {"few_rois"}


@pytest.mark.parametrize(
    ("shift", "expected"), [(330, ["few_rois", "two_kinds"]), (3000, ["two_kinds", "few_rois"])]
)
def test_a_poorly_mapped_class_comes_before_a_split_unless_that_is_plain(advise, shift, expected):
    """The three soil ROIs are half crop or forest, and every other water field is brighter."""
    soil, fields = fields_of("soil"), iter(range(FIELDS))

    def paint(cover, rng):
        field, values = next(fields), plain(cover, rng)
        if field in soil[:3]:
            other = plain(("crop", "forest", "crop")[soil.index(field)], rng)
            values[:, :8] = other[:, :8]
        return values + shift * (field in fields_of("water")[::2])

    found = advise(rois_of(relabelled(soil[3:], None)), paint)
    subjects = {"few_rois": "soil", "two_kinds": "water"}
    told = [each.cause for each in found if subjects.get(each.cause) == each.subject.name]
    assert list(dict.fromkeys(told)) == expected


def like_crop_but_for_nir(cover, rng):
    values = plain("crop" if cover == "forest" else cover, rng)
    if cover == "forest":
        values[3] /= 2.5
    return values


def test_an_index_is_advised_until_it_is_in_use(advise):
    scene = {"rois": rois_of(COVER), "paint": like_crop_but_for_nir, "bands": (1, 2, 3)}
    (only,) = advise(**scene)
    assert (only.cause, {only.subject.name, only.other.name}) == ("index", {"crop", "forest"})
    assert only.index in ("ndvi", "ndwi")
    assert advise(**scene, indices=[only.index]) == []


def crop_in_other_rows(cover, rng):
    """Both have the same two spectra: in rows of one pixel, or of four."""
    if cover not in ("crop", "forest"):
        return plain(cover, rng)
    is_bright = np.arange(SIDE)[:, None] // (1 if cover == "crop" else 4) % 2
    return np.where(is_bright, plain("crop", rng), plain("forest", rng))


def test_context_is_advised_where_only_texture_differs(advise):
    rois = rois_of(COVER, 8)
    (only,) = advise(rois, crop_in_other_rows)
    assert (only.cause, {only.subject.name, only.other.name}) == ("context", {"crop", "forest"})


def test_context_comes_last_if_it_is_in_use(advise):
    rois = rois_of(relabelled(fields_of("soil")[::2], "sand"), 8)
    found = advise(rois, crop_in_other_rows, uses_context=True)
    assert [each.cause for each in found] == ["inseparable", "context"]
    assert found == advise(rois, crop_in_other_rows, uses_context=True)


def test_it_can_be_cancelled(advise):
    class Stopped(Feedback):
        def is_cancelled(self):
            return True

    with pytest.raises(Cancelled):
        advise(rois_of(COVER), feedback=Stopped())
