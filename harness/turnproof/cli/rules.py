"""`turnproof rules`."""

from __future__ import annotations

from typing import Annotated

import typer

from turnproof.errors import InputError, suggest


def rules(
    ids: Annotated[
        list[str] | None, typer.Argument(help="Rule ids, or areas such as `history`.", show_default=False)
    ] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the reference page.")] = False,
) -> None:
    """List the rules, or explain some of them."""
    from turnproof.judge import catalogue
    from turnproof.report import reference

    chosen = [] if ids else list(catalogue.rules().values())
    for name in ids or ():
        found = [rule for rule in catalogue.rules().values() if name in (rule.id, rule.id.partition(".")[0])]
        if not found:
            raise InputError(f"There is no rule `{name}`. {suggest(name, catalogue.rules())}")
        chosen += found
    if markdown:
        print(reference.markdown(chosen))
    elif ids:
        print(reference.explained(chosen))
    else:
        print(reference.listed(chosen))
