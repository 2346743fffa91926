# `make test` installs what is missing and runs the checks. `make help` lists the rest.

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DELETE_ON_ERROR:
MAKEFLAGS += --no-print-directory

# The Go packages to lint, test or benchmark: make lint-go PKG=./dune/game
PKG ?= ./...
BENCH ?= .
LOAD := ^Benchmark(Load|StoredGames)$$
VERSION ?= $(shell git describe --tags --always --dirty)
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

# Property tests draw the same cases on every run.
export RAPID_SEED ?= 1

# The linter and release 1.0 take minutes to build, so all checkouts share one copy of each.
CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/arrakis
BASELINE_COMMIT := 6140fd2
BASELINE := $(CACHE)/baseline-$(BASELINE_COMMIT)/arrakis
LINTER_VERSION := v2.16.0
LINTER := $(CACHE)/golangci-lint-$(LINTER_VERSION)/golangci-lint
NODE_MODULES := web/node_modules/.package-lock.json
NPM := npm --prefix web
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

# The Debian packages that each target still has to install. Debian keeps PostgreSQL's programs off PATH.
# $(call if-missing,PROGRAM,PACKAGE)
if-missing = $(if $(shell command -v $(1)),,$(2))
MISSING_chromium = $(call if-missing,chromium,chromium) \
	$(if $(shell command -v apt-get),$(call if-missing,chromium-headless-shell,chromium-headless-shell))
MISSING_postgres = $(if $(wildcard /usr/lib/postgresql/*/bin/initdb),,$(call if-missing,initdb,postgresql))
MISSING_python = $(call if-missing,python3,python3)
MISSING_system-packages = $(MISSING_chromium) $(MISSING_postgres) $(MISSING_python)

# $(call apt-install,PACKAGES)
apt-install = { $(SUDO) apt-get update && $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $(1); } \
	|| { echo "Could not install $(1). Install it, put it on PATH and try again." >&2; exit 1; }

# $(call fresh,PATH,COMMAND) fails if COMMAND changes the generated PATH.
fresh = old=$$(mktemp -d); trap 'rm -rf "$$old"' EXIT; cp -R $(1) "$$old/copy"; $(2); \
	diff -rq "$$old/copy" $(1) || { echo "$(1) was stale and has been regenerated: commit it." >&2; exit 1; }

.PHONY: help build generate web test test-go test-web test-browser lint lint-go lint-web fresh bench bench-go faults load dist chromium postgres python system-packages compile check-sources test-suites lint-go-background

# As in a release. With equal flags, the linter, the generators, the tests and the release that they build share one compilation.
export CGO_ENABLED := 0
export GOFLAGS := $(filter-out -trimpath,$(shell go env GOFLAGS)) -trimpath

# Less frequent garbage collection saves a fifth of the compiler's CPU time. Benchmarks keep the default.
test test-go lint-go: export GOGC ?= 400

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-13s %s\n", $$1, $$2 }' Makefile

build: ## Build bin/arrakis
	go build -o bin/ ./cmd/arrakis

generate: $(NODE_MODULES) ## Regenerate the declared identifiers, and the client's API types and component data
	go generate ./dune/...
	$(NPM) run types
	$(NPM) run components

web: generate ## Regenerate those, and web/dist
	$(NPM) run build

# `fresh` rewrites source files, so nothing that reads them runs beside it.
test: ## Run the checks; FULL=1 adds the longest browser tests
	$(MAKE) -j system-packages $(NODE_MODULES) compile
	$(MAKE) -j check-sources $(LINTER)
	$(MAKE) -j test-suites lint-go-background

check-sources:
	$(MAKE) lint-web
	$(MAKE) fresh

# One at a time, because the browser tests have timeouts.
test-suites:
	$(MAKE) test-web
	$(MAKE) test-go
	$(MAKE) test-browser

# At the lowest priority, the linter uses only the CPU time that the tests leave idle.
lint-go-background:
	nice -n 19 $(MAKE) lint-go

# The linter includes vet. Several packages mostly wait for a database, so more run at once than there are cores on a small machine.
test-go: postgres python ## Run the Go tests of PKG
	go test -vet=off -p $$(($$(getconf _NPROCESSORS_ONLN) + 1)) $(PKG)

test-web: $(NODE_MODULES) ## Run the client's unit tests
	$(NPM) test

test-browser: $(NODE_MODULES) chromium ## Run the browser tests
	$(NPM) run e2e

lint: lint-go lint-web ## Lint and type-check everything

lint-go: $(LINTER) ## Lint the Go code of PKG
	$(LINTER) run $(PKG)

lint-web: $(NODE_MODULES) ## Lint and type-check the client
	$(NPM) run lint
	$(NPM) run typecheck

fresh: $(NODE_MODULES) ## Fail if a committed generated file is stale
	go mod tidy -diff
	@$(call fresh,dune,go generate ./dune/...)
	@$(call fresh,web/src/api/schema.d.ts,$(NPM) run types)
	@$(call fresh,web/src/data,$(NPM) run components)
	@$(call fresh,web/dist,$(NPM) run build)

bench: postgres $(BASELINE) ## Compare with release 1.0 and print a table of ratios; BENCH=load/sqlite selects a part
	go test ./internal/systemtest -run '^$$' -bench '^BenchmarkAgainstBaseline$$/$(BENCH)' -benchtime 1x -timeout 0 -phase 5s -baseline $(BASELINE)

bench-go: ## Run the benchmarks of PKG that match BENCH, one package at a time, but for those of `load`
	go test -p 1 -run '^$$' -bench '$(BENCH)' -skip '$(LOAD)' -benchmem -timeout 0 $(PKG)

faults: postgres $(BASELINE) ## Run the fault tests at their full counts, and the upgrade from release 1.0
	go test ./internal/systemtest -v -timeout 0 -full -baseline $(BASELINE) -baseline-commit $(BASELINE_COMMIT)

load: postgres ## Run the benchmarks of many tables and of many stored games
	go test ./internal/systemtest -run '^$$' -bench '$(LOAD)' -timeout 0

dist: ## Build a static archive for each of PLATFORMS, with checksums, in dist/
	deploy/dist.sh '$(VERSION)' $(PLATFORMS)

compile:
	go list -export -deps -test ./... >/dev/null

chromium postgres python system-packages:
	$(if $(strip $(MISSING_$@)),@$(call apt-install,$(strip $(MISSING_$@))))

# Most of its code is linters that are disabled here. They compile in half the time without optimization.
$(LINTER):
	GOBIN=$(@D) go install -gcflags='github.com/...=-N -l -dwarf=false' -ldflags='-s -w' github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

$(BASELINE):
	source=$$(mktemp -d); trap 'rm -rf "$$source"' EXIT; git archive $(BASELINE_COMMIT) | tar -x -C "$$source"; \
		go build -C "$$source" -buildvcs=false -o $@ ./cmd/arrakis

$(NODE_MODULES): web/package-lock.json
	$(NPM) ci
