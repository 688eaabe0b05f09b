"""Runs tests/desktop inside the real QGIS desktop, once, and reports each of its tests here."""

import ast
import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from spectravox.tools.launch import desktop_command, make_profile

pytestmark = pytest.mark.linux
FOLDER = Path(__file__).with_name("desktop")
TESTS = [
    f"{path.name}::{node.name}"
    for path in sorted(FOLDER.glob("check_*.py"))
    for node in ast.parse(path.read_text()).body
    if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
]


@pytest.fixture(scope="module")
def outcomes(request, tmp_path_factory):
    home = tmp_path_factory.mktemp("desktop")
    report = home / "report.xml"
    chosen = [
        item.callspec.params["name"]
        for item in request.session.items
        if item.module is request.module
    ]
    arguments = [
        f"--junitxml={report}",
        f"--basetemp={home / 'tmp'}",
        *(f"{FOLDER}/{name}" for name in chosen),
    ]
    environment = {**make_profile(home), "SPECTRAVOX_PYTEST": json.dumps(arguments)}
    command = desktop_command(home, FOLDER / "run_inside.py", virtual_screen=True)
    result = subprocess.run(
        ["timeout", "600", *command], env=environment, capture_output=True, text=True, check=False
    )
    assert report.exists(), (
        f"QGIS ended with {result.returncode}:\n{result.stdout}\n{result.stderr}"
    )
    return list(ElementTree.parse(report).iter("testcase"))


@pytest.mark.parametrize("name", TESTS)
def test_in_the_desktop(outcomes, name):
    function = name.partition("::")[2]
    cases = [case for case in outcomes if case.get("name").partition("[")[0] == function]
    assert cases, "it did not run"
    problems = [part.text for case in cases for part in case if part.tag in ("failure", "error")]
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)
    for skipped in (part for case in cases for part in case.iter("skipped")):
        pytest.skip(skipped.get("message"))
