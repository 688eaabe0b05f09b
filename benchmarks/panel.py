"""How quickly the docks answer on the large scene, in the real desktop with software OpenGL."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from ..tools.launch import desktop_command, make_profile
from .scene import large_scene


def measure(folder: Path) -> None:
    _run_in_desktop(folder / "desktop", "panel_desktop.py")


def measure_next_point(folder: Path) -> None:
    _run_in_desktop(folder / "next-point", "next_point_desktop.py")


def _run_in_desktop(home: Path, script: str) -> None:
    large_scene()
    command = desktop_command(home, Path(__file__).with_name(script), virtual_screen=True)
    result = subprocess.run(
        ["timeout", "300", *command],
        env=make_profile(home),
        capture_output=True,
        text=True,
        check=False,
    )
    print(result.stdout, end="", flush=True)
    if result.returncode:
        sys.exit(result.stderr)
