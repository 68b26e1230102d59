BIN := .venv/bin

.PHONY: install test lock

install: .venv/installed

.venv/installed: pyproject.toml requirements.lock
	python3 -m venv .venv
	$(BIN)/pip install --quiet --constraint requirements.lock --editable ".[train,dev]"
	touch $@

test: install
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

# Keeps the versions already pinned; pass UPGRADE=--upgrade to move them all.
lock: install
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock $(UPGRADE)
