name: Tool calls

on:
  pull_request:
    paths:
      - vllm/entrypoints/**
      - vllm/parser/**
      - vllm/reasoning/**
      - vllm/renderers/**
      - vllm/tokenizers/**
      - vllm/tool_parsers/**
      - examples/*.jinja
  workflow_dispatch:

permissions:
  contents: read

jobs:
  turnproof:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # vLLM takes its version from the tags
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install turnproof
        env:
          # A git URL or a wheel. turnproof is not on PyPI.
          TURNPROOF_SOURCE: ${{ vars.TURNPROOF_SOURCE }}
        run: python -m pip install "${TURNPROOF_SOURCE:?Set it to the git URL or the wheel of turnproof}"

      - name: Install this checkout, without kernels
        run: turnproof install vllm --checkout=.

      # To accept today's findings, run this once with --write-known-failures and commit that file.
      - name: Run the suite on one parser, and the scenarios for parsers on all
        run: >-
          turnproof run --target=vllm-scripted -q --known-failures=conformance/known-failures.yaml
          --conformance-report=conformance-report

      - name: Show the summary
        if: ${{ always() && hashFiles('conformance-report/report.md') != '' }}
        run: cat conformance-report/report.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the report
        if: ${{ always() }}
        uses: actions/upload-artifact@v6
        with:
          name: conformance-report
          path: conformance-report
