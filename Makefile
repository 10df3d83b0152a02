PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/pip install --disable-pip-version-check
REINSTALL := $(PIP) --quiet --no-deps --no-build-isolation --force-reinstall
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --quiet -rsfE
# Folders are listed too, because removing a file changes only its folder.
SOURCES := setup.py \
	$(shell find app envs agents evaluate train configs tools -not -path '*/__pycache__*')

.PHONY: quickstart compile test test-full lint dev test-dev docs benchmark race clean

# Train a first bot, evaluate it, and say what to try next.
quickstart: $(VENV)/compiled
	$(BIN)/xenogym train configs/quickstart.yaml
	@echo "First run: . $(BIN)/activate"

# Install the compiled build. Only the games that have changed are compiled again.
compile: $(VENV)/compiled

# The tests, against the compiled wheel. `test` samples the options; `test-full` tries them all.
test: $(VENV)/compiled
	$(PYTEST) --compiled

test-full: $(VENV)/compiled
	$(PYTEST) --compiled --full

lint: $(VENV)/dependencies
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/python -m tools.tree
	PYTHONPATH=build/tree $(BIN)/lint-imports --no-cache
	$(BIN)/mypy

# Switch the venv to an editable, interpreted install, in which edits take effect at once.
dev: $(VENV)/editable

# For example: make test-dev TESTS=tests/escape/test_movement.py
test-dev: $(VENV)/editable
	$(BIN)/pytest --quiet $(TESTS)

# Rewrite the generated tables, the pictures and the recorded playthroughs.
docs: $(VENV)/compiled
	$(BIN)/python docs/generate.py

benchmark: $(VENV)/compiled
	$(PIP) --quiet --constraint constraints.txt open_spiel
	OMP_NUM_THREADS=1 $(BIN)/python benchmarks/speed.py
	OMP_NUM_THREADS=1 $(BIN)/python benchmarks/workers.py
	OMP_NUM_THREADS=1 $(BIN)/python benchmarks/footprint.py

# For example: make race COMMIT=82779fc
race: $(VENV)/compiled
	$(PIP) --quiet --constraint constraints.txt open_spiel
	OMP_NUM_THREADS=1 $(BIN)/python benchmarks/race.py $(COMMIT)

clean:
	rm -rf build dist *.egg-info $(VENV)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

# The dependencies come with an interpreted install, which the next two targets replace.
$(VENV)/dependencies: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the dependencies. The first time, torch alone takes a few minutes."
	XENOGYM_COMPILE=0 $(PIP) $(if $(CI),--quiet) --constraint constraints.txt '.[dev]'
	rm -f $(VENV)/compiled $(VENV)/editable
	touch $@

$(VENV)/compiled: $(SOURCES) $(VENV)/dependencies
	$(BIN)/python -m tools.compile
	rm -f $(VENV)/editable
	$(REINSTALL) .
	touch $@

$(VENV)/editable: setup.py $(VENV)/dependencies
	rm -f $(VENV)/compiled
	$(REINSTALL) --editable .
	$(BIN)/python -m tools.tree
	touch $@
