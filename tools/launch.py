"""Starts `qgis_process` and the QGIS desktop on a private profile that never uses the network."""

from __future__ import annotations

import os
from pathlib import Path

VIRTUAL_SCREEN = (
    *("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24 -dpi 96"),
    *("env", "QT_QPA_PLATFORM=xcb", "LIBGL_ALWAYS_SOFTWARE=1"),
)
_SETTINGS = """\
[PythonPlugins]
spectravox=true
processing=true
grassprovider=false
MetaSearch=false
db_manager=false

[core]
httpsfeedqgisorg\\disabled=true

[app]
projections\\promptWhenMultipleTransformsExist=false

[fonts]
downloadMissingFonts=false

[plugins]
automatically-check-for-updates=false
checkOnStart=false

[qgis]
allowVersionCheck=false
checkVersion=false
askToSaveProjectChanges=false
askToSaveMemoryLayers=false
showTips=false
"""


def make_profile(home: Path, extra_settings: str = "") -> dict[str, str]:
    """Create a profile under `home`, and return the environment that makes QGIS use it."""
    folder = home / "profiles/default/QGIS"
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("QGIS3.ini", "QGIS4.ini"):
        (folder / name).write_text(_SETTINGS + extra_settings)
    runtime = home / "runtime"
    runtime.mkdir(mode=0o700, exist_ok=True)
    own = {"QGIS_CUSTOM_CONFIG_PATH": str(home), "PROJ_NETWORK": "OFF"}
    return {"XDG_RUNTIME_DIR": str(runtime), **os.environ, **own}


def headless(environment: dict[str, str]) -> dict[str, str]:
    return {**environment, "QT_QPA_PLATFORM": "offscreen"}


def process_command(algorithm: str, parameters: dict[str, object]) -> list[str]:
    """A parameter whose value is a list is repeated, as `qgis_process` wants."""
    command = ["qgis_process", "run", f"spectravox:{algorithm}"]
    for name, value in parameters.items():
        command += [f"--{name}={item}" for item in (value if isinstance(value, list) else [value])]
    return command


def desktop_command(home: Path, script: Path, virtual_screen: bool) -> list[str]:
    command = [
        "qgis",
        "--nologo",
        "--noversioncheck",
        "--profiles-path",
        str(home),
        "--code",
        str(script),
    ]
    return [*VIRTUAL_SCREEN, *command] if virtual_screen else command
