# Findings that do not fail the run. `--write-known-failures` brings this file in line with a run.
format: 1
known: []
