# Every target installs what it needs into .venv, given Python, make and a C++ compiler.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BUILD_INPUTS := pyproject.toml setup.py CMakeLists.txt $(wildcard action/* config/* launch/*.py msg/* scripts/*)
DEV_EXTRAS := dev,encoder,pyrobosim,spacy,speech,vision

.PHONY: demo house test test-jazzy lint benchmark pracmln test-interfaces

demo: $(VENV)/.installed
	@$(BIN)/pento-nlu demo

# The second demo: home-en in pyrobosim's house.
house: $(VENV)/.installed-house
	@$(BIN)/pento-nlu house

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest

# The nodes again, built with colcon for Jazzy: on its executor, and on the one that Humble has.
test-jazzy: | $(BIN)/uv
	UV=$(abspath $(BIN)/uv) PYTHON=$(PYTHON) .ci/jazzy

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks $(TOPICS)

# The reference implementation that the tests and the benchmark compare the MLN with.
pracmln: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks.pracmln_setup

# Other people's message packages, for the tests of their adapters.
test-interfaces: $(VENV)/.installed-dev
	$(BIN)/python test/interfaces/install.py

$(BIN)/uv:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet uv

# uv is several times as fast as pip, but does not read pip's configuration, such as a mirror.
define install
@echo "Installing into $(VENV) and building the messages. This takes about a minute."
$(BIN)/uv pip install --quiet --python $(BIN)/python --reinstall-package pento_nlu -e '$(1)' \
  || $(BIN)/python -m pip install --quiet -e '$(1)'
endef

$(VENV)/.installed: $(BUILD_INPUTS) | $(BIN)/uv
	$(call install,.)
	@touch $@

$(VENV)/.installed-house: $(BUILD_INPUTS) | $(BIN)/uv
	$(call install,.[pyrobosim])
	@touch $@ $(VENV)/.installed

$(VENV)/.installed-dev: $(BUILD_INPUTS) | $(BIN)/uv
	$(call install,.[$(DEV_EXTRAS)])
	@touch $@ $(VENV)/.installed $(VENV)/.installed-house
