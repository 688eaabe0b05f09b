import shutil
import subprocess

import pytest

from spectravox.tools.environment import ROOT


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own, under another name."""
    folder = tmp_path_factory.mktemp("origin") / "some-name"
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "--all"], [*identity, "commit", "--message=all"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder
