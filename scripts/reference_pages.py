"""The pages of docs/reference, each made from the code or the data that it describes."""

import json
import pkgutil
import re
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from typer.main import get_command

from turnproof import protocols
from turnproof.cassette import readers
from turnproof.cli import app
from turnproof.clients.real import loading as client_file
from turnproof.judge.catalogue import rules
from turnproof.protocols import base, models
from turnproof.protocols.delivery import DELIVERIES
from turnproof.protocols.vendors import NAMES, refusals_in
from turnproof.report import loading as report_file
from turnproof.report import reference
from turnproof.report.profiles import PROFILES
from turnproof.run_options import OPTIONS
from turnproof.scenario import loading as scenario_file
from turnproof.scenario.client_spellings import client_spellings
from turnproof.scenario.features import OPTIONAL
from turnproof.target import engines
from turnproof.target import loading as target_file


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    escaped = ([cell.replace("|", "\\|") for cell in row] for row in (heads, ["---"] * len(heads), *rows))
    return "".join(f"| {' | '.join(row)} |\n" for row in escaped)


def page(title: str, *parts: str) -> str:
    made = "<!-- Written by scripts/update_docs.py. -->"
    return "\n\n".join(part.strip() for part in (f"# {title}", made, *parts) if part) + "\n"


def described(module: str) -> str:
    return import_module(f"turnproof.{module}").__doc__ or ""


def keys(schema_file: Path, sections: dict[str, str], *, partly: bool = False) -> Iterator[str]:
    """A table for each mapping of a format, by its path in the schema. Unless `partly`, each key needs words."""
    schema = json.loads(schema_file.read_bytes())

    def at(path: str) -> Any:
        node = schema
        for step in filter(None, path.removeprefix("#").split("/")):
            node = node[step]
        return node

    for title, path in sections.items():
        rows = []
        for key, own in at(path)["properties"].items():
            entry = {**(at(own["$ref"]) if "$ref" in own else {}), **own}
            items = entry.get("items", {})
            choices = entry.get("enum") or (at(items["$ref"]) if "$ref" in items else items).get("enum", ())
            assert partly or "description" in entry, f"{schema_file}: `{key}` in {title} has no description"
            if "description" in entry:
                rows.append((f"`{key}`", entry["description"], ", ".join(f"`{each}`" for each in choices)))
        yield from (f"## {title}", table(("Key", "Meaning", "Choices"), rows))


def options() -> str:
    of_run = [(f"`--{name}{'=' + o['metavar'] if 'metavar' in o else ''}`", o["help"]) for name, o in OPTIONS.items()]
    return page(
        "Options and commands",
        "## Options of a run",
        "```\npytest --target=NAME|FILE|URL [OPTION...] [SCENARIO PATH...]\n```",
        "`turnproof run` takes the same. With no path, the built-in suite runs. An option wins over the target file. "
        "Write a path with `=`: after a space, pytest takes it for a test path when it looks for its settings.",
        table(("Option", "Meaning"), of_run),
        "pytest's own options work too. `-k` chooses cases by their id. `-m` chooses them by tag, protocol, `stream`, "
        "`plain`, `chained`, `resent`, `conversation` or `websocket`.",
        "## Commands",
        "A wrong file or option gives exit status 2, but `turnproof run` has [pytest's](../ci.md#exit-status).",
        *_commands(get_command(app), "turnproof"),
    )


def _commands(command: Any, name: str) -> Iterator[str]:
    for inner, each in getattr(command, "commands", {}).items():
        yield from _commands(each, f"{name} {inner}")
    if not hasattr(command, "commands"):
        rows = list(map(_parameter, command.params))
        yield from (f"### `{name}`", " ".join(command.help.split()), table(("Argument", "Meaning"), rows) * bool(rows))


def _parameter(parameter: Any) -> tuple[str, str]:
    is_option = parameter.opts[0].startswith("-")
    value = parameter.metavar or parameter.name.upper()
    long, *short = parameter.opts
    spelt = "`, `".join([long if parameter.is_flag else f"{long}={value}", *short]) if is_option else value
    default = f" Default: `{parameter.default}`." if parameter.default not in (None, False, ()) else ""
    return f"`{spelt}`", "Required. " * parameter.required + (parameter.help or "") + default


def protocols_page() -> str:
    every = protocols.every()
    listed = Path(base.__file__).read_text(encoding="utf-8").partition("Feature = Literal[")[2].partition("\n]")[0]
    features = [
        (f"`{name}`", about, *("yes" if name in each.features else "-" for each in every))
        for name, about in re.findall(r'"([a-z-]+)",  # (.*)', listed)
    ]
    parts = []
    for each in every:
        module = f"protocols.{each.name.replace('-', '_')}"
        parts += [f"## {each.title} (`{each.name}`)", described(module)]
        for lifecycle in import_module(f"turnproof.{module}.lifecycle").LIFECYCLES:
            parts += [f"{lifecycle.name.capitalize()}:", f"```mermaid\n{lifecycle.diagram()}\n```"]
    return page(
        "Protocols",
        "A scenario runs on each protocol that has all its features. Behind a gateway, the judge forgives the loss of "
        "what the upstream protocol cannot carry. Bedrock has no `tool_choice` of `none`, and Ollama none at all.",
        table(("Feature", "Meaning", *(each.title for each in every)), features),
        "## How a stream is read",
        described("protocols.lifecycle").partition("\n\n")[2],
        "## Calls without ids",
        described("protocols.without_ids").split("\n\n", 2)[2],
        *parts,
    )


def refusals() -> str:
    rows = [
        (
            NAMES[vendor],
            f"`{protocol.name}`",
            f"[{each.name}]({each.entry['source']})",
            str(each.entry.get("status", 400)),
            _where_it_holds(each.entry),
        )
        for protocol in protocols.every()
        for vendor, found in refusals_in(protocol.validation.refusals).items()
        for each in found
    ]
    return page(
        "What the vendors refuse",
        "The mock refuses these when it [plays a vendor](../gateways.md#play-the-vendor-behind-it). It always refuses "
        "those that hold only for some models, if the request names such a model. No hosted API was called for the "
        "list. Where the source is a document, the status and the words follow the vendor's other refusals.",
        "An `unknown-field` is refused only if it belongs elsewhere, in this protocol or in another. A field that no "
        "protocol is known to have may be newer than this list, so it is taken, and the finding is a `should`.",
        table(("Vendor", "Protocol", "Refusal, and its source", "Status", "Holds"), rows),
    )


def _where_it_holds(entry: dict[str, Any]) -> str:
    if entry.get("unsettled"):
        return "Reports differ, so it is only a `should`"
    for key, words in (("models", "Only for"), ("except_models", "Not for")):
        if key in entry:
            return f"{words} " + ", ".join(models.groups()[name]["about"] for name in entry[key])
    return ""


def kinds() -> str:
    heads = {"tools": "Tools", "tool_fields": "Fields of tools", "choices": "Tool choices", "items": "Items"}
    heads |= {"parts": "Content", "options": "Options"}
    parts = []
    for protocol in (each for each in protocols.every() if each.kinds.lists):
        lists = protocol.kinds.lists
        sent = [
            (head, ", ".join(f"`{n}`" for n in lists[key] if not {n, f"{key}.{n}"} & lists["not_sent"].keys()))
            for key, head in heads.items()
        ]
        reasons = [(f"`{name}`", "Never", why) for name, why in lists["not_sent"].items()]
        reasons += [(f"`{name}`", "Where it fits", why) for name, why in lists.get("sent_where_it_fits", {}).items()]
        parts += [f"## {protocol.title}", table(("What", "Sent"), sent), table(("Exception", "Sent", "Why"), reasons)]
    return page("The kinds of tools, items and options that the suite sends", *parts)


def scenario_page() -> str:
    sections = {
        "The file": "",
        "A turn or another step": "$defs/steps/items",
        "An item under `model`": "$defs/output/items",
    }
    sections |= {"A result": "$defs/results/items", "A tool": "$defs/tools/additionalProperties"}
    sections |= {f"Under `{key}`": f"$defs/{key}" for key in ("request", "expect", "upstream", "loop", "sent_as")}
    sections |= {"An MCP server": "properties/servers/additionalProperties"}
    deliveries = [(f"`{each.name}`", ", ".join(each.nonstandard_on), each.about) for each in DELIVERIES.values()]
    parts = keys(scenario_file.SCHEMA, sections)
    spellings = [(f"`{name}`", ", ".join(each.edits), each.about) for name, each in client_spellings().items()]
    return page(
        "Scenario files",
        *parts,
        "## Deliveries",
        table(("Delivery", "Odd in", "What it is"), deliveries),
        "## Spellings",
        table(("Spelling", "Protocols", "What it means"), spellings),
    )


def target_page() -> str:
    files = (target_file.BUILT_IN / f"{name}.yaml" for name in target_file.built_in_names())
    built_in = [
        (f"[`{file.stem}`](../../harness/turnproof/target/built_in/{file.name})", _first_comment(file))
        for file in files
    ]
    sections = {"A target file": "", **{f"Under `{key}`": f"properties/{key}" for key in ("start", "signing", "force")}}
    sections |= {f"Under `{key}`": f"$defs/{key}" for key in (*engines.NAMES, "syntax")}
    return page(
        "Targets",
        "`--target` takes a built-in name, a target file or a base URL. The targets for hosted APIs and for Ollama "
        "have been run only against a mock on loopback.",
        table(("Built-in", "What it is"), built_in),
        *keys(target_file.SCHEMA, sections),
        "## Features that a target can declare unsupported",
        "Beside these, each [kind](kinds.md) has a name, such as `tool:web_search`.",
        table(("Feature", "What it is"), [(f"`{name}`", about) for name, about in OPTIONAL.items()]),
    )


def _first_comment(file: Path) -> str:
    return " ".join(line[2:] for line in re.findall(r"\A(?:# .*\n)*", file.read_text(encoding="utf-8"))[0].splitlines())


def client_page() -> str:
    rows = [
        (f"`{each.name}`", each.title, each.version or "", ", ".join(f"`{name}`" for name in each.protocols))
        for each in client_file.resolve_clients(client_file.built_in_names())
    ]
    built_in = table(("Built-in", "Client", "Version", "Protocols"), rows)
    return page("Real clients", built_in, *keys(client_file.SCHEMA, {"A client file": ""}))


def report_page() -> str:
    sections = {"The file": "", **{f"A {name}": f"$defs/{name}" for name in ("cause", "case", "finding", "step")}}
    rows = [
        (f"`{each.id}`", f"`{each.tag or each.feature}`" * bool(each.tag or each.feature), each.about)
        for each in PROFILES
    ]
    return page(
        "report.json",
        "[The JSON Schema](../../harness/turnproof/report/report.schema.json) has every field. Readers should pass "
        "over those that they do not know. turnproof refuses a report whose `format` is newer than its own.",
        *keys(report_file.SCHEMA, sections, partly=True),
        "## Profiles",
        "A built-in case counts in the last of these whose tag or feature it has. Any other case counts in `own`.",
        table(("Profile", "Tag or feature", "Covers"), rows),
    )


def recordings_page() -> str:
    no_formats = ("advice", "bodies", "damage", "parts", "websocket")
    names = (each.name for each in pkgutil.iter_modules(readers.__path__) if each.name not in no_formats)
    formats = "\n".join(f"- {' '.join(described(f'cassette.readers.{name}').split())}" for name in names)
    titles = {"layout": "A cassette", "sameness": "Recording again", "matching": "Matching", "redact": "Redaction"}
    parts = []
    for module, title in titles.items():
        _summary_for_developers, _, details = described(f"cassette.{module}").partition("\n\n")
        if module == "layout":
            parts += [f"## {title}", "A cassette is in vcrpy's format. What we add lies under `response.turnproof`."]
        else:
            parts.append(f"## {title}")
        parts.append(details)
    return page("Recordings and cassettes", "## The formats that are read", formats, *parts)


def reference_pages() -> dict[str, str]:
    return {
        "rules.md": reference.markdown(list(rules().values())) + "\n",
        "options.md": options(),
        "protocols.md": protocols_page(),
        "refusals.md": refusals(),
        "kinds.md": kinds(),
        "scenario-file.md": scenario_page(),
        "target-file.md": target_page(),
        "client-file.md": client_page(),
        "report-file.md": report_page(),
        "recordings.md": recordings_page(),
    }
