"""docs/options.md has every option and command that there is, and no other."""

import re

from typer.main import get_command

from support import ROOT, commands
from turnproof.cli import app
from turnproof.cli.run import EPILOG
from turnproof.run_options import OPTIONS

PAGE = (ROOT / "docs/options.md").read_text(encoding="utf-8")


def test_the_options_of_a_run_are_there_in_the_words_of_their_help():
    rows = re.findall(r"(?m)^\| `--([\w-]+).*?` \| (.*) \|$", PAGE.partition("\n## Commands")[0])
    assert dict(rows) == {name: settings["help"] for name, settings in OPTIONS.items()}
    assert set(re.findall(r"--([\w-]+)", EPILOG)) == OPTIONS.keys()


def test_each_command_is_there_with_its_options():
    sections = dict(re.findall(r"(?ms)^### `(turnproof[a-z -]*?)(?: [A-Z\[].*?)?`$(.*?)(?=^#|\Z)", PAGE))
    documented = {name: set(re.findall(r"(?m)^\| `(--[\w-]+)", text)) for name, text in sections.items()}
    assert documented == {
        name: {parameter.opts[0] for parameter in command.params if parameter.opts[0].startswith("--")}
        for name, command in commands(get_command(app), "turnproof")
    }
