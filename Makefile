PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Many tests start the program, and without bytecode each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint digests snapshots soak bench balance choices browser windows

play: .venv/play.stamp
	@ZERO_YEAR_SAVES="$${ZERO_YEAR_SAVES:-saves}" $(BIN)/zero-year $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

browser: .venv/browser.stamp
	$(BIN)/pytest -q tests/browser/test_page.py $(ARGS)

windows: .venv/dev.stamp
	$(INSTALL) uv
	scripts/windows.sh $(ARGS)

digests: .venv/dev.stamp
	$(BIN)/python -m tests.seeds.catalogue

snapshots: .venv/dev.stamp
	RENEW_SNAPSHOTS=1 $(BIN)/pytest -q tests/tui/test_snapshots.py $(ARGS)

soak: .venv/dev.stamp
	$(BIN)/python -m tests.soak $(ARGS)

bench: .venv/play.stamp
	$(BIN)/python benchmarks/screens.py
	$(BIN)/python benchmarks/long_save.py
	$(BIN)/python benchmarks/lab.py

balance: .venv/play.stamp
	$(BIN)/python benchmarks/balance.py zone $(ARGS)
	$(BIN)/python benchmarks/balance.py klondike $(ARGS)

choices: .venv/play.stamp
	$(BIN)/python benchmarks/zone_choices.py $(ARGS)
	$(BIN)/python benchmarks/klondike_choices.py $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --no-compile pip  # the one that comes with Python 3.11 takes twice as long
	$(INSTALL) --quiet --no-compile -e ".[dev]"
	@touch $@ .venv/play.stamp

# With no Chromium on the PATH, Debian's is installed, or failing that Playwright's own.
.venv/browser.stamp: .venv/dev.stamp
	$(INSTALL) playwright
	command -v $${CHROMIUM:-chromium} chromium-browser google-chrome \
		|| scripts/apt.sh chromium || $(BIN)/playwright install chromium
	@touch $@
