"""The Spanish translation, from the catalogue to a run."""

import json
import subprocess
from string import Formatter
from xml.etree import ElementTree

import pytest
from qgis.core import QgsApplication, QgsSettings
from qgis.PyQt.QtCore import QLocale, QTranslator

from spectravox.algorithms.bridge.resources import load_translation
from spectravox.algorithms.common.i18n import CONTEXT
from spectravox.tools import messages
from spectravox.tools.launch import headless, make_profile, process_command
from support.registry import DEFINITIONS, World, assert_same

CATALOGUES = sorted(messages.TEMPLATE.parent.glob("spectravox_*.ts"))


def translations(path):
    found = ElementTree.parse(path).iter("message")
    return {message.findtext("source"): message.findtext("translation") for message in found}


def placeholders(text):
    """A language may drop the commas between thousands."""
    return {(f[1], f[2].replace(",", "")) for f in Formatter().parse(text) if f[1] is not None}


SPANISH = translations(messages.TEMPLATE.with_name("spectravox_es.ts"))


@pytest.fixture
def speak_spanish(qgis):
    settings, usual, installed = QgsSettings(), QLocale(), []

    def switch():
        settings.setValue("locale/overrideFlag", True)
        settings.setValue("locale/userLocale", "es_MX")
        QLocale.setDefault(QLocale("es_ES"))  # with a decimal comma
        installed.append(load_translation())
        QgsApplication.processingRegistry().providerById("spectravox").refreshAlgorithms()

    yield switch
    settings.remove("locale")
    QLocale.setDefault(usual)
    for translator in installed:
        QgsApplication.removeTranslator(translator)
    QgsApplication.processingRegistry().providerById("spectravox").refreshAlgorithms()


@pytest.mark.parametrize("path", [messages.TEMPLATE, *CATALOGUES], ids=lambda path: path.name)
def test_a_catalogue_lists_todays_messages(path):
    assert list(translations(path)) == messages.source_messages(), "run make i18n"


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.name)
def test_the_compiled_file_is_fresh_and_keeps_the_placeholders(qgis, path):
    compiled = QTranslator()
    assert compiled.load(str(path.with_suffix(".qm")))
    for source, text in translations(path).items():
        assert compiled.translate(CONTEXT, source.encode()) == text, "run make i18n"
        assert not text or placeholders(text) == placeholders(source)


def test_spanish_is_complete():
    assert [source for source, text in SPANISH.items() if not text] == []


def test_ids_stay_and_titles_change(speak_spanish):
    def listing():
        provider = QgsApplication.processingRegistry().providerById("spectravox")
        return {
            (algorithm.id(), algorithm.groupId(), parameter.name()): (
                algorithm.displayName(),
                parameter.description(),
            )
            for algorithm in (each.create() for each in provider.algorithms())
            for parameter in algorithm.parameterDefinitions()
        }

    english = listing()
    speak_spanish()
    spanish = listing()
    assert spanish.keys() == english.keys()
    for key, titles in english.items():
        for title, found in zip(titles, spanish[key]):
            assert found == SPANISH[title] if title in SPANISH else found != title
        assert spanish[key][0] != titles[0]


@pytest.mark.parametrize("algorithm", DEFINITIONS)
def test_results_do_not_depend_on_the_language(study, speak_spanish, algorithm):
    world = World(study)
    more = {
        "classify": {"REJECT": 0.01},
        "change": {"FOCUS": "1"},
        "overlap": {"WHOLE_SCENE": True},
    }
    inputs = world.inputs(algorithm, everything=True) | more.get(algorithm, {})
    english = world.run(algorithm, inputs)
    speak_spanish()
    assert_same(world.run(algorithm, inputs), english, but=["advice"], tolerance=0)
    if "REPORT" in (outputs := world.outputs(algorithm, slow=True)):
        study.run_exactly(algorithm, inputs | outputs)
        assert SPANISH["Algorithm"] in outputs["REPORT"].read_text()


def test_qgis_process_speaks_spanish(study):
    profile = make_profile(study.folder, "[locale]\noverrideFlag=true\nuserLocale=es\n")
    parameters = {"INPUT": study.image, "MASK": study.image, "MASK_VALUES": "x", "OUTPUT": "a.tif"}
    command = process_command("cluster", parameters)
    settings = {"env": headless(profile), "capture_output": True, "text": True, "check": False}
    (source,) = (text for text in SPANISH if "is not a number or" in text)
    assert SPANISH[source].format(item="x") in subprocess.run(command, **settings).stderr
    listed = subprocess.run(["qgis_process", "help", "spectravox:apply", "--json"], **settings)
    assert json.loads(listed.stdout)["algorithm_details"]["name"] == SPANISH["Apply a model"]
