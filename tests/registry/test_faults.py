"""Whatever goes wrong, an older output stays whole and nothing partial takes its name."""

import gc
import itertools
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager

import psutil
import pytest
from qgis.core import QgsProcessingException
from qgis.PyQt.QtCore import QCoreApplication, QEvent

from spectravox.algorithms.workflows.parts.fields import as_list
from spectravox.tools.launch import headless, make_profile, process_command
from support.registry import DEFINITIONS, assert_same, contents, raster_outputs
from support.runs import Log, workers_end

ALL = list(DEFINITIONS)


def files(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def with_older_files(outputs):
    for path in outputs.values():
        path.write_text("older")
    return outputs


@contextmanager
def disk_space(size):
    """For each file."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("algorithm", ALL)
def test_cancelling_at_any_stage(world, algorithm):
    parameters = world.inputs(algorithm) | with_older_files(world.outputs(algorithm))
    for percent in (None, 0, 50):
        log = Log()
        if percent is None:
            log.cancel()
        else:
            log.progressChanged.connect(
                lambda done, log=log, at=percent: done > at and log.cancel()
            )
        assert "Cancelled" in world.study.refusal(algorithm, log=log, **parameters)


def assert_whole_or_refused(world, algorithm, inputs, outputs, name):
    """With room for none, half or all but the last byte of one output."""
    expected = contents(world.study.run_exactly(algorithm, inputs | outputs)[name])
    size = outputs[name].stat().st_size
    for room in (0, size // 2, size - 1):
        with_older_files(outputs)
        before = files(world.study.out)
        try:
            with disk_space(room):
                world.study.run_exactly(algorithm, inputs | outputs)
        except QgsProcessingException as refusal:
            message = str(refusal)
        else:
            assert_same({name: contents(outputs[name])}, {name: expected})
            continue
        assert "cannot be written" in message
        assert "Traceback" not in message
        assert files(world.study.out) == before
        assert workers_end()
        assert not [file for file in psutil.Process().open_files() if ".spectravox-" in file.path]


@pytest.mark.parametrize("algorithm", ALL)
def test_a_full_disk(world, algorithm):
    outputs = world.outputs(algorithm, slow=True)
    first = next(iter(outputs))
    names = [first] + [name for name in ("MODEL", "REPORT", "MESH") if name in outputs]
    for name in dict.fromkeys(names):
        chosen = {first: outputs[first], name: outputs[name]}
        assert_whole_or_refused(world, algorithm, world.inputs(algorithm), chosen, name)


@pytest.mark.parametrize(
    ("algorithm", "name", "ending"),
    [
        *(("areas", "TABLE", ending) for ending in ("csv", "xlsx", "ods")),
        *(("sample", "OUTPUT", ending) for ending in ("shp", "geojson", "csv", "fgb", "kml")),
        ("classify", "OUTPUT", "img"),
    ],
)
def test_a_full_disk_in_other_formats(world, algorithm, name, ending):
    outputs = {name: world.study.out / f"result.{ending}"}
    assert_whole_or_refused(world, algorithm, world.inputs(algorithm), outputs, name)


@pytest.mark.parametrize("algorithm", ["classify", "sample"])
def test_a_killed_process(world, algorithm):
    """Between them: rasters, layers, tables, a model and reports."""
    outputs = with_older_files(world.outputs(algorithm, slow=True))
    command = process_command(algorithm, world.inputs(algorithm) | outputs)
    environment = headless(make_profile(world.study.folder))
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while not any(world.study.out.glob(".spectravox-*/partial*")):
            assert process.poll() is None
            time.sleep(0.002)
        process.kill()
    assert {name: data for name, data in files(world.study.out).items() if data} == {
        path.name: b"older" for path in outputs.values()
    }


@pytest.mark.parametrize("algorithm", ALL)
def test_no_output_replaces_an_input(world, algorithm):
    inputs, outputs = world.inputs(algorithm, everything=True), world.outputs(algorithm)
    paths = [path for each in inputs.values() for path in as_list(each) if hasattr(path, "suffix")]
    pairs = [(p, name) for p in paths for name in outputs if p.suffix == outputs[name].suffix]
    if not pairs:  # no input has an output's format, but a link may have its ending
        name, link = next(iter(outputs.items()))
        (link := world.study.folder / f"link{link.suffix}").symlink_to(paths[0])
        pairs = [(link, name)]
    for path, name in pairs:
        before = path.read_bytes()
        assert "one of the inputs" in world.study.refusal(
            algorithm, **inputs | outputs | {name: path}
        )
        assert path.read_bytes() == before


@pytest.mark.parametrize("algorithm", ALL)
def test_odd_paths_and_no_stale_sidecar(world, clean, algorithm):
    folder = world.study.out / "año 地图 (100%d)"
    folder.mkdir()
    outputs = {
        name: path.with_stem(f"{path.stem} é %s 地")
        for name, path in world.outputs(algorithm, folder=folder).items()
    }
    for name in outputs.keys() & raster_outputs(algorithm):
        outputs[name].with_name(outputs[name].name + ".ovr").write_text("older")
    assert_same(world.run(algorithm, world.inputs(algorithm) | outputs), clean(algorithm))
    assert not [*folder.glob("*.ovr"), *folder.glob(".*")]


@pytest.mark.parametrize("algorithm", [name for name in ALL if raster_outputs(name)])
def test_a_format_that_is_not_written_is_refused_before_the_work(world, algorithm):
    log, parameters = Log(), world.inputs(algorithm)
    parameters[raster_outputs(algorithm)[0]] = world.study.out / "map.jpg"
    assert "map.jpg" in world.study.refusal(algorithm, log=log, **parameters)
    assert not log.progress()


def beyond_limits(algorithm):
    for name, parameter in DEFINITIONS[algorithm].items():
        if parameter.type() == "number":
            beyond = parameter.minimum() - 1, parameter.maximum() + 1
            values = [value for value in beyond if abs(value) < 2**31]
            yield from ((name, value) for value in values + [float("nan")] * bool(values))


@pytest.mark.parametrize("algorithm", [name for name in ALL if any(beyond_limits(name))])
def test_a_number_beyond_its_limits_is_refused_before_the_work(world, algorithm):
    """Scripts and models reach an algorithm without the dialog's checks."""
    for name, value in beyond_limits(algorithm):
        log = Log()
        message = world.study.refusal(algorithm, log=log, **world.inputs(algorithm) | {name: value})
        assert DEFINITIONS[algorithm][name].description() in message
        assert not log.progress()


@pytest.mark.linux
def test_a_hundred_runs_leak_nothing(world):
    jobs = [(name, world.inputs(name) | world.outputs(name)) for name in ALL]
    process = psutil.Process(os.getpid())

    def after(rounds):
        for _, (algorithm, parameters) in itertools.product(range(rounds), jobs):
            world.study.run_exactly(algorithm, parameters)
        # As the event loop would. QGIS closes its own pooled connections there.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        return process.memory_info().rss, len(gc.get_objects()), process.num_fds()

    (memory, objects, handles), threads = after(2), threading.active_count()
    later = after(5)
    assert later[0] - memory < 30 * 2**20
    assert later[1] - objects < 500
    assert later[2] <= handles
    assert threading.active_count() <= threads
