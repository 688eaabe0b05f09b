import pytest

from support.registry import World
from support.runs import Study


@pytest.fixture
def world(study):
    return World(study)


@pytest.fixture(scope="session")
def clean(qgis, tmp_path_factory):
    """What an algorithm gives for the tidy inputs. The other tests check that this is right."""
    known = {}

    def outcome(algorithm, everything=False):
        if (algorithm, everything) not in known:
            tidy = World(Study(tmp_path_factory.mktemp("clean")))
            known[algorithm, everything] = tidy.run(algorithm, tidy.inputs(algorithm, everything))
        return known[algorithm, everything]

    return outcome
