"""Runs a command in the development environment, building that first if need be.

    python3 tools/environment.py [--desktop] [--in=NAME] COMMAND...

NAME is one of the other environments that tests need; see `recipe`.

Needs only the standard library. Everything lives in SPECTRAVOX_CACHE (by default
~/.cache/spectravox), outside the checkout, because the checkout is the package.
"""

from __future__ import annotations

import ctypes.util
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(
    os.environ.get("SPECTRAVOX_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "spectravox")
).absolute()
OLDEST_QGIS = "3.40"
# As in the official QGIS 3.40 for macOS. Without QGIS, it stands for a server too.
OLDEST_GDAL = "gdal=3.3.2, python=3.9, numpy=1.20"
DESKTOP_PACKAGES = (
    "xvfb", "xauth", "libgl1", "libegl1", "libgl1-mesa-dri", "libglx-mesa0", "fonts-dejavu-core",
    "libxcb-cursor0",
)  # fmt: skip

_FETCH_MICROMAMBA = """
import asyncio, sys
from rattler import VirtualPackage, install, solve

async def main():
    records = await solve(["conda-forge"], ["micromamba"], virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=sys.argv[1], show_progress=False)

asyncio.run(main())
"""


def main(arguments: list[str]) -> None:
    if arguments[0] == "--desktop":
        install_desktop_packages()
        arguments = arguments[1:]
    name = arguments.pop(0).removeprefix("--in=") if arguments[0].startswith("--in=") else "env"
    prefix = shlex.quote(str(build_environment(name)))
    # A user's environments must not see the checkout.
    link = link_package() if name in ("env", "oldest") else ""
    # Activation tells PROJ, GDAL and QGIS where their data is.
    script = f"""
        export CONDA_PREFIX={prefix} PATH={prefix}/bin:"$PATH" PYTHONNOUSERSITE=1
        unset PYTHONPATH PYTHONHOME
        for file in {prefix}/etc/conda/activate.d/*.sh; do [ -e "$file" ] && . "$file"; done
        export PROJ_NETWORK=OFF  # activation turns it on, and results would depend on its grids
        export QGIS_PLUGINPATH={shlex.quote(str(link))}
        export PYTHONPATH="${{QGIS_PLUGINPATH:+$QGIS_PLUGINPATH:}}${{PYTHONPATH%:}}"
        export MYPYPATH="$QGIS_PLUGINPATH"
        exec "$@"
    """
    os.execvp("bash", ["bash", "-c", script, "bash", *arguments])


def recipe(name: str) -> str:
    whole = (ROOT / "environment.yml").read_text(encoding="utf-8")
    channels = whole.partition("dependencies:")[0]
    return {
        "env": whole,
        "oldest": re.sub(r"qgis=.*\n.*python=.*", f"qgis={OLDEST_QGIS}", whole).replace(
            "shapely>=2.1",
            "shapely",  # which that QGIS holds back, as it does for users
        ),
        "bare": f"{channels}dependencies: [qgis={OLDEST_QGIS}, pip]",  # as a user installs QGIS
        "old-gdal": f"{channels}dependencies: [{OLDEST_GDAL}, jinja2, matplotlib-base, scipy, pip]",
        "actionlint": f"{channels}dependencies: [actionlint]",
    }[name]


def build_environment(name: str) -> Path:
    prefix = CACHE / name
    stamp = prefix / "built-from.yml"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe(name):
        return prefix
    say(f"Building the environment in {prefix}. It takes a few minutes, and up to 5 GB.")
    CACHE.mkdir(parents=True, exist_ok=True)
    manager = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    manager = manager or bootstrap_micromamba()
    shutil.rmtree(prefix, ignore_errors=True)
    copy = CACHE / f"{name}.yml"
    copy.write_text(recipe(name), encoding="utf-8")
    settings = {"CONDA_ALWAYS_YES": "true", "MAMBA_ALWAYS_YES": "true"}
    if "micromamba" in Path(manager).name:
        settings["MAMBA_ROOT_PREFIX"] = os.environ.get("MAMBA_ROOT_PREFIX", str(CACHE / "mamba"))
    run(manager, "env", "create", "--quiet", "--prefix", prefix, "--file", copy, **settings)
    shutil.copy(copy, stamp)
    return prefix


def bootstrap_micromamba() -> str:
    """py-rattler, from PyPI, can install a conda package with no conda at hand."""
    home = CACHE / "micromamba"
    if not (home / "bin/micromamba").exists():
        say("There is no micromamba, mamba or conda on PATH, so micromamba is being fetched.")
        pip = [sys.executable, "-m", "pip"]
        if subprocess.run([*pip, "--version"], capture_output=True, check=False).returncode:
            install_system_packages(["python3-pip"])
        target = CACHE / "rattler"
        run(*pip, "install", "--quiet", "--upgrade", "--target", target, "py-rattler")
        run(sys.executable, "-c", _FETCH_MICROMAMBA, home, PYTHONPATH=str(target))
    return str(home / "bin/micromamba")


def link_package() -> Path:
    """A folder in which this checkout, whatever its name, is called `spectravox`."""
    folder = CACHE / "links" / hashlib.sha256(bytes(ROOT)).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "spectravox").is_symlink():
        (folder / "spectravox").symlink_to(ROOT)
    return folder


def install_desktop_packages() -> None:
    """What QGIS needs to draw on a virtual screen."""
    if shutil.which("dpkg-query"):
        query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n"]
        listing = subprocess.run(query, capture_output=True, text=True, check=True).stdout
        installed = set(listing.splitlines())
        install_system_packages([p for p in DESKTOP_PACKAGES if f"{p} installed" not in installed])
    elif not (shutil.which("xvfb-run") and ctypes.util.find_library("GL")):
        sys.exit(
            "Install Xvfb with xvfb-run, xauth, and Mesa's OpenGL, then try again. On Fedora: dnf "
            "install xorg-x11-server-Xvfb xorg-x11-xauth mesa-libGL mesa-libEGL mesa-dri-drivers"
        )


def install_system_packages(packages: list[str]) -> None:
    """As root, install them. Anyone else is given the command, and decides."""
    if not packages:
        return
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit(f"System packages are missing. Run: sudo apt-get install {' '.join(packages)}")
    say(f"Installing system packages: {' '.join(packages)}")
    run("apt-get", "update", "-qq")
    install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends"]
    run(*install, *packages, DEBIAN_FRONTEND="noninteractive")


def run(*command: str | Path, **variables: str) -> None:
    if subprocess.run(command, env={**os.environ, **variables}, check=False).returncode:
        sys.exit(f"{Path(command[0]).name} failed; its message is above.")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
