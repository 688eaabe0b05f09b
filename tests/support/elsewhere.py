"""Commands in the environments that stand for a user's machine."""

import os
import subprocess
import sys

from spectravox.tools.environment import ROOT


def run_in(name, command, folder, variables=None, succeeds=True):
    """What it printed."""
    variables = {**(variables or os.environ)}
    variables["PATH"] = os.pathsep.join(
        path for path in variables["PATH"].split(os.pathsep) if not path.startswith(sys.prefix)
    )
    result = subprocess.run(
        [sys.executable, ROOT / "tools/environment.py", f"--in={name}", *map(str, command)],
        cwd=folder,
        env={
            key: value
            for key, value in variables.items()
            if key == "PATH" or sys.prefix not in value
        },
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert (result.returncode == 0) == succeeds, result.stdout
    assert "Traceback" not in result.stdout, result.stdout
    return result.stdout
