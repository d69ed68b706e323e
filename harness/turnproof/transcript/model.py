"""A transcript: all that crossed the wire in one case, whether it comes from a run, a cassette or another tool."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from turnproof import protocols
from turnproof.conversation import Failure, Options, Parent, Request, ToolChoice
from turnproof.jsonio import Json, Object, as_object, as_text, dig, parse_or_none
from turnproof.protocols.base import Protocol, Reading
from turnproof.protocols.reading import ReadRequest, read_exchange, read_request
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script
from turnproof.wire import Exchange, Party

_OF_ANOTHER_CASE = -1  # in a cassette, in place of a hop's step
_HEADERS_THAT_ARE_READ = ("content-type", "location")


@dataclass(frozen=True)
class Hop:
    """One exchange between two parties: the client calls the server, and the server calls the model.

    A hop reads its own bytes, once, so the client and the judge share that work and cannot read them differently.
    """

    exchange: Exchange
    callee: Party = "server"
    turn: int | None = None  # the step of the script that it belongs to
    aside: bool = False  # no turn itself, but sent to learn what reached a real model in that one

    def with_exchange(self, exchange: Exchange) -> Hop:
        """This hop with a redacted exchange. Mostly only headers differ, and then what was read of it is kept."""
        if exchange == self.exchange:
            return self
        changed = replace(self, exchange=exchange)
        if _what_is_read(exchange) == _what_is_read(self.exchange):
            vars(changed).update(vars(self), exchange=exchange)
        return changed

    def placed(self, callee: Party, turn: int) -> Hop:
        """This hop, once it is known where it belongs. What was read of it is kept."""
        changed = replace(self)
        vars(changed).update(vars(self), callee=callee, turn=turn)
        return changed

    @property
    def protocol(self) -> Protocol | None:
        """The protocol, if this goes to a route for turns. Only then is there a `request` and a `reading`."""
        return protocols.for_path(self.exchange.path) if self.exchange.method == "POST" else None

    @cached_property
    def body(self) -> Object:
        """The request's body. Empty if it was not recorded."""
        return self._read.body if self.protocol else as_object(parse_or_none(self.exchange.request_body))

    @cached_property
    def request(self) -> Request:
        """The request, or a stand-in if it is malformed."""
        return self._read.request or self._stand_in()

    @property
    def malformed(self) -> Failure | None:
        """Why the vendor would refuse the request for its form alone."""
        return self._read.refusal

    @cached_property
    def reading(self) -> Reading:
        protocol = self.protocol
        assert protocol
        return read_exchange(protocol, self.request, self.exchange)

    @cached_property
    def _read(self) -> ReadRequest:
        assert self.protocol
        return read_request(self.protocol.name, self.exchange.path, self.exchange.request_body)

    def _stand_in(self) -> Request:
        """A request that asks for as little as it can, so that no reply is at fault for what it may have asked."""
        body = self.body
        streamed = protocols.framing_of(self.exchange.body) is not None
        parent = as_text(body.get(self.protocol.field_names.parent)) if self.protocol else ""
        conversation = as_text(body.get("conversation")) or as_text(as_object(body.get("conversation")).get("id"))
        return Request(
            model="",
            items=(),
            options=Options(tool_choice=ToolChoice("named")),
            stream=bool(body.get("stream", streamed)),
            parent=Parent(parent) if parent else None,
            conversation=conversation or None,
            compact=self.exchange.path.endswith("/compact"),
            wants_usage=False,
        )


def _what_is_read(exchange: Exchange) -> Exchange:
    """The exchange without the values of the headers that have no bearing on how it is read."""
    headers = {name: value if name in _HEADERS_THAT_ARE_READ else "" for name, value in exchange.headers.items()}
    return replace(exchange, request_headers={}, headers=headers)


def hops_by_step(hops: Iterable[Hop]) -> defaultdict[int | None, list[Hop]]:
    by_step: defaultdict[int | None, list[Hop]] = defaultdict(list)
    for hop in hops:
        by_step[hop.turn].append(hop)
    return by_step


@dataclass(frozen=True, slots=True)
class Recorder:
    """What the tool that kept the traffic can be trusted with."""

    faithful: bool = True  # headers and framing are as they were
    excerpt: bool = False  # replies were shortened
    own_client: bool = False  # the requests are turnproof's, and some are wrong on purpose
    from_production: bool = False  # the traffic is no test's, so no request in it is wrong on purpose


@dataclass(frozen=True, slots=True)
class Transcript:
    hops: tuple[Hop, ...]  # each hop of the client is followed by those that it caused
    script: Script | None = None  # None: nobody knows what the client or the model was meant to do
    facts: TargetFacts = field(default_factory=lambda: TargetFacts(model="", mocked=False))
    recorder: Recorder = Recorder()
    others: tuple[Hop, ...] = ()  # the turns of other cases that have a text which came to this one unasked
    asides: tuple[Hop, ...] = ()  # weighings of a turn, and requests for its rendered prompt

    @classmethod
    def of_cassette(cls, hops: Sequence[Hop], script: Script, facts: TargetFacts) -> Transcript:
        own = tuple(hop for hop in hops if hop.turn != _OF_ANOTHER_CASE and not hop.aside)
        others = tuple(hop for hop in hops if hop.turn == _OF_ANOTHER_CASE)
        return cls(own, script, facts, others=others, asides=tuple(hop for hop in hops if hop.aside))

    def prompt_of(self, hop: Hop) -> str | None:
        """The prompt that the server rendered for a turn, if its reply or a route of its own shows that."""
        if not self.facts.prompt_path:
            return None
        document = self._rendering_of(hop) if self.facts.prompt_route else hop.reading.document
        prompt = dig(document, self.facts.prompt_path)
        return prompt if isinstance(prompt, str) else None

    def _rendering_of(self, hop: Hop) -> Json:
        for aside in self.asides:
            if aside.exchange.ok and aside.exchange.request_body == hop.exchange.request_body:
                return parse_or_none(aside.exchange.body)
        return None

    @property
    def cassette_hops(self) -> tuple[Hop, ...]:
        others = [replace(hop, turn=_OF_ANOTHER_CASE) for hop in self.others]
        return *self.hops, *self.asides, *others
