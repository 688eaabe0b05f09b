PYTHON ?= python3
# Builds the environment if it is missing or stale, then runs a command in it.
RUN = $(PYTHON) tools/environment.py
PYTEST = python -m pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile --max-worker-restart=0
# The tests that lean most on QGIS's and GDAL's own behaviour.
VERSION_BOUND = tests/test_plugin.py tests/test_released.py tests/panel \
	$(patsubst %,tests/registry/test_%.py,in_the_toolbox mosaics) \
	$(patsubst %,tests/toolbox/test_%.py,class_labels composite editmap examples image_forms \
		layer_outputs longitudes map_legends polygonize products real_formats report_titles roi_forms) \
	'tests/test_desktop.py::test_in_the_desktop[check_drawing.py::test_a_new_map_swaps_the_brush_for_panning]'
SHIPPED = __init__.py api.py algorithms plugin

.PHONY: help env zip demo test test-oldest test-install lint format bench i18n docs

help:
	@echo "make zip           write the plugin's zip into dist/; needs only Python"
	@echo "make demo          classify a real scene, and show it in QGIS"
	@echo "make test          run the tests; ARGS='-k name' picks some"
	@echo "make test-oldest   run some tests on QGIS 3.40; ARGS names others"
	@echo "make test-install  install the zip, a clone and the wheel as users do; needs the network"
	@echo "make lint          run ruff, mypy, import-linter, Bandit, the Qt 6 checks and actionlint"
	@echo "make format        format the code"
	@echo "make bench         measure speed and memory beside other tools; ARGS=memory picks a part"
	@echo "make i18n          update and compile the translations in i18n/"
	@echo "make docs          regenerate docs/reference.md and models/"
	@echo "make env           only build the environment"

env:
	@$(RUN) --desktop true

zip:
	@$(PYTHON) tools/plugin_zip.py

demo:
	@$(RUN) --desktop python -m spectravox.tools.demo

test:
	@$(RUN) --desktop $(PYTEST) $(ARGS)

test-oldest:
	@$(RUN) --desktop --in=oldest $(PYTEST) -m "not long" $(or $(ARGS),$(VERSION_BOUND))

test-install:
	@$(RUN) --desktop python -m pytest tests/install/test_*.py $(ARGS)

lint:
	@$(RUN) ruff check .
	@$(RUN) ruff format --check .
	@$(RUN) mypy -p spectravox.algorithms -p spectravox.plugin -p spectravox.tools -m spectravox -m spectravox.api
	@$(RUN) lint-imports --no-logo
	@$(RUN) bandit --quiet --recursive $(SHIPPED)
	@$(RUN) flake8 --select=QGS103,QGS104,QGS106,QGS4 $(SHIPPED)
	@$(RUN) python -m spectravox.tools.qt6
	@$(RUN) --in=actionlint actionlint -shellcheck= -pyflakes= .github/workflows/*.yml

format:
	@$(RUN) ruff check --fix-only --quiet .
	@$(RUN) ruff format .

bench:
	@$(RUN) --desktop python -m spectravox.benchmarks $(ARGS)

i18n:
	@$(RUN) python -m spectravox.tools.messages

docs:
	@$(RUN) python -m spectravox.tools.reference
