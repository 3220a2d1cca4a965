PYTHON ?= python3
BIN := .venv/bin
# The tests start many processes, and each would otherwise compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install serve test bench lint format generate playthroughs

install: .venv/installed

.venv/installed: .venv/can-serve
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

.venv/can-serve: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lonehand needs Python 3.11 or newer: try make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

serve: .venv/can-serve
	$(BIN)/lonehand serve $(ARGS)

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

.PHONY: faults
faults: install
	$(BIN)/pytest tests/faults $(ARGS)

CLIENTS := tests/e2e/clients
TABLE := tests/e2e/table

.PHONY: e2e
e2e: install node_modules/.installed $(CLIENTS)/node_modules/.installed $(TABLE)/node_modules/.installed
	@command -v chromium >/dev/null || { echo "make e2e needs chromium on PATH: .ci/e2e installs Debian's."; exit 1; }
	@command -v caddy >/dev/null || { echo "make e2e needs caddy on PATH: .ci/e2e installs conda-forge's."; exit 1; }
	$(BIN)/pytest --numprocesses 2 --dist loadfile tests/e2e --ignore tests/e2e/generated $(ARGS)

tests/e2e/%/node_modules/.installed: tests/e2e/%/package.json
	@command -v npm >/dev/null || { echo "make e2e needs Node.js 20 or newer, with npm."; exit 1; }
	cd $(<D) && npm install --loglevel error
	touch $@

bench: install tests/bench/peer/node_modules/.installed
	$(BIN)/python -m tests.bench $(ARGS)

tests/bench/peer/node_modules/.installed: tests/bench/peer/package.json
	@command -v npm >/dev/null || { echo "make bench needs Node.js, with npm."; exit 1; }
	cd $(<D) && npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

.PHONY: deploy-check
deploy-check: install
	.ci/deploy $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m lonehand.api.codegen --check
	$(BIN)/lonehand translate --check

.PHONY: lint-js format-js
lint-js: node_modules/.installed
	npm run --silent lint

format-js: node_modules/.installed
	npm run --silent format

node_modules/.installed: package.json sdk/typescript/package.json
	@command -v npm >/dev/null || { echo "This needs Node.js 20 or newer, with npm."; exit 1; }
	npm install --ignore-scripts --loglevel error
	touch $@

format: install
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

generate: install
	$(BIN)/python -m lonehand.api.codegen $(ARGS)

playthroughs: install
	$(BIN)/python -m tests.playthroughs.transcript $(ARGS)

.PHONY: baseline
baseline: install
	$(BIN)/python -m tests.compatibility.surfaces $(ARGS)
