# The development environment: `make env` builds it outside the checkout.
name: spectravox
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - python=3.12
  - pip
  # Optional at run time
  - distributed
  - jinja2
  - matplotlib-base
  - numba
  - pytorch=*=cpu_generic*  # the MKL build would displace the OpenBLAS that qgis.analysis needs
  - scikit-image
  - scikit-learn
  - scipy
  - shapely>=2.1
  - threadpoolctl
  - trimesh
  - vispy
  # Tests and checks
  - bandit
  - hypothesis
  - mypy
  - pytest
  - pytest-xdist
  - ruff
  - pip:
      - flake8-qgis
      - import-linter
      - transformers  # optional at run time; conda-forge's build brings far more
