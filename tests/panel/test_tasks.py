"""Background work stops when it is no longer wanted."""

import threading
import time

import numpy as np
import pytest
from qgis.PyQt.QtTest import QTest

from spectravox.algorithms.common.errors import UserError
from support.panel import wait_until
from support.processor import children, cores_in_use
from support.scenes import box


def test_a_new_request_cancels_the_last_and_only_it_is_answered(panel):
    runner, started, answers = panel.state.tasks.new_runner(), threading.Event(), []

    def until_cancelled(feedback):
        started.set()
        while not feedback.is_cancelled():
            time.sleep(0.005)
        return "first"

    runner.submit(until_cancelled, answers.append)
    assert started.wait(10)
    runner.submit(lambda _: "second", answers.append)
    runner.submit(lambda _: "third", lambda r: answers.append((r, threading.current_thread())))
    panel.settle()
    assert answers == [("third", threading.main_thread())]


@pytest.mark.parametrize(
    ("error", "expected"), [(UserError("No band."), "No band."), (KeyError(), "Log Messages")]
)
def test_a_failed_task_ends_with_a_message(panel, error, expected):
    def fail(_):
        raise error

    failures = []
    panel.state.tasks.new_runner(failures.append).submit(fail, pytest.fail)
    panel.settle()
    assert expected in failures[0]


def start_preview(panel, values, method, milliseconds):
    study = panel.study
    study.image = study.raster(values)
    study.rois = study.vector([(box(0, 0, 100, 100), "a"), (box(100, 0, 100, 100), "b")])
    panel.open_study()
    panel.show_map(600, 600)
    panel.state.change(preview=True, method=method)
    QTest.qWait(milliseconds)
    assert panel.state.tasks.busy.value


def assert_no_core_is_busy(panel):
    panel.settle()
    QTest.qWait(500)
    assert cores_in_use() < 0.2


@pytest.mark.parametrize("stop", ["hide", "other method"])
def test_a_preview_that_is_no_longer_wanted_stops_fitting(panel, stop):
    before = children()
    start_preview(panel, np.random.default_rng(0).normal(size=(8, 100, 200)), "svm", 1500)
    {
        "hide": lambda: panel.state.active.set(False),
        "other method": lambda: panel.state.change(method="mindist"),
    }[stop]()
    wait_until(lambda: children() <= before, 4)  # the whole fit would take far longer
    assert_no_core_is_busy(panel)
    assert children() <= before


def test_a_preview_that_is_no_longer_wanted_stops_mapping(panel):
    values = np.random.default_rng(0).normal(size=(20, 300, 300)).astype("f4")
    start_preview(panel, values, "knn", 700)
    panel.state.change(preview=False)
    assert_no_core_is_busy(panel)
