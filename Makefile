PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/pip install --disable-pip-version-check
REINSTALL := $(PIP) --quiet --no-deps --no-build-isolation --force-reinstall
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --quiet -rsfE
# Folders are listed too, because removing a file changes only its folder.
SOURCES := setup.py \
	$(shell find app envs agents evaluate train configs tools -not -path '*/__pycache__*')
# A small venv for each Python, with only what compiling needs.
BUILDER := build/builder-$(shell $(PYTHON) -c 'import sys; print(sys.implementation.cache_tag)')
BUILDER_PIP := $(BUILDER)/bin/pip --disable-pip-version-check --quiet
# The start of a recipe that works in a new venv, outside the checkout, and removes it afterwards.
# Byte-compiling only what is imported is much quicker than letting pip do all of it.
IN_NEW_VENV := set -e; trial=$$(mktemp -d); trap 'rm -rf "$$trial"' EXIT; \
	$(PYTHON) -m venv "$$trial"; . "$$trial/bin/activate"; \
	unset PYTHONPATH PYTHONDONTWRITEBYTECODE; export OMP_NUM_THREADS=1
TRIAL_PIP := pip install --disable-pip-version-check --quiet --no-compile
INTERPRETED := $(filter 0,$(XENOGYM_COMPILE))
WITHOUT_TORCH := $(filter 0 no,$(TORCH))
# With tools/smoke.py, these tests use every dependency.
LOWEST_TESTS ?= tests/test_cli.py tests/test_environments.py tests/core/test_reading_files.py \
	tests/core/test_drawing_kit.py tests/evaluate/test_executors.py \
	tests/train/test_runs.py::test_the_run_folder \
	tests/evaluate/test_statistics.py::test_a_paired_difference_agrees_with_scipy_and_needs_shared_seeds \
	tests/evaluate/test_balance.py::test_balance_tunes_several_options_with_optuna

.PHONY: quickstart compile precompile test test-full test-lowest lint dev test-dev docs site wheel \
	benchmark race clean

# Train a first bot, evaluate it, and say what to try next.
quickstart: $(VENV)/compiled
	$(BIN)/xenogym train configs/quickstart.yaml
	@echo "First run: . $(BIN)/activate"

# Install the compiled build. Only the games that have changed are compiled again.
compile: $(VENV)/compiled

# Compile into build/compiled without waiting for the dependencies, and install nothing.
precompile: $(BUILDER)/ready
	$(BUILDER)/bin/python -m tools.compile

# The tests, against the compiled wheel. `test` samples the options; `test-full` tries them all.
test: $(VENV)/compiled
	$(PYTEST) --compiled

test-full: $(VENV)/compiled
	$(PYTEST) --compiled --full

# Some tests, on the oldest dependencies that pyproject.toml accepts. KEEP=torch spares that one.
test-lowest:
	$(IN_NEW_VENV); \
	python -m tools.lowest $(KEEP) > "$$trial/lowest.txt"; \
	XENOGYM_COMPILE=0 $(TRIAL_PIP) --only-binary :all: -r "$$trial/lowest.txt" . httpx pytest; \
	python tools/smoke.py --interpreted; \
	pytest --quiet $(LOWEST_TESTS)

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

# Build the docs as a web site, in build/site. A broken link or reference is an error.
site: $(VENV)/dependencies
	$(BIN)/python -m tools.tree
	PYTHONPATH=build/tree $(BIN)/mkdocs build --strict --site-dir build/site

# Build and repair a Linux wheel, run the main job from it, and only then put it in dist/.
# For example: make wheel PYTHON=python3.13 TORCH=no
wheel: export XENOGYM_COMPILE := $(or $(INTERPRETED),1)
wheel: precompile
	rm -rf $(BUILDER)/built $(BUILDER)/repaired
	$(BUILDER_PIP) install --constraint constraints.txt auditwheel patchelf
	$(BUILDER_PIP) wheel --no-deps --no-build-isolation --wheel-dir $(BUILDER)/built .
	PATH="$(CURDIR)/$(BUILDER)/bin:$$PATH" auditwheel repair --allow-pure-python-wheel \
		--wheel-dir $(BUILDER)/repaired $(BUILDER)/built/*.whl
	$(IN_NEW_VENV); \
	$(if $(WITHOUT_TORCH),$(TRIAL_PIP) -c constraints.txt -r requirements-without-torch.txt;) \
	$(TRIAL_PIP) -c constraints.txt $(if $(WITHOUT_TORCH),--no-deps) $(BUILDER)/repaired/*.whl; \
	python tools/smoke.py $(if $(INTERPRETED),--interpreted) $(if $(WITHOUT_TORCH),--without-torch)
	mkdir -p dist
	cp -v $(BUILDER)/repaired/*.whl dist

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

$(BUILDER)/ready: constraints.txt
	$(PYTHON) -m venv $(BUILDER)
	$(BUILDER_PIP) install --constraint constraints.txt 'setuptools>=77' mypy librt
	touch $@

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
