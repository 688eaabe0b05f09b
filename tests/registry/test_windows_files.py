"""Outputs, where an open file can be neither replaced nor deleted."""

import errno
import os
import stat

import pytest
from qgis.core import QgsProject, QgsRasterLayer

from support.registry import DEFINITIONS, assert_same, raster_outputs
from support.runs import Log
from support.windows import lock_open_files

pytestmark = pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="it needs /proc")


@pytest.fixture(autouse=True)
def as_on_windows(monkeypatch):
    lock_open_files(monkeypatch)


def files(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("algorithm", DEFINITIONS)
def test_a_run_closes_all_that_it_must_move_or_delete(world, clean, algorithm):
    inputs = world.inputs(algorithm)
    assert_same(world.run(algorithm, inputs), clean(algorithm))
    log = Log()
    log.progressChanged.connect(lambda done: done > 50 and log.cancel())
    world.study.refusal(algorithm, log=log, **inputs | world.outputs(algorithm))
    assert not list(world.study.out.glob(".*"))


@pytest.mark.parametrize("algorithm", ["classify", "composite", "sample", "voxelize"])
def test_an_open_output_is_refused_before_the_work(world, algorithm):
    outputs, log = world.outputs(algorithm), Log()
    parameters = world.inputs(algorithm) | outputs
    world.study.run_exactly(algorithm, parameters)
    with (last := list(outputs.values())[-1]).open("rb"):
        assert f"{last.name} cannot be replaced" in world.study.refusal(
            algorithm, log=log, **parameters
        )
    assert not log.progress()


def test_a_map_that_is_loaded_says_what_to_do(study):
    layer = QgsProject.instance().addMapLayer(QgsRasterLayer(study.run("classify")["OUTPUT"]))
    assert "remove its layer" in study.refusal()
    QgsProject.instance().removeMapLayer(layer)
    study.classify()


@pytest.mark.parametrize(("ending", "has_links"), [("tif", False), ("vrt", True)])
def test_whichever_file_is_opened_meanwhile_all_the_older_ones_stay(
    world, monkeypatch, ending, has_links
):
    def refuse(*_):
        raise OSError(errno.EPERM, "no links")

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    study, outputs = world.study, world.outputs("classify")
    outputs |= {
        name: outputs[name].with_suffix(f".{ending}") for name in raster_outputs("classify")[:2]
    }
    outputs["TABLE"] = study.out / "table.csv"
    outputs = {name: outputs[name] for name in ("OUTPUT", "CONFIDENCE", "MODEL", "TABLE")}
    study.run("classify", **outputs)
    before = files(study.out)
    for path in filter(os.path.isfile, study.out.iterdir()):
        log, held = Log(), []
        log.progressChanged.connect(lambda _, p=path, h=held: h.append(p.open("rb")))
        with pytest.raises(Exception, match="cannot be written"):
            study.run("classify", log=log, METHOD="mindist", **outputs)
        for file in held:
            file.close()
        assert files(study.out) == before


def test_a_folder_that_cannot_be_written_is_refused_at_the_first_try(study, monkeypatch):
    tries, make = [], os.mkdir

    def deny(path, *more, **options):
        if not str(path).startswith(str(study.out / ".")):
            return make(path, *more, **options)
        tries.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(os, "mkdir", deny)
    assert "Access is denied" in study.refusal()
    assert len(tries) == 1


def test_outputs_are_made_in_a_folder_as_open_as_its_parent(study):
    """On Windows, files keep the access list of the folder in which they were made."""
    log, modes = Log(), set()
    log.progressChanged.connect(
        lambda _: modes.update(stat.S_IMODE(each.stat().st_mode) for each in study.out.glob(".sp*"))
    )
    study.run("classify", log=log)
    assert modes == {stat.S_IMODE(study.out.stat().st_mode)}
