BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --constraint requirements.lock --editable

.PHONY: demo install test quick lock

# Installs no PyTorch. For your own footage, pass VIDEO=door.mp4.
demo: .venv/demo-installed
	$(BIN)/whenwhere demo $(if $(VIDEO),"$(VIDEO)")

install: .venv/installed

.venv/demo-installed: pyproject.toml requirements.lock
	python3 -m venv .venv
	$(PIP) ".[demo]"
	touch $@

.venv/installed: pyproject.toml requirements.lock
	python3 -m venv .venv
	$(PIP) ".[train,live,cluster,demo,dev]"
	touch $@ .venv/demo-installed

test: install
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

quick: install
	$(BIN)/pytest -m "not slow"

# Keeps the versions already pinned; pass UPGRADE=--upgrade to move them all.
lock: install
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock $(UPGRADE)
