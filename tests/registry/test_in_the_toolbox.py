"""Every algorithm is at home in the toolbox, in batches and in the docs."""

import numpy as np
import pytest
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
)

from spectravox.tools.reference import REFERENCE, reference_text
from support.registry import DEFINITIONS, assert_same, contents


def algorithms():
    return QgsApplication.processingRegistry().providerById("spectravox").algorithms()


def test_each_has_a_group_an_icon_tags_and_help(qgis):
    assert len(algorithms()) > len(DEFINITIONS) > 20
    for algorithm in algorithms():
        assert all([algorithm.shortHelpString(), algorithm.tags(), algorithm.group()])
        assert [p.name() for p in algorithm.parameterDefinitions() if not p.help()] == []


def test_rarely_used_settings_are_under_advanced(qgis):
    rare = {"SEED", "CREATION_OPTIONS", "SCHEDULER", "NODATA", "MASK", "RESOLUTION"}
    for algorithm in algorithms():
        plain = {
            parameter.name()
            for parameter in algorithm.parameterDefinitions()
            if not parameter.flags() & Qgis.ProcessingParameterFlag.Advanced
            and not parameter.isDestination()
        }
        assert not plain & rare, algorithm.name()
        assert len(plain) <= 10, algorithm.name()


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_batch_of_temporary_outputs(world, clean, name):
    """Batch mode runs one registered algorithm again and again, each time in a new context."""
    algorithm = QgsApplication.processingRegistry().algorithmById(f"spectravox:{name}")
    assert algorithm.flags() & Qgis.ProcessingAlgorithmFlag.SupportsBatch
    inputs = {
        key: value if isinstance(value, int) else np.array(value, str).tolist()
        for key, value in world.inputs(name).items()
    }
    outputs, expected, places = world.outputs(name), clean(name), []
    for _ in range(2):
        context = QgsProcessingContext()
        parameters = inputs | dict.fromkeys(outputs, "TEMPORARY_OUTPUT")
        assert algorithm.checkParameterValues(parameters, context) == (True, "")
        results, _ = algorithm.run(parameters, context, QgsProcessingFeedback(), {}, False)
        for output in outputs:
            places.append(results[output])
            if DEFINITIONS[name][output].type() == "sink":
                layer = QgsProcessingUtils.mapLayerFromString(results[output], context)
                assert layer.featureCount() == len(next(iter(expected[output].values()), ()))
            else:
                assert_same({output: contents(results[output])}, {output: expected[output]})
    assert len(set(places)) == len(places)


def test_the_reference_page_is_fresh(qgis):
    assert REFERENCE.read_text(encoding="utf-8") == reference_text(), "run make docs"
