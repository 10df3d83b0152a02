PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --quiet -rsfE
SOURCES := pyproject.toml setup.py constraints.txt \
	$(shell find app envs agents evaluate train configs -type f -not -path '*/__pycache__/*')

.PHONY: quickstart test test-full lint dev test-dev docs benchmark clean

# Train a first bot, evaluate it, and say what to try next.
quickstart: $(VENV)/compiled
	$(BIN)/xenogym train configs/quickstart.yaml
	@echo "First run: . $(BIN)/activate"

# The tests, against the compiled wheel. `test` samples the options; `test-full` tries them all.
test: $(VENV)/compiled
	$(PYTEST) --compiled

test-full: $(VENV)/compiled
	$(PYTEST) --compiled --full

lint: | $(BIN)/mypy
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/python setup.py tree
	$(BIN)/mypy

# Switch the venv to an editable, interpreted install, in which edits take effect at once.
dev: $(VENV)/editable

# For example: make test-dev TESTS=tests/escape/test_scenarios.py
test-dev: $(VENV)/editable
	$(BIN)/pytest --quiet $(TESTS)

# Rewrite the generated tables, the pictures and the recorded playthroughs.
docs: $(VENV)/compiled
	$(BIN)/python docs/generate.py

benchmark: $(VENV)/compiled
	$(INSTALL) open_spiel
	OMP_NUM_THREADS=1 $(BIN)/python benchmarks/speed.py
	OMP_NUM_THREADS=1 $(BIN)/python benchmarks/footprint.py

clean:
	rm -rf build dist *.egg-info $(VENV)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(BIN)/mypy:
	$(MAKE) dev

$(VENV)/compiled: $(SOURCES) | $(BIN)/pip
	@echo "Installing xenogym and compiling its rules. This takes a few minutes."
	rm -rf build/lib* build/bdist* $(VENV)/editable
	$(INSTALL) '.[dev]'
	touch $@

$(VENV)/editable: pyproject.toml setup.py constraints.txt | $(BIN)/pip
	rm -f $(VENV)/compiled
	$(INSTALL) --editable '.[dev]'
	$(BIN)/python setup.py tree
	touch $@
