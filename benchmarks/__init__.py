"""How fast turnproof is, beside its budgets. Run `python -m benchmarks`; docs/performance.md has the method."""
