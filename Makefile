# Every target sets up what it needs. The one prerequisite is micromamba, mamba or conda.

ENV := build/env
BIN := $(CURDIR)/$(ENV)/bin
CONDA := $(firstword $(foreach tool,micromamba mamba conda,$(shell command -v $(tool))))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

CMAKE := "$(BIN)/cmake"
PYTHON := "$(BIN)/python"
PYTEST := $(PYTHON) -m pytest -q -rs -n $(JOBS) --dist worksteal
BIOME := PATH="$(BIN):$$PATH" node_modules/.bin/biome
build = $(CMAKE) --build build/$(1) --parallel $(JOBS) --target $(2)

CXX_FILES = $(shell find apps include src tests -name '*.[ch]pp')

# Our own units, the largest first, and the files that are in none.
UNITS = ls -S $$(grep -oE 'build/sanitize/[^" ]*/unity_(apps|src|tests)[a-z_]*[.]cxx' build/sanitize/compile_commands.json | sort -u)
APART = apps/python/core.cpp src/columnar/duckdb.cpp src/label/server.cpp src/learn/svm/kernels.cpp

# The environment's compiler knows these paths by itself, so they are not in the compile commands.
TIDY_FLAGS = --extra-arg=-Qunused-arguments \
	--extra-arg=-isystem"$(CURDIR)/$(ENV)/include" --extra-arg=--sysroot="$$("$(BIN)/c++" -print-sysroot)"

.PHONY: all demo test test-install wheel sanitize lint format reference acceptance bench knowledge general-knowledge genomics-knowledge layout-models clean needs-data
.NOTPARALLEL:
.SECONDARY:

all: build/release/build.ninja
	$(call build,release,chartlore-cli)

demo: all
	build/bin/chartlore learn examples/channel-rankings.jsonl -o build/demo-kb

test: all
	$(call build,release,chartlore-tests chartlore-python)
	build/bin/chartlore-tests --gtest_brief=1
	$(PYTEST) tests/cli tests/python tests/web

test-install: all
	$(call build,release,chartlore-python)
	$(PYTHON) -m pytest -q tests/install

wheel: $(ENV)/.ready
	PATH="$(BIN):$$PATH" CXX="$(BIN)/c++" CMAKE_ARGS="-DCHARTLORE_CCACHE='$(CURDIR)/build/ccache'" \
		$(PYTHON) -m pip wheel --no-build-isolation --no-deps -w build/dist .

# The planted rules take many minutes under the sanitizers, so only `make test` runs them.
sanitize: build/sanitize/build.ninja
	$(call build,sanitize,chartlore-tests)
	seq 0 $$(($(JOBS) - 1)) | xargs -P $(JOBS) -I {} env GTEST_TOTAL_SHARDS=$(JOBS) GTEST_SHARD_INDEX={} \
		build/sanitize/bin/chartlore-tests --gtest_brief=1 --gtest_filter='-Planted.*'

lint: build/sanitize/build.ninja
	$(call build,sanitize,node-packages generated-headers)
	$(BIOME) ci --error-on-warnings
	@"$(BIN)/clang-format" --dry-run --Werror $(CXX_FILES)
	"$(BIN)/ruff" format --check
	"$(BIN)/ruff" check
	"$(BIN)/mypy"
	{ $(UNITS); echo $(APART); } | xargs -P $(JOBS) -n 1 "$(BIN)/clang-tidy" --quiet -p build/sanitize $(TIDY_FLAGS)

format: build/release/build.ninja
	$(call build,release,node-packages)
	$(BIOME) check --write
	@"$(BIN)/clang-format" -i $(CXX_FILES)
	"$(BIN)/ruff" format

reference: build/release/build.ninja
	$(call build,release,chartlore-python)
	$(PYTHON) tools/reference.py

acceptance: needs-data all
	$(call build,release,chartlore-acceptance)
	CHARTLORE_DATA="$(DATA)" build/bin/chartlore-acceptance
	CHARTLORE_DATA="$(DATA)" CHARTLORE_DRACO="$(DRACO)" $(PYTEST) tests/acceptance

bench: needs-data all
	$(call build,release,chartlore-python)
	$(PYTHON) -m bench --data "$(DATA)" $(if $(DRACO),--draco "$(DRACO)") $(if $(PEERS),--peers "$(PEERS)") $(if $(BEFORE),--before "$(BEFORE)") $(ONLY)

knowledge: general-knowledge genomics-knowledge layout-models

# The corpora are linked under build/, so that kb.json records paths that are the same for everyone.
general-knowledge: needs-data all
	ln -sfn "$(abspath $(DATA))/perception/pairs" build/perception
	ln -sfn "$(abspath $(DATA))/people" build/people
	$(PYTHON) -m recipes.general build/people/index.jsonl > build/general.jsonl
	build/bin/chartlore learn build/perception build/general.jsonl --examples build/people/index.jsonl \
		$$(cat recipes/general/options) --no-report -o knowledge/general
	$(call build,release,chartlore-cli)

genomics-knowledge: all
	build/bin/chartlore pairs recipes/genomics/*.gos.json --labelled-only --count 80 --depth 3 --force -o build/genomics.jsonl
	build/bin/chartlore learn build/genomics.jsonl --long-list --max-rules 50 --no-report -o knowledge/genomics
	$(call build,release,chartlore-cli)

layout-models: needs-data all
	build/bin/chartlore layout fit "$(DATA)/layouts/mv/views" --factors "$(DATA)/layouts/mv/factors.csv" \
		--by coordination --by continent -o models/mv.json --credit "Layouts labelled by Chen, Zeng, Lin, Al-maneea, \
	Roberts and Chang (doi 10.1109/TVCG.2020.3030338), and factors by Shao, Chu, Chen, Lin and Zeng (doi 10.1007/s12650-021-00781-z)."
	build/bin/chartlore layout fit "$(DATA)/layouts/dashboards" --factors recipes/dashboards/cells.csv \
		--by org -o models/dashboards.json --credit "Dashboards from GoogleCloudPlatform/monitoring-dashboard-samples, \
	SigNoz/dashboards, dotdc/grafana-dashboards-kubernetes (Apache-2.0) and DataDog/integrations-extras (BSD-3-Clause)."
	$(call build,release,chartlore-cli)

clean:
	rm -rf build/release build/sanitize build/wheel build/ccache build/bin build/demo-kb

needs-data:
	@test -d "$(DATA)/perception" || { echo 'Give DATA=FOLDER, where FOLDER holds perception/. See docs/benchmarks.md.' >&2; exit 2; }

build/%/build.ninja: $(ENV)/.ready CMakePresets.json
	$(CMAKE) --preset $* --fresh
	@touch $@

$(ENV)/.ready: environment.yml
ifeq ($(CONDA),)
	@echo 'Chartlore needs micromamba, mamba or conda on PATH. To get micromamba, see' >&2
	@echo 'https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html' >&2
	@exit 2
else
	rm -rf $(ENV)
	"$(CONDA)" env create --yes --quiet --prefix "$(CURDIR)/$(ENV)" --file environment.yml
	@touch $@
endif
