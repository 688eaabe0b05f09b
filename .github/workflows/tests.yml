# docs/install.md says which of these have really been run.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# The checkout is the package, so it goes into a folder of that name.
env:
  PYTEST_ADDOPTS: --numprocesses=auto --dist=loadfile --max-worker-restart=0
  PYTHONUTF8: "1"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      PYTEST_ADDOPTS: ""
    steps:
      - uses: actions/checkout@v5
      - run: >-
          sudo apt-get update && sudo apt-get install --yes --no-install-recommends
          $(python3 -c 'from tools.environment import DESKTOP_PACKAGES; print(*DESKTOP_PACKAGES)')
      - run: bash .ci/run

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          path: spectravox
      - name: Take any CPU build of torch, since the builds have other names here
        shell: bash
        run: sed 's/pytorch=[^ ]*/pytorch-cpu/' spectravox/environment.yml > environment.yml
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
          cache-environment: true
      - run: micromamba run --name spectravox python -m pytest
        working-directory: spectravox
        env:
          PYTHONPATH: ${{ github.workspace }}
          QGIS_PLUGINPATH: ${{ github.workspace }}

  qgis-4:
    strategy:
      fail-fast: false
      matrix:
        include:
          - image: qgis/qgis:4.0-trixie
            options: ""
          # The desktop tests find Processing's dialogs by a class that 4.2 has replaced.
          - image: qgis/qgis:4.2-trixie
            options: --ignore=tests/test_desktop.py
    runs-on: ubuntu-24.04
    container: ${{ matrix.image }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          path: spectravox
      - name: Install the optional packages beside QGIS's own NumPy
        run: |
          apt-get update
          apt-get install --yes python3-venv xvfb xauth libgl1-mesa-dri fonts-dejavu-core
          python3 -m venv --system-site-packages /opt/tests
          python3 -c 'import numpy; print(f"numpy=={numpy.__version__}")' > constraints.txt
          /opt/tests/bin/pip install torch --index-url https://download.pytorch.org/whl/cpu
          /opt/tests/bin/pip install --constraint constraints.txt --upgrade \
            distributed jinja2 matplotlib numba scikit-image scikit-learn scipy shapely \
            threadpoolctl transformers trimesh vispy hypothesis pytest pytest-xdist
      - working-directory: spectravox
        # QGIS embeds the system's Python, which finds the packages only by this path.
        run: |
          packages=$(/opt/tests/bin/python -c 'import site; print(site.getsitepackages()[0])')
          export QGIS_PLUGINPATH="$GITHUB_WORKSPACE"
          export PYTHONPATH="$GITHUB_WORKSPACE:$packages:/usr/share/qgis/python:/usr/share/qgis/python/plugins"
          /opt/tests/bin/python -m pytest ${{ matrix.options }}
