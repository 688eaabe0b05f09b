PYTHON ?= python3
# Builds the environment if it is missing or stale, then runs a command in it.
RUN = $(PYTHON) tools/environment.py

.PHONY: help env demo test lint format bench i18n

help:
	@echo "make demo    classify a real scene, and show it in QGIS"
	@echo "make test    run the tests; ARGS='-k name' picks some"
	@echo "make lint    run ruff, mypy and import-linter"
	@echo "make format  format the code"
	@echo "make bench   measure speed and memory beside other tools; ARGS=memory picks a part"
	@echo "make i18n    update the message files in i18n/"
	@echo "make env     only build the environment"

env:
	@$(RUN) --desktop true

demo:
	@$(RUN) --desktop python -m spectravox.tools.demo

test:
	@$(RUN) --desktop python -m pytest $(ARGS)

lint:
	@$(RUN) ruff check .
	@$(RUN) ruff format --check .
	@$(RUN) mypy -p spectravox.algorithms -p spectravox.plugin -p spectravox.tools -m spectravox
	@$(RUN) lint-imports --no-logo

format:
	@$(RUN) ruff check --fix-only --quiet .
	@$(RUN) ruff format .

bench:
	@$(RUN) --desktop python -m spectravox.benchmarks $(ARGS)

i18n:
	@$(RUN) python -m spectravox.tools.messages
