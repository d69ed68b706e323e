PYTHON ?= python3
BIN := .venv/bin
export TURNPROOF_SERVERS ?= $(HOME)/.cache/turnproof/servers
VLLM_URL ?= http://127.0.0.1:8000
LLAMA_CPP_URL ?= http://127.0.0.1:8080
GATEWAYS := agentic-api litellm llm-rosetta nemo-switchyard ogx portkey tensorzero
ENGINES := vllm-scripted sglang-scripted llama-cpp-scripted ollama-scripted
# Claude Code is proprietary, so it runs only if it is named: make matrix AGENTS='... claude-code'
AGENTS ?= codex codex-default opencode
FAULT_TESTS := tests/faults tests/combining tests/mutation tests/template/test_planted.py
# These start whole commands, or play the whole suite.
SLOW_TESTS := $(addprefix tests/,safety test_real_servers.py released run/test_reference.py plugin/test_runs.py plugin/test_mishaps.py plugin/test_strangers.py cassette/test_import_spelling.py explore)
USUAL := -m "not gateways and not guides and not clients and not vllm and not engines and not sglang"
WORKERS ?= 2
# Work stealing keeps the tests of a module together, so that both workers need not build its fixtures.
IN_WORKERS := -n $(WORKERS) --dist=worksteal
# The tests with one marker. To collect all other files would take longer than some of these tests.
marked = -m $(1) $$(grep -rl --include='test_*.py' 'mark\.$(1)' tests)
# The tests start many short processes.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: conformance test test-own test-safety test-guides test-gateways test-clients test-vllm test-engines test-sglang model-families test-lowest test-faults harm clients-alone causes mutant-causes paired-faults mutation steadiness fuzz lint bench matrix record install

## The main job: replay the suite as it was recorded from a real vLLM.
conformance: install
	$(BIN)/pytest --target=vllm -q

## The tests, with the real agentic-api.
test: install server-agentic-api
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q $(IN_WORKERS) $(USUAL) $(addprefix --ignore=,$(SLOW_TESTS) $(FAULT_TESTS))

## The suite against the test gateway: each planted fault, each legal variant, and a sample of mutants.
## It samples the pairings of protocols. TURNPROOF_THOROUGH=1 runs all.
test-faults: install
	$(BIN)/pytest -q $(IN_WORKERS) $(FAULT_TESTS)

## Whole commands and whole runs, also against servers that leak, stall and fail. TURNPROOF_THOROUGH=1 runs them unsampled.
test-safety: install server-agentic-api
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q $(IN_WORKERS) $(USUAL) $(SLOW_TESTS)

## The three stages above, one after the other, also under `make -j`.
test-own: install
	$(MAKE) -j1 WORKERS=2 test test-faults test-safety

## The commands in docs/, the quick start from a wheel, and the pages of reports in Chromium.
test-guides: install server-agentic-api server-litellm
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -n $(WORKERS) $(call marked,guides)

## A sample of cases on each of the other real gateways.
test-gateways: install $(addprefix server-,$(GATEWAYS))
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -n $(WORKERS) $(call marked,gateways)

## Installs the real clients. Claude Code is never among them.
test-clients: install server-litellm
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -n $(WORKERS) $(call marked,clients)

## Installs vLLM without kernels or weights, and runs two of its parsers, and Granite's against the cassettes.
## It samples the cases and the broken templates. TURNPROOF_THOROUGH=1 runs all.
test-vllm: install server-vllm-scripted
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -m vllm tests/engine tests/template

## Installs llama.cpp and Ollama from conda-forge, and runs a sample of families and of broken templates on each.
test-engines: install server-llama-cpp-scripted server-ollama-scripted
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -m engines tests/engine

## The same on SGLang, which takes 2.5 GB to install. CI does not run it.
test-sglang: install server-sglang-scripted
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -m sglang tests/engine

## Runs the scenarios for parsers on every family and engine, one token in each step, and writes docs/model-families.md.
model-families: install $(addprefix server-,$(ENGINES))
	for target in $(ENGINES); do $(call judge,$$target,scenarios/parsers -m families --target-protocol=chat -k "not -tokens and not split-markers",-families); done
	$(BIN)/turnproof report engines $(ENGINES:%=conformance-report/%-families) > docs/model-families.md

## A replay and a sample of the tests that need no SDK, on the lowest versions that we declare.
test-lowest:
	$(PYTHON) -m venv .venv-lowest
	.venv-lowest/bin/python -m pip install -q --no-compile -e '.[compression]' hatchling pytest-forked $$($(PYTHON) scripts/lowest_versions.py)
	.venv-lowest/bin/pytest --target=vllm -q
	.venv-lowest/bin/pytest -q $(IN_WORKERS) -m "not gateways" -W ignore::DeprecationWarning $(addprefix tests/,safety/test_secrets.py plugin/test_runs.py run/test_http_replies.py run/test_tls.py scenario explore/test_command.py)

## How many one-place changes to a correct gateway the suite notices, in about five minutes. CI runs a sample, in `make test-faults`.
mutation: install
	PYTHONPATH=tests $(BIN)/python -m mutation

## How many planted faults give one cause in a whole run, and how many pairs of them give two.
causes: install
	PYTHONPATH=tests $(BIN)/python -m faults.causes

## The same for mutants of the test gateway. SEED=N draws others, which diagnosis has then never met.
mutant-causes: install
	PYTHONPATH=tests $(BIN)/python -m mutation.causes 60 18 $(SEED)

## How many of 200 faults that each need two features are caught, and named. It takes a quarter of an hour. SEED=N draws others.
paired-faults: install
	PYTHONPATH=tests $(BIN)/python -m combining.paired 200 $(SEED)

## Whether twenty runs with 16 cases at once give the verdicts of a run with one, on three targets.
steadiness: install server-agentic-api
	PYTHONPATH=tests $(BIN)/python -m faults.steadiness 20

## What each planted fault does to each real client. It rewrites harness/turnproof/judge/harm.tsv in about half an hour.
## CLIENTS= names some.
harm: install
	PYTHONPATH=tests $(BIN)/python -m harm $(CLIENTS)

## Ten minutes of damaged input for the readers. `make test` runs a few seconds of it. SEED=N gives other input.
fuzz: install
	PYTHONPATH=tests $(BIN)/python -m robustness.fuzz 600 $(SEED)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

## Every figure of docs/performance.md, in about an hour.
bench: install server-agentic-api server-litellm
	$(BIN)/python -m benchmarks

## Run the gateways and engines, replay the two servers that have a real model, and write reports/. It takes about four hours.
## reports/ gets the Markdown and the data. The HTML pages stay in conformance-report/matrix.
matrix: install $(addprefix run-,$(GATEWAYS)) $(addprefix agents-,$(GATEWAYS)) clients-alone $(addprefix run-,$(ENGINES))
	for target in vllm llama-cpp; do $(call judge,$$target,--cassette-mode=replay); done
	rm -rf conformance-report/matrix
	$(BIN)/turnproof report matrix $(addprefix conformance-report/,$(GATEWAYS) $(ENGINES) vllm llama-cpp $(addsuffix -clients,reference $(GATEWAYS))) --output=conformance-report/matrix --small
	$(BIN)/python scripts/publish_reports.py conformance-report/matrix
	$(BIN)/python scripts/update_docs.py

## With both servers running, record the cases that are new or changed. Read new findings before you commit them as known.
record: install
	$(call record,vllm,$(VLLM_URL))
	$(call record,llama-cpp,$(LLAMA_CPP_URL))

# Findings are what these runs are for, so exit status 1 is no failure here.
judge = $(BIN)/turnproof run --target=$(1) $(2) -q --tb=no -rN --conformance-report=conformance-report/$(1)$(3) || [ $$? = 1 ] || exit
record = $(BIN)/pytest --target=$(1) --target-url=$(2) --cassette-mode=missing -q --known-failures=cassettes/$(1)/known-failures.yaml --write-known-failures

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	$(BIN)/python -m compileall -q harness
	touch $@

## Install one real gateway or engine and run the suite on it, as in `make run-portkey` or `make run-ollama-scripted`.
## An engine's first route gets the whole suite. Its others get the scenarios for parsers, on Chat Completions.
## On vLLM, which has three times as many routes, those go without split markers. Its slow route mistral-tekken_v13 repeats mistral.
CASES_vllm-scripted := -k '(parsers/ and [chat- and not tekken_v13 and not split-markers) or hermes-qwen3'
CASES_ollama-scripted := -k '(parsers/ and [chat-) or qwen3.5'
CASES_llama-cpp-scripted := -k '(parsers/ and [chat-) or (qwen3 and not qwen3-coder and not qwen3.5)'
CASES_sglang-scripted := $(CASES_llama-cpp-scripted)
run-%: install server-%
	$(call judge,$*,--cassette-mode=off $(CASES_$*))

## The coding agents through one real gateway, as in `make agents-litellm`. Deliveries and trouble are for clients alone.
agents-%: install server-%
	$(call judge,$*,$(addprefix --client=,$(AGENTS)) -m 'not delivery and not trouble' -n 2,-clients)

clients-alone: install
	$(call judge,reference,$(addprefix --client=,all $(AGENTS)) -n 2,-clients)

# These import a small part of what they install, and CI starts them only a few times.
ifdef CI
server-vllm-scripted server-ogx: export PIP_COMPILE := 0
endif

server-%-scripted: install
	$(BIN)/turnproof install $*

## Each real gateway gets an environment of its own, outside the repository.
server-%:
	@PYTHON=$(PYTHON) sh scripts/install-server.sh $*
