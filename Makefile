# QGIS=conda is QGIS 3.44 from conda-forge, installed in .env/. QGIS=system is the system's own packages.
QGIS ?= $(if $(shell command -v micromamba || command -v mamba || command -v conda),conda,system)
ENV := .env/$(QGIS)
PYTHON := scripts/in-qgis $(QGIS) python

.PHONY: docs help demo test test-quick test-oldest test-newest test-windows lint bench translations compile-translations package clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-21s %s\n", $$1, $$2}' Makefile
	@echo "QGIS=conda or QGIS=system picks the QGIS to use (now: $(QGIS))."

demo: $(ENV)/.qgis ## Cluster the sample with qgis_process, and draw the map
	$(PYTHON) -m scripts.demo

test: $(ENV)/.test ## Run the tests; ARGS goes to pytest
	$(PYTHON) -m pytest $(ARGS)

test-quick: $(ENV)/.test ## Run the tests that are not marked as slow
	$(PYTHON) -m pytest -n auto -m "not slow" $(ARGS)

test-oldest: .env/oldest/.test ## Test the core on Python 3.9, NumPy 1.20 and SciPy 1.6, without QGIS
	.env/oldest/bin/python -m pytest tests/core $(ARGS)

test-newest: .env/newest/.test ## Test the core on Python 3.15 and the latest NumPy and SciPy, without QGIS
	.env/newest/bin/python -m pytest tests/core $(ARGS)

test-windows: .env/windows/.test ## Test the core and the moving of files on Windows's Python and NumPy 1.26, under Wine
	scripts/in-wine -m pytest tests/windows tests/core $(ARGS)

lint: $(ENV)/.test ## Check the style, the types, the direction of imports, security and readiness for Qt6
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy
	scripts/in-qgis $(QGIS) lint-imports --no-cache
	$(PYTHON) -m bandit --quiet --recursive qgis_clustering
	$(PYTHON) -m flake8 --isolated --select=QGS1,QGS4 qgis_clustering
	$(PYTHON) -m scripts.check_scoped_enums

bench: $(ENV)/.bench ## Time the tools beside their peers; ARGS picks rows by name
	$(PYTHON) -m benchmarks.startup
	$(PYTHON) -m benchmarks $(ARGS)

translations: $(ENV)/.qgis ## Bring i18n/*.ts up to date with the source
	$(PYTHON) scripts/translations.py

compile-translations: $(ENV)/.qgis ## Compile i18n/*.ts, so that the checkout uses them
	$(PYTHON) -c "from scripts import package; package.compile_translations()"

docs: $(ENV)/.qgis ## Write the samples, the pictures and the tool reference anew
	$(PYTHON) -m scripts.samples
	$(PYTHON) -m scripts.sample_areas
	$(PYTHON) -m scripts.sample_cases
	$(PYTHON) -m scripts.sample_town
	$(PYTHON) -m scripts.sample_tracks
	$(PYTHON) -m scripts.pictures
	$(PYTHON) -m scripts.network_pictures
	$(PYTHON) -m scripts.reference

package: $(ENV)/.qgis ## Write the plugin's zip to dist/
	$(PYTHON) scripts/package.py

clean: ## Remove what was built and installed in this folder
	rm -rf .env .qgis-settings build dist

.env/oldest/.test: scripts/setup
	scripts/setup oldest test
	touch $@

.env/newest/.test: scripts/setup .python-version
	scripts/setup newest test
	touch $@

.env/windows/.test: scripts/setup
	scripts/setup windows test
	touch $@

$(ENV)/.qgis: scripts/setup
	scripts/setup $(QGIS) qgis
	touch $@

$(ENV)/.%: requirements/%.txt $(ENV)/.qgis
	scripts/setup $(QGIS) $*
	touch $@
