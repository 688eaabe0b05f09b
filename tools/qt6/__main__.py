"""`make lint`: checks the source against PyQt6, and for calls that QGIS has deprecated.

python -m spectravox.tools.qt6 [FILE...]
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path

from ..environment import ROOT
from .binding import pyqt6_folder, with_pyqt6
from .stubs import write_stubs

_OPTIONS = """\
[mypy]
always_true = IS_QT6
enable_error_code = deprecated
ignore_missing_imports = true
no_site_packages = true
# Qt may return None almost anywhere.
strict_optional = false
[mypy-*.algorithms.core.*,*.algorithms.raster.*,*.algorithms.reports.*,*.algorithms.workflows.*]
follow_imports = skip
"""
_FINDING = re.compile(r"\[(attr-defined|arg-type|call-arg|call-overload|deprecated|operator)\]$")
_NO_MISTAKE = re.compile(
    r"(Qgs|StyleCategory|Connections).*\[arg-type\]"  # QGIS's flags are plain numbers in its stubs
    r'|LayerFilters|"__iter__"|"str" not callable'  # and some of their members are wrong
    r'|"(QgsMapLayer|QgsProcessingParameterDefinition)" has no'  # it is one of their subclasses
    r'|"translate".*"bytes"'  # which both PyQts take
)


def main(arguments: list[str]) -> int:
    pyqt6, cache = pyqt6_folder(), ROOT / ".mypy_cache/qt6"
    write_stubs(pyqt6, cache / "stubs")
    (cache / "mypy.ini").write_text(_OPTIONS, encoding="utf-8")
    package = Path(os.environ["MYPYPATH"], "spectravox")
    folders = ("plugin", "algorithms/bridge", "algorithms/toolbox")
    files = list(map(Path, arguments)) or [f for n in folders for f in (package / n).rglob("*.py")]
    checked = subprocess.run(
        ["mypy", f"--config-file={cache / 'mypy.ini'}", f"--cache-dir={cache}", *files],
        env={**os.environ, "MYPYPATH": str(cache / "stubs")},
        cwd=package.parent,
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    if checked.returncode not in (0, 1):
        sys.exit(checked.stdout)
    lines = checked.stdout.splitlines()
    findings = [line for line in lines if _FINDING.search(line) and not _NO_MISTAKE.search(line)]
    command = [sys.executable, "-m", f"{__package__}.keywords", *map(str, files)]
    findings += subprocess.check_output(command, env=with_pyqt6(), text=True).splitlines()
    print("\n".join(findings) or f"Qt 6: no issues found in {len(files)} source files")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
