"""Combined cases: a plain tool loop with many features at once, so that a few cases hold every pair of features.

1. `features.py` reads the features from `scenarios/combined/_features.yaml`. Each says what it sets in a recipe.
2. A *pack* is a set of features. `planning.py` chooses packs that hold every valid pair, and every triple of the daily
   features. The choice is stored in `scenarios/combined/_packs.yaml`, so that a case's id keeps its meaning.
3. `packs.py` gives the case of a pack on a protocol, and `recipe.py` writes its scenario.
4. Where a feature ends a case early, `unmasking.py` finds that feature, and has the rest of the pack played without it.
5. `coverage.py` counts the pairs that a run has judged.
"""
