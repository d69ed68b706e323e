PYTHON ?= python3
BIN := .venv/bin
export TURNPROOF_SERVERS ?= $(HOME)/.cache/turnproof/servers
VLLM_URL ?= http://127.0.0.1:8000
LLAMA_CPP_URL ?= http://127.0.0.1:8080

.PHONY: conformance test test-gateways lint install

## The main job: replay the suite as it was recorded from a real vLLM.
conformance: install
	$(BIN)/pytest --target=vllm -q

test: install server-agentic-api
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -n 2 -m "not gateways"

test-gateways: install server-ogx server-litellm
	TURNPROOF_REQUIRE_SERVERS=1 $(BIN)/pytest -q -n 2 --dist loadfile -m gateways

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	touch $@

## Each real gateway gets an environment of its own, outside the repository.
server-%:
	@PYTHON=$(PYTHON) sh scripts/install-server.sh $*
