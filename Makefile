# Every target does its own set-up. Flags go in ARGS:  make lesson ARGS="cars.csv -x speed -y dist"
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --constraint constraints.txt

.PHONY: lesson install test lint bench pictures lock

lesson: .venv/ready
	$(BIN)/regression-lesson render $(ARGS)

install: .venv/ready-to-develop

test: install
	$(BIN)/pytest --numprocesses logical --dist loadfile $(ARGS)

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

pictures: install
	$(BIN)/python tools/readme_pictures.py

# Pins every dependency, for all systems and Pythons. ARGS=--upgrade moves the pins on.
lock: install
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate \
		--custom-compile-command "make lock" --output-file constraints.txt pyproject.toml $(ARGS)

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) tools/prepare_system.py
	$(BIN)/python -c "import pip" 2>/dev/null || $(PYTHON) -m venv .venv
	$(INSTALL) --editable ".[voice]"
	$(BIN)/python -m compileall -q regression_core scenes regression_lesson
	touch $@

.venv/ready-to-develop: .venv/ready
	$(INSTALL) --editable ".[voice,dev]"
	touch $@
