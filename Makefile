PYTHON ?= python3
BIN := .venv/bin
# Files go out in their own order, so the long ones in tests/browser start first and both workers end together.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test test-slow lint format smoke bench browser messages pins lowest

serve: .venv/serve
	$(BIN)/mkdocs serve $(ARGS)

build: .venv/serve
	$(BIN)/mkdocs build --strict

test: browser
	$(PYTEST) $(ARGS)

test-slow: browser
	$(PYTEST) -m slow $(ARGS)

lint: .venv/test node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint

format: .venv/test node_modules
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

smoke: .venv/test
	xvfb-run --auto-servernum $(BIN)/python -m tests.support.smoke

bench: browser .venv/bench
	$(BIN)/python -m tests.bench $(ARGS)

browser: .venv/test
	$(BIN)/python -m tests.support.install_browser

# Brings the catalogue of the interface's words up to date with the templates, Python and scripts.
messages: .venv/serve
	$(BIN)/python -m tests.support.catalogues

# Moves every pin to the newest version that pyproject.toml allows. Needs uv.
pins:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file constraints.txt

# Builds the site, and tests the plugin, with the oldest version of each direct dependency. Needs uv.
# The catalogues' own test needs a newer Babel than a site does.
lowest:
	uv venv --quiet --clear --python 3.11 .venv-lowest
	uv pip install --quiet --python .venv-lowest --resolution lowest-direct -e '.[docs,import]'
	uv pip install --quiet --python .venv-lowest codespell hypothesis jsonschema playwright pytest
	.venv-lowest/bin/mkdocs build --strict --site-dir .venv-lowest/site
	BUILT_SITE=.venv-lowest/site .venv-lowest/bin/pytest tests/plugin --ignore tests/plugin/test_messages.py $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/serve: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[docs]'
	touch $@

.venv/test: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[test]'
	touch .venv/serve $@

.venv/bench: .venv/test
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[bench]'
	touch $@

node_modules: package-lock.json
	npm ci --silent
	touch $@
