# `make run` needs only Python 3.11 or later. Each target sets up what it uses.

PYTHON ?= python3
BIN := .venv/bin
PIP := -m pip --disable-pip-version-check
INSTALL := $(BIN)/python $(PIP) install --quiet --constraint constraints.txt --editable
# Temporary databases and Chromium's buffers cost less in memory, if there is room for them.
IN_MEMORY = $(shell findmnt -bnro avail,options /dev/shm 2>/dev/null \
	| awk '$$1 > 6e9 && !/noexec/ { print "TMPDIR=/dev/shm"; exit }')
# More workers than cores, since many tests wait. A file stays on one worker, with its fixtures.
PYTEST = $(IN_MEMORY) $(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder
QUICK := tests/rules tests/match tests/protocol tests/rooms tests/store tests/bot tests/tunnel tests/web \
	--ignore tests/rooms/durability --ignore tests/web/cluster --ignore tests/web/fuzz

# Or every worker and server would compile the same files again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run quick test lint types bench faults catalogues constraints

# For example: make run ARGS="--host 0.0.0.0 --open"
run: .venv/.installed
	@$(BIN)/laboca serve $(ARGS)

# Needs only Python, and takes a minute or two. For example: make quick ARGS="-k party"
quick: .venv/.installed-dev
	$(PYTEST) -m "not programs" $(QUICK) $(ARGS)

# For example: make test ARGS="tests/match -k party"
test: .venv/.installed-dev
	@$(BIN)/python scripts/system_programs.py
	@if command -v npm >/dev/null; then $(MAKE) --silent node_modules/.installed; fi
	$(PYTEST) $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(BIN)/python scripts/system_programs.py --required nodejs npm
	@$(MAKE) --silent node_modules/.installed
	$(BIN)/python scripts/browser_types.py --check
	npx biome check
	npx tsc
	npx tsc --project benchmarks/load

# After changing app/protocol or a JSON route.
types: .venv/.installed-dev
	@$(BIN)/python scripts/system_programs.py --required nodejs npm
	@$(MAKE) --silent node_modules/.installed
	$(BIN)/python scripts/browser_types.py

# After changing a text that players see. Then fill in the empty translations in app/locale.
catalogues: .venv/.installed
	$(BIN)/python scripts/catalogues.py

# Takes about 3 minutes, on an otherwise idle machine. For example: make bench ARGS=restart
bench: .venv/.installed-dev
	@$(BIN)/python scripts/system_programs.py --required nodejs npm \
		$(findstring postgresql,$(ARGS))
	@$(MAKE) --silent node_modules/.installed
	$(BIN)/python -m benchmarks.load $(ARGS)

# Takes about 20 minutes. For example: make faults ARGS="--setups sqlite --faults 10"
faults: .venv/.installed-dev
	@$(BIN)/python scripts/system_programs.py --required postgresql nginx
	$(BIN)/python -m benchmarks.faults $(ARGS)

# Pin the newest releases. Run it with the oldest supported Python, whose pins suit the later ones.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python $(PIP) install --quiet --no-compile --editable '.[dev]'
	echo '# The tested version of each dependency. Refresh with `make constraints`.' > build/pins/new
	build/pins/bin/python $(PIP) freeze --exclude-editable >> build/pins/new
	mv build/pins/new constraints.txt
	rm -r build/pins

.venv/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"La Boca needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.installed: pyproject.toml constraints.txt package.json .venv/.created
	$(INSTALL) .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt package.json .venv/.created
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.installed

node_modules/.installed: package.json
	npm install
	@touch $@
