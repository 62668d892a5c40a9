PYTHON ?= python3
SEEDS ?= 0
# pinned, oldest or newest: the versions of the libraries. Each has an environment of its own.
LIBRARIES ?= pinned
PINS_pinned := --constraint constraints.txt
PINS_oldest := numpy==2.0.0 scikit-learn==1.6.0
PINS_newest := --upgrade --upgrade-strategy eager
PINS := $(or $(PINS_$(LIBRARIES)),$(error LIBRARIES is pinned, oldest or newest))
VENV := .venv$(if $(filter pinned,$(LIBRARIES)),,-$(LIBRARIES))
BIN := $(VENV)/bin
INSTALLED := $(VENV)/installed

.PHONY: demo test test-engine test-course lint

demo: $(INSTALLED)
	$(BIN)/python examples/sample_class.py build/demo/class
	$(BIN)/polygrade grade build/demo/class --out build/demo/results

# Side by side, since either alone leaves a core idle for much of its time.
test: $(INSTALLED)
	$(MAKE) --no-print-directory --jobs=2 test-engine test-course

test-engine: $(INSTALLED)
	$(BIN)/pytest tests -q --numprocesses=auto --dist=loadfile

# What a linter finds depends on its version, so only the pinned ones judge.
test-course: $(INSTALLED) $(if $(filter pinned,$(LIBRARIES)),lint)
	$(BIN)/pytest autograder -q
	$(BIN)/polygrade check --strict --seeds $(SEEDS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'polygrade needs Python 3.11 or newer: make PYTHON=python3.11')"
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet $(PINS) --editable ".[dev]"
	touch $@
