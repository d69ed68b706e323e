"""One test that has the marker: where its cassette is, what fails it, and what is saved."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, fields
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from turnproof import __version__
from turnproof.cassette.fresh_values import FreshValues
from turnproof.cassette.loading import TooNew, Unreadable
from turnproof.cassette.model import Cassette
from turnproof.cassette.store import load, save
from turnproof.errors import InputError, suggest
from turnproof.files import shown
from turnproof.jsonio import as_int, as_text
from turnproof.judge.catalogue import rules
from turnproof.judge.evidence import item_lines
from turnproof.plugin.application_verdict import judge_application, own_faults
from turnproof.plugin.marker.interception import intercepting
from turnproof.plugin.marker.offline import offline
from turnproof.plugin.marker.tape import Tape
from turnproof.report.terminal import case_text
from turnproof.report.wording import count, one_line, party_note, plain
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_SUFFIX = ".turnproof.yaml"  # pytest-recording has the same folder, and plain `.yaml`
_LONGEST_NAME = 100
_RECORD_AGAIN = "If the change is meant, record it with --cassette-mode=missing."
_MAY_PASS = (0, 401, 403, 408, 429)  # with any 5xx, the statuses that say nothing of the request
_KEY_VARIABLES = ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY", "MISTRAL_API_KEY")


@dataclass(frozen=True, slots=True)
class MarkerOptions:
    fresh: tuple[str, ...] = ()  # patterns of further values that differ from run to run
    ignore_hosts: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()  # rules that the application breaks on purpose
    strict: bool = False


class MarkedTest:
    def __init__(self, item: pytest.Item, is_scripted: Callable[[str], bool]) -> None:
        """`is_scripted` tells whether a URL is that of a `scripted_model`. Raises InputError."""
        self.notes: list[str] = []  # for the summary of the run
        self._item = item
        self._is_scripted = is_scripted
        self._options = _read_options(item)
        self._mode: str = item.config.option.turnproof_cassette_mode or "replay"
        self._path = _cassette_path(item)
        self._cassette = self._load()
        recorded_on = _date_of(self._cassette) or date.today()
        fresh = FreshValues(recorded_on, [_compiled(pattern) for pattern in self._options.fresh])
        self._tape = Tape(self._cassette, fresh, may_go_live=self._mode != "replay", ignores=self._ignores)
        self._refused_hosts: list[str] = []
        self._hops_in_test: int | None = None  # the rest are of its fixtures' teardown; None until the test has ended
        self._has_failed = False

    def _load(self) -> Cassette:
        if self._mode in ("off", "record") or not self._path.exists():
            return Cassette(())
        try:
            return load(self._path)
        except Unreadable as error:
            if self._mode == "replay" or isinstance(error.__cause__, TooNew):
                raise
            return Cassette(())

    def _ignores(self, asked: Exchange) -> bool:
        if self._is_scripted(asked.url):
            return True
        return urlsplit(asked.url).hostname in self._options.ignore_hosts and Hop(asked).protocol is None

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as stack:
            stack.enter_context(intercepting(self._tape))
            if self._mode == "replay":
                stack.enter_context(offline(self._options.ignore_hosts, self._refused_hosts))
                environment = stack.enter_context(pytest.MonkeyPatch.context())
                for name in _KEY_VARIABLES:
                    if not os.environ.get(name):  # an SDK does not start without one
                        environment.setenv(name, "made-up")
            yield

    def take_misses(self) -> str:
        """What the replay could not answer since this was last called. Later misses mostly follow from the first."""
        misses, hosts = self._tape.misses, self._refused_hosts
        problem = ""
        if misses and not self._path.exists():
            problem = f"There is no cassette {shown(self._path)}. Record it with --cassette-mode=missing."
        elif misses:
            problem = f"{shown(self._path)}: {misses[0]}\n{_RECORD_AGAIN}"
            if "\n+ result " in problem:
                problem += " If a value differs in each run, give a pattern for it in the marker's `fresh`."
        elif hosts:
            problem = (
                f"The test tried to reach {hosts[0]} in a way that cannot be recorded, and a replay stays off the "
                "network. To let it through, name it in the marker's `ignore_hosts`."
            )
        misses.clear()
        hosts.clear()
        return plain(problem)

    def end_of_test(self, *, has_failed: bool) -> str:
        """All that fails the test, once its function has returned or raised."""
        hops = self._tape.hops()
        self._hops_in_test, self._has_failed = len(hops), has_failed
        if problem := self.take_misses():
            return problem
        result = judge_application(self._item.name, hops, self._tape.secrets, self._options.allow)
        faults = own_faults(result, strict=self._options.strict)
        for finding in result.findings:
            if finding not in faults.findings:
                self.notes.append(one_line(f"{finding.level}  {finding.rule}{party_note(finding)}   {finding.message}"))
        if faults.findings:
            return case_text(faults)
        return "" if has_failed or self._mode != "replay" else self._unasked()

    def _unasked(self) -> str:
        in_test = as_int(self._cassette.about.get("in_test")) or len(self._cassette.hops)
        unasked = [index for index in self._tape.unasked_turns() if index < in_test]
        if not unasked:
            return ""
        newest_items = item_lines(self._cassette.hops[unasked[0]].request.items)[-3:]
        heading = (
            f"{shown(self._path)}: The test never made {count(len(unasked), 'recorded request')}. "
            f"The first is interaction {unasked[0] + 1}, which ends in:"
        )
        return plain("\n".join([heading, *(f"- {line}" for line in newest_items), _RECORD_AGAIN]))

    def finish(self) -> str | None:
        """Save the cassette if that is due. Returns what became of the test, in words that follow a number."""
        hops = self._tape.hops()
        if self._hops_in_test is None or not (hops or self._path.exists()):
            return None
        if self._mode == "off":
            return "live"
        is_unchanged = not self._tape.has_gone_live and (self._has_failed or not self._tape.unasked_turns())
        if self._mode == "replay" or (self._mode == "missing" and is_unchanged):
            return "replayed"
        if self._has_failed and (not hops or _met_outage(hops)):
            self.notes.append("Nothing was saved, since the test failed without an answer from its server.")
            return "not recorded"
        about: dict[str, object] = {"recorded": date.today().isoformat(), "turnproof": __version__}
        if self._hops_in_test < len(hops):
            about["in_test"] = self._hops_in_test
        save(self._path, Cassette(tuple(hops), about), self._tape.secrets)
        return "recorded"


def _met_outage(hops: Collection[Hop]) -> bool:
    for hop in hops:
        exchange = hop.exchange
        if exchange.status in _MAY_PASS or exchange.status >= 500 or exchange.ending in ("cut", "deadline"):
            return True
    return False


def _date_of(cassette: Cassette) -> date | None:
    try:
        return date.fromisoformat(as_text(cassette.about.get("recorded"))[:10])
    except ValueError:
        return None


def _read_options(item: pytest.Item) -> MarkerOptions:
    """A test's own marker adds to those of its class and its module."""
    names = [option.name for option in fields(MarkerOptions)]
    lists: dict[str, tuple[str, ...]] = {"fresh": (), "ignore_hosts": (), "allow": ()}
    strict = False
    for marker in reversed(list(item.iter_markers("turnproof"))):
        if marker.args:
            raise InputError(f"The marker `turnproof` takes only keywords: {', '.join(names)}.")
        for name, value in marker.kwargs.items():
            if name not in names:
                raise InputError(f"The marker `turnproof` has no option `{name}`. {suggest(name, names)}")
            if name == "strict":
                strict = bool(value)
            else:
                lists[name] += _texts(name, value)
    for rule in lists["allow"]:
        if rule not in rules():
            raise InputError(f"There is no rule `{rule}`. {suggest(rule, rules())}")
    return MarkerOptions(**lists, strict=strict)


def _texts(name: str, value: object) -> tuple[str, ...]:
    texts = tuple(value) if isinstance(value, list | tuple | set) else (value,)
    if not all(isinstance(text, str) for text in texts):
        raise InputError(f"The marker's `{name}` takes a string or a list of strings.")
    return tuple(map(str, texts))


def _compiled(pattern: str) -> re.Pattern[str]:
    try:
        compiled = re.compile(pattern)
    except re.error as error:
        raise InputError(f"`{pattern}` in the marker's `fresh` is no regular expression: {error}.") from None
    if compiled.fullmatch(""):
        raise InputError(f"`{pattern}` in the marker's `fresh` matches the empty string. Use `+` in place of `*`.")
    return compiled


def _cassette_path(item: pytest.Item) -> Path:
    module, root = item.path.with_suffix(""), item.config.rootpath
    folder = module.parent / "cassettes" / module.name
    if given := item.config.option.turnproof_cassette_dir:
        below_root = module.relative_to(root) if module.is_relative_to(root) else module.name
        folder = item.config.invocation_params.dir / given / below_root
    classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
    return folder / f"{_file_name('.'.join([*classes, item.name]))}{_SUFFIX}"


def _file_name(test: str) -> str:
    """A digest keeps two tests apart whose parameters differ only in what a file system drops, such as their case."""
    name, bracket, parameters = test.partition("[")
    safe = (name + bracket + re.sub(r"[^a-z0-9_.\]-]+", "-", parameters.lower()))[:_LONGEST_NAME]
    if safe == test:
        return test
    return f"{safe}-{hashlib.sha256(test.encode(errors='replace')).hexdigest()[:8]}"
