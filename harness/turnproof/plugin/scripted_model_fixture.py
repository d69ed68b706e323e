"""The `scripted_model` fixture: the mock at a URL, and a failure if the test's own code mishandles the history."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import pytest
from aiohttp import web

from turnproof.errors import InputError
from turnproof.mock.model import MODEL, MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.reply_list import ReceivedRequest, Replies, ReplyList
from turnproof.net.server import LOOPBACK, Server
from turnproof.plugin.application_verdict import judge_application, own_faults
from turnproof.protocols.delivery import delivery_named
from turnproof.protocols.vendors import vendor_named
from turnproof.recordings.visitors import Visitors
from turnproof.report.terminal import case_text
from turnproof.report.wording import plain
from turnproof.run.loop_thread import LoopThread
from turnproof.scenario.loading import find_scenarios, load_scenario, parse_scenario
from turnproof.scenario.model import Scenario
from turnproof.transcript.model import Hop
from turnproof.wire import Exchange

_NO_REQUEST = "No request reached the scripted model."


@dataclass(frozen=True, slots=True)
class ScriptedModel:
    root_url: str  # for Anthropic's SDKs, which add `/v1` themselves
    name: str = MODEL
    requests: list[ReceivedRequest] = field(default_factory=list, compare=False, repr=False)

    @property
    def url(self) -> str:
        return f"{self.root_url}/v1"


class ScriptedModels:
    """The fixture's value. Each call starts one more model for the test."""

    def __init__(self, item: pytest.Item) -> None:
        self._item = item
        self._running = ExitStack()
        self._environment = pytest.MonkeyPatch()
        self._models: list[ScriptedModel] = []
        self._verdicts: list[Callable[[], list[str]]] = []  # each gives the problems of one model

    def __call__(
        self,
        scenario: Replies | str | os.PathLike[str],
        *,
        delivery: str | None = None,
        vendor: str | None = None,
        strict: bool = False,
    ) -> ScriptedModel:
        """Give a list of the model's replies, or a scenario: a file, a folder, or YAML text of several lines.

        `strict` fails on `should` findings too.
        """
        played_vendor = vendor_named(vendor) if vendor else None
        played_delivery = delivery_named(delivery) if delivery else None
        received: list[ReceivedRequest] = []
        if isinstance(scenario, str | os.PathLike):
            visitors = Visitors(self._scenarios(scenario), played_vendor, played_delivery)
            self._verdicts.append(partial(_problems_of_visitors, visitors, strict=strict))
            return self._serve(visitors.model, received)
        if not isinstance(scenario, list | tuple):
            raise InputError("`scripted_model` takes a list of the model's replies, or a scenario's path or text.")
        replies = ReplyList(scenario, received, played_delivery)
        self._verdicts.append(partial(_problems_of_list, self._item.name, replies, strict=strict))
        model = self._serve(MockModel(OpenTurns(), replies, played_vendor), received)
        self._point_sdks_at(model)
        return model

    def _serve(self, mock: MockModel, received: list[ReceivedRequest]) -> ScriptedModel:
        async def handle(request: web.BaseRequest, body: bytes, path: str) -> web.StreamResponse:
            hop = Hop(Exchange(request.method, path, body))
            if hop.protocol:  # before the reply, since the test may look as soon as it has that
                received.append(ReceivedRequest.of(hop.request, hop.body))
            return await mock.handle(request, body, path)

        loop_thread = LoopThread()
        self._running.callback(loop_thread.close)
        server = Server(handle)
        loop_thread.run(server.start())
        self._running.callback(lambda: loop_thread.run(server.stop()))
        self._models.append(ScriptedModel(server.url, requests=received))
        return self._models[-1]

    def _point_sdks_at(self, model: ScriptedModel) -> None:
        """A client that is made from here on needs no URL and no key."""
        self._environment.setenv("OPENAI_BASE_URL", model.url)
        self._environment.setenv("ANTHROPIC_BASE_URL", model.root_url)
        for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
            self._environment.setenv(name, "made-up")
        without_proxy = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or "localhost"
        if without_proxy != "*":
            self._environment.setenv("no_proxy", f"{without_proxy},{LOOPBACK}")

    def _scenarios(self, given: str | os.PathLike[str]) -> list[Scenario]:
        if isinstance(given, str) and "\n" in given:
            return [parse_scenario(given, self._item.path.with_name(f"{self._item.name}.yaml"), self._item.name)]
        beside_test = self._item.path.parent / given
        paths = find_scenarios(beside_test if beside_test.exists() else Path(given))
        if not paths:
            raise InputError(f"There is no scenario in {given}.")
        return [load_scenario(path, self._item.config.rootpath) for path in paths]

    def serves(self, url: str) -> bool:
        return any(url.startswith(f"{model.root_url}/") for model in self._models)

    def close(self) -> None:
        self._running.close()
        self._environment.undo()

    def problems(self) -> str:
        """Stop serving, and say all that fails the test."""
        self.close()
        problems: list[str] = []
        for verdict in self._verdicts:
            problems += verdict()
        return "\n\n".join(problems)


def _problems_of_visitors(visitors: Visitors, *, strict: bool) -> list[str]:
    """A request that the mock refused is a problem of its own only where no finding explains it."""
    if not visitors.visits:
        return [_NO_REQUEST]
    problems = []
    for result in visitors.results():
        if any(finding.fails(strict=strict) for finding in result.findings):
            problems.append(case_text(result))
    return problems or [plain(refusal) for refusal in visitors.refusals()]


def _problems_of_list(test: str, replies: ReplyList, *, strict: bool) -> list[str]:
    if not replies.exchanges:
        return [f"{_NO_REQUEST} Give your client `model.url`, or make it after the call of `scripted_model`."]
    faults = own_faults(judge_application(test, map(Hop, replies.exchanges)), strict=strict)
    if faults.findings:
        return [case_text(faults)]
    if replies.problems:
        return [plain(replies.problems[0])]
    if replies.refusals:
        return [plain(f"The model's vendor would refuse a request of the application: {replies.refusals[0]}")]
    if replies.replies_left:
        return [f"The application never asked for reply {replies.given + 1} of the list."]
    return []
