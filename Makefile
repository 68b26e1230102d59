BIN := .venv/bin
# Python compiles the few modules that are imported and keeps them, which is far quicker than
# compiling all of PyTorch at the start, or our own source in each of the tests' processes.
PIP := $(BIN)/pip install --quiet --no-compile --constraint requirements.lock --editable
unexport PYTHONDONTWRITEBYTECODE
# Each worker has a core, and more threads would only spin on the other's.
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: demo install test lint docs references pytest quick lock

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

test: lint docs pytest

lint: install
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/mkdocs build

references: install
	$(BIN)/python docs/tools/references.py

pytest: install
	$(PYTEST)

quick: install
	$(PYTEST) -m "not slow"

# Keeps the versions already pinned; pass UPGRADE=--upgrade to move them all.
lock: install
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock $(UPGRADE)
