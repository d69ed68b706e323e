"""docs/protocols.md says what the code does."""

import re
from importlib import import_module
from pathlib import Path
from typing import get_args

from turnproof.judge.catalogue import rules
from turnproof.protocols import NAMES, by_name
from turnproof.protocols.base import Feature

PAGE = (Path(__file__).parents[2] / "docs" / "protocols.md").read_text(encoding="utf-8")


def test_the_diagrams_are_the_tables():
    modules = [import_module(f"turnproof.protocols.{name.replace('-', '_')}.lifecycle") for name in NAMES]
    drawn = re.findall(r"```mermaid\n(.*?)\n```", PAGE, re.DOTALL)
    assert drawn == [lifecycle.diagram() for module in modules for lifecycle in module.LIFECYCLES]


def test_the_table_of_features_is_true():
    rows = re.findall(r"^\| `([a-z-]+)` \|[^|]+\|((?: (?:yes|-) \|){7})$", PAGE, re.MULTILINE)
    listed = {feature: [mark == "yes" for mark in re.findall("yes|-", marks)] for feature, marks in rows}
    assert listed == {feature: [feature in by_name(name).features for name in NAMES] for feature in get_args(Feature)}


def test_the_rules_that_it_names_exist():
    named = set(re.findall(r"`((?:stream|wire|stop)\.[a-z-]+)`", PAGE))
    assert named
    assert named <= set(rules())
