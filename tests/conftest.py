import shutil
import sys

import hypothesis
import pytest
from qgis.core import QgsApplication, QgsProject

from spectravox.tools.host import DATA, DATA_IS_EXPECTED, start_qgis
from support.runs import Study

hypothesis.settings.register_profile(
    "seeded", derandomize=True, max_examples=40, deadline=None, database=None
)
hypothesis.settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("linux") and sys.platform != "linux":
        pytest.skip("it needs Linux")


@pytest.fixture(scope="session")
def qgis(tmp_path_factory):
    if QgsApplication.instance() is None:  # the desktop tests already run inside one
        start_qgis(tmp_path_factory.mktemp("qgis"))


@pytest.fixture
def study(qgis, tmp_path):
    yield Study(tmp_path)
    QgsProject.instance().clear()


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """A copy of the real scenes, because QGIS leaves statistics beside the rasters it opens."""
    if not DATA.is_dir():
        stop = pytest.fail if DATA_IS_EXPECTED else pytest.skip
        stop(f"the real scenes are not at {DATA}; SPECTRAVOX_DATA says where they are")
    return shutil.copytree(
        DATA, tmp_path_factory.mktemp("real") / "data", copy_function=shutil.copyfile
    )
