name: Conformance

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  turnproof:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install turnproof
        env:
          # A git URL or a wheel. turnproof is not on PyPI.
          TURNPROOF_SOURCE: ${{ vars.TURNPROOF_SOURCE }}
        run: python -m pip install "${TURNPROOF_SOURCE:?Set it to the git URL or the wheel of turnproof}"

      # Build your server here. Start it in the background too, unless the target file has `start`.

      # To accept today's findings, run this once with --write-known-failures and commit that file.
      - name: Run the built-in suite
        # env:
        #   MY_SERVER_KEY: ${{ secrets.MY_SERVER_KEY }}
        run: >-
          turnproof run --target=conformance/target.yaml --target-wait=120
          --known-failures=conformance/known-failures.yaml --conformance-report=conformance-report/suite

      - name: Run our own scenarios
        if: ${{ !cancelled() }}
        run: >-
          turnproof run --target=conformance/target.yaml conformance/scenarios
          --known-failures=conformance/known-failures.yaml --conformance-report=conformance-report/own

      - name: Show the summary
        if: ${{ always() && hashFiles('conformance-report/suite/report.md') != '' }}
        run: cat conformance-report/suite/report.md >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the reports
        if: ${{ always() }}
        uses: actions/upload-artifact@v6
        with:
          name: conformance-report
          path: conformance-report
