"""SCHEDULER, with a real scheduler and worker processes on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing

import numpy as np
import pytest
from distributed import Client
from osgeo import gdal

from spectravox.algorithms.core.features.pretrained import cache
from spectravox.algorithms.core.version import installed_version
from spectravox.algorithms.raster.engine import dask_workers
from spectravox.algorithms.raster.engine.engine import Engine
from spectravox.algorithms.raster.grid import layout
from spectravox.algorithms.raster.grid.layout import Layout
from spectravox.tools.environment import ROOT
from support.registry import World, assert_same, taking
from support.runs import Log
from support.scenes import read_raster, scene_values


class Cluster:
    """Its processes cannot import QGIS."""

    def __init__(self, folder, workers):
        self.folder, self.processes = folder, []
        for name in ("qgis", "PyQt5", "PyQt6"):
            (folder / f"{name}.py").write_text("raise ImportError")
        listing = folder / "scheduler.json"
        self._start("scheduler", "--port=0", "--dashboard-address=127.0.0.1:0")
        self.client = Client(scheduler_file=str(listing), set_as_default=False)
        self.address = self.client.scheduler.address
        for _ in range(workers):
            self.add_worker()

    def add_worker(self, package_folder=None):
        count = len(self.client.nthreads())
        options = "--nthreads=1", "--no-nanny", "--dashboard-address=127.0.0.1:0"
        self._start("worker", *options, package_folder=package_folder)
        self.client.wait_for_workers(count + 1, timeout=60)

    def blocks_by_worker(self):
        return sorted(
            self.client.run(lambda dask_worker: dask_worker.state.executed_count).values()
        )

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()

    def _start(self, role, *options, package_folder=None):
        path = f"{self.folder}{os.pathsep}{package_folder or os.environ['PYTHONPATH']}"
        command = [sys.executable, "-m", "dask", role, "--host=127.0.0.1", "--no-dashboard"]
        self.processes.append(
            subprocess.Popen(
                [*command, "--scheduler-file=scheduler.json", *options],
                cwd=self.folder,
                env={**os.environ, "PYTHONPATH": path, cache.VARIABLE: str(self.folder)},
                stderr=subprocess.DEVNULL,
            )
        )


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with closing(Cluster(tmp_path_factory.mktemp("dask"), 2)) as started:
        yield started


@pytest.fixture
def own_cluster(tmp_path_factory):
    """With no workers yet, for tests that break it."""
    with closing(Cluster(tmp_path_factory.mktemp("dask"), 0)) as started:
        yield started


@pytest.fixture
def long_scene(study, monkeypatch):
    """Far more blocks than are in flight, so that something can happen between them."""
    monkeypatch.setattr(
        Engine, "layout", lambda _, image, *__, **___: Layout(image.extent, 120, 64)
    )
    return study.raster(np.tile(scene_values(), (1, 40, 1)))


def once_past(percent, action):
    log, done = Log(), []

    def act(progress):
        if progress > percent and not done:
            done.append(action())

    log.progressChanged.connect(act)
    return log


def test_whatever_maps_a_model_takes_a_scheduler():
    mappers = {*taking("MODEL", "OUTPUT")} - {"overlap", "voxelize"}  # which only look through one
    assert {*mappers, "composite", "detectchange"} == set(taking("SCHEDULER"))


@pytest.mark.parametrize("algorithm", taking("SCHEDULER"))
def test_workers_give_what_threads_give(study, cluster, algorithm):
    world = World(study)
    inputs, before = world.inputs(algorithm, everything=True), sum(cluster.blocks_by_worker())
    expected = world.run(algorithm, inputs)
    assert_same(world.run(algorithm, inputs | {"SCHEDULER": cluster.address}), expected, (), 0)
    assert sum(cluster.blocks_by_worker()) > before


@pytest.mark.parametrize("method", ["auto", "wps", "forest", "svm", "knn"])
def test_windows_and_trained_methods_on_a_relative_path(study, cluster, monkeypatch, method):
    monkeypatch.chdir(study.folder)
    settings = {"INPUT": "image.tif", "METHOD": method, "TREES": 10}
    expected = study.classify(**settings).values
    assert np.array_equal(study.classify(**settings, SCHEDULER=cluster.address).values, expected)


def test_workers_compute_indices(study, cluster):
    settings = {"BANDS": [1], "INDICES": ["ndvi"], "INDEX_BANDS": "red=3, nir=4"}
    expected = study.classify(**settings).values
    assert np.array_equal(study.classify(**settings, SCHEDULER=cluster.address).values, expected)


@pytest.mark.long
def test_workers_run_a_pretrained_model_on_their_own_parts(study, cluster, monkeypatch):
    monkeypatch.setenv(cache.VARIABLE, str(study.folder))
    monkeypatch.setattr(layout, "_PART_PIXELS", 1)
    monkeypatch.setattr(Engine, "layout", lambda _, i, *__, **___: Layout(i.extent, 120, 368))
    scene = study.raster(np.tile(scene_values(), (1, 8, 1)))
    settings = {"INPUT": scene, "METHOD": "auto", "PRETRAINED": "timm/resnet18.a1_in1k"}
    paths = [study.out / "here.tif", study.out / "there.vrt"]
    for path, address in zip(paths, ("", cluster.address)):
        output = path.with_stem(f"map-{path.stem}")
        study.classify(**settings, OUTPUT=output, PROBABILITIES=path, SCHEDULER=address)
    assert list(cluster.folder.glob("features/*.npy"))
    assert read_raster(paths[1]).values == pytest.approx(read_raster(paths[0]).values, abs=0.01)


def test_a_worker_that_is_killed_midway_changes_nothing(
    study, own_cluster, long_scene, monkeypatch
):
    monkeypatch.setattr(layout, "_PART_PIXELS", 1)
    for _ in range(2):
        own_cluster.add_worker()
    settings = {"INPUT": long_scene, "METHOD": "wps"}
    expected = study.classify(**settings).values
    settings["SCHEDULER"] = own_cluster.address
    assert np.array_equal(study.classify(**settings).values, expected)
    settings["OUTPUT"] = study.out / "map.vrt"
    assert own_cluster.blocks_by_worker()[0] > 1, "both share the work"
    found = study.classify(**settings, log=once_past(20, own_cluster.processes[1].kill))
    assert len(own_cluster.client.nthreads()) == 1
    assert np.array_equal(found.values, expected)


@pytest.mark.parametrize(("victim", "expected"), [(0, "was lost"), (1, "has no workers")])
def test_losing_the_scheduler_or_the_last_worker(
    study, own_cluster, long_scene, monkeypatch, victim, expected
):
    monkeypatch.setattr(dask_workers, "PATIENCE_SECONDS", 3)
    own_cluster.add_worker()
    log = once_past(10, own_cluster.processes[victim].kill)
    assert expected in study.refusal(INPUT=long_scene, SCHEDULER=own_cluster.address, log=log)


def test_cancelling_leaves_no_task_and_no_thread(study, cluster, long_scene):
    threads = set(threading.enumerate())
    log = once_past(20, lambda: log.cancel())
    assert "Cancelled" in study.refusal(INPUT=long_scene, SCHEDULER=cluster.address, log=log)
    for _ in range(100):
        tasks = cluster.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))
        if not tasks:
            break
        time.sleep(0.05)
    assert not tasks
    assert not [t for t in set(threading.enumerate()) - threads if t.name == "IO loop"]


def test_an_unreachable_scheduler_is_refused_before_the_training(study):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        message = study.refusal(SCHEDULER=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert "No Dask scheduler answers" in message
    assert "Class 1" not in study.log.text
    assert "No Dask scheduler answers" in study.refusal(SCHEDULER="nonsense://")


def test_workers_that_are_missing_or_have_another_version(study, own_cluster):
    assert "has no workers" in study.refusal(SCHEDULER=own_cluster.address)
    other = study.folder / "other/spectravox"
    shutil.copytree(ROOT / "algorithms", other / "algorithms")
    (other / "metadata.txt").write_text("[general]\nversion=0.0.1")
    own_cluster.add_worker(other.parent)
    message = study.refusal(SCHEDULER=own_cluster.address)
    assert f"has Spectravox 0.0.1: install {installed_version()}" in message
    own_cluster.processes[1].kill()
    while own_cluster.client.nthreads():
        time.sleep(0.05)
    own_cluster.add_worker(study.out)
    assert "has no Spectravox" in study.refusal(SCHEDULER=own_cluster.address)


def test_an_input_that_workers_cannot_see_or_see_differently(study, cluster):
    path = "/vsimem/private.tif"
    gdal.Translate(path, str(study.image)).Close()
    assert "does not see private.tif" in study.refusal(INPUT=path, SCHEDULER=cluster.address)
    stranger = study.raster(scene_values(seed=1))
    cluster.client.run(lambda: gdal.FileFromMemBuffer(path, stranger.read_bytes()))
    assert "does not see private.tif" in study.refusal(INPUT=path, SCHEDULER=cluster.address)
    assert read_raster(study.run("classify", INPUT=path)["OUTPUT"]).values.all()
    gdal.Unlink(path)
