"""Stacking band files, and the presets for the image's colours."""

import shutil

import numpy as np
import pytest

from spectravox.algorithms.raster.products.band_stack import in_band_order
from support.scenes import read_raster, write_raster


def test_bands_are_ordered_by_their_numbers():
    names = ["T_B2.jp2", "T_B08.jp2", "T_B8A.jp2", "T_B09.jp2", "T_B10.jp2"]
    assert in_band_order(sorted(names)) == names


def test_a_stack_has_the_files_values_and_names_and_moves_with_them(panel):
    folder, names = panel.study.folder / "a & b", ["nir", "red", "green", "blue"]
    folder.mkdir()
    paths = [str(write_raster(folder / f"{n}.tif", v)) for n, v in zip(names, panel.study.values)]
    panel.state.stacks.add(paths, str(folder / "stack.vrt"))
    panel.settle()
    assert [band.title for band in panel.state.analysis.space.bands] == names
    raster = panel.state.layers.raster
    assert raster.renderer().usesBands() == [2, 3, 4]
    panel.state.colours.apply_preset("false")
    assert raster.renderer().usesBands() == [1, 2, 3]
    stretch = raster.renderer().redContrastEnhancement()
    expected = np.quantile(panel.study.values[0], [0.02, 0.98])
    assert [stretch.minimumValue(), stretch.maximumValue()] == pytest.approx(expected, rel=0.03)
    moved = shutil.move(folder, panel.study.folder / "moved")
    assert np.array_equal(read_raster(moved / "stack.vrt").values, panel.study.values)


@pytest.mark.parametrize(
    ("bands", "epsg", "expected"), [(1, 32632, "one CRS"), (2, 32633, "one band")]
)
def test_files_that_do_not_belong_together_are_refused(panel, bands, epsg, expected):
    study = panel.study
    paths = study.raster(study.values[0]), study.raster(study.values[:bands], epsg=epsg)
    panel.state.stacks.add(list(map(str, paths)), str(study.out / "stack.vrt"))
    panel.settle()
    assert expected in panel.warned[0]
    assert not list(study.out.iterdir())
