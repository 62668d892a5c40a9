PYTHON ?= python3
SEEDS ?= 0
# pinned or newest: the versions of the libraries. Each has an environment of its own.
LIBRARIES ?= pinned
PINS_pinned := --constraint constraints.txt
PINS_newest := --upgrade --upgrade-strategy eager
PINS := $(or $(PINS_$(LIBRARIES)),$(error LIBRARIES is pinned or newest))
VENV := .venv$(if $(filter pinned,$(LIBRARIES)),,-$(LIBRARIES))
BIN := $(VENV)/bin
INSTALLED := $(VENV)/installed
IS_RECENT := -c "import sys; sys.exit(sys.version_info < (3, 15))"
# The oldest installation on which the handouts must run.
STUDENT_PYTHON ?= python3.11
STUDENT_LIBRARIES := numpy==2.0.0 scipy==1.13.0 scikit-learn==1.6.0 matplotlib==3.9.0 pandas==2.2.2 ipykernel

.PHONY: demo test test-engine test-course test-handouts studies lint environment

demo: $(INSTALLED)
	$(BIN)/python examples/sample_class.py build/demo/class
	$(BIN)/polygrade grade build/demo/class --out build/demo/results

test: test-course test-engine

test-engine: $(INSTALLED)
	$(BIN)/pytest tests -q -m "not study" --numprocesses=auto --dist=loadfile

# What a linter finds depends on its version, so only the pinned ones judge.
test-course: $(INSTALLED) $(if $(filter pinned,$(LIBRARIES)),lint)
	$(BIN)/pytest autograder -q
	$(BIN)/polygrade check --strict --seeds $(SEEDS)

studies: $(INSTALLED)
	$(BIN)/pytest tests -q -m study

test-handouts: $(INSTALLED)
	$(STUDENT_PYTHON) -m venv .venv-student
	.venv-student/bin/pip install --quiet $(STUDENT_LIBRARIES)
	.venv-student/bin/python -m ipykernel install --sys-prefix
	JUPYTER_PATH="$(CURDIR)/.venv-student/share/jupyter" $(BIN)/python benchmarks/handouts.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

$(INSTALLED): pyproject.toml constraints.txt
	test -x $(BIN)/pip && $(BIN)/python $(IS_RECENT) || $(MAKE) --no-print-directory environment
	$(BIN)/pip install --quiet $(PINS) --editable ".[dev]"
	touch $@

# Given an older Python, uv finds or fetches 3.15.
environment:
	if $(PYTHON) $(IS_RECENT); then $(PYTHON) -m venv --clear $(VENV); else \
		$(PYTHON) -m venv .venv-uv && .venv-uv/bin/pip install --quiet uv && \
		.venv-uv/bin/uv run --no-project --python 3.15 python -m venv --clear $(VENV); fi
