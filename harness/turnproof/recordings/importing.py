"""From a recorded conversation to a scenario that sends its requests again, and whose mock model gives its replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from turnproof.cassette.readers import open_recording
from turnproof.cassette.redact import Redactor
from turnproof.cassette.secrets import MASK
from turnproof.conversation import Item, Unknown, is_system
from turnproof.errors import InputError
from turnproof.judge.carrying import not_arrived
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Verdict, judge
from turnproof.protocols import NAMES, by_name
from turnproof.protocols.base import Vendor
from turnproof.protocols.kinds import is_feature, words_for
from turnproof.recordings.capture import Capture, capture_of
from turnproof.recordings.end_users import StandIns
from turnproof.recordings.imported_scenario import scenario_document
from turnproof.recordings.recorded_case import parsed, recorded_cases, with_the_clients_spelling
from turnproof.recordings.recorded_requests import recorded_request
from turnproof.recordings.rehearsal import rehearse
from turnproof.recordings.respelling import places_that_differ
from turnproof.recordings.speller import Speller
from turnproof.recordings.turn_tree import CannotImport, TurnNode, TurnTree, preamble
from turnproof.scenario.cases import Case, expand
from turnproof.scenario.model import Scenario
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.refused import vendors_of
from turnproof.transcript.script import unmarked
from turnproof.transcript.turns import ObservedTurn

_MOST_PLACES = 5
_REFUSALS = ("upstream.request-invalid", "turn.failed", "state.not-stored")
_NAME_IT = "If they are, name the file of its front with --gateway."


@dataclass(frozen=True, slots=True)
class Imported:
    text: str
    turns: int
    notes: tuple[str, ...]  # what was left out or changed
    case: Case  # the one that is sent as the recording was
    faults: tuple[Finding, ...]  # the server's, in the recording. Each has the scenario's number of its turn, or 0.
    vendors: tuple[Vendor, ...]  # who may have been behind the gateway, the likeliest first

    def faults_for(self, rule: str | None) -> list[Finding]:
        """Those that break this rule, or else those that are a `must`."""
        return [each for each in self.faults if each.rule == rule or (each.level == "must" and not rule)]


def import_recording(
    path: Path, other_side: Path | None = None, *, any_protocol: bool = False, gateway: str | None = None
) -> Imported:
    """With `any_protocol`, what only the recording's protocol can say is left out, and so is its client's spelling.

    Of a capture with both sides of a gateway, the requests are the client's and the replies are the model's.
    """
    capture = capture_of({each: open_recording(each) for each in (path, other_side) if each}, gateway)
    if other_side and not capture.joins_files:
        raise InputError(f"Nothing shows that {path} and {other_side} are the two sides of one gateway. {_NAME_IT}")
    if capture.gap and capture.paired.sides.undecided:
        raise InputError(capture.gap.reason)
    recorded = capture.transcript.hops
    redacted = Redactor(capture.secrets()).knowing(hop.exchange for hop in recorded).hops(recorded)
    verdict = judge(Transcript(tuple(_fit_for_a_run(redacted)), recorder=capture.transcript.recorder))
    turns = [_with_the_models_reply(turn) for turn in verdict.observed.turns.values()]
    notes = list(_unread_parts(capture))
    protocol = turns[0].protocol if turns else by_name(NAMES[0])
    has_several_protocols = any(turn.protocol.name != protocol.name for turn in turns)
    speller = Speller(protocol, any_protocol=any_protocol or has_several_protocols)
    nodes = _nodes(turns, speller, notes)
    if not nodes:
        why = " ".join(notes[:3]) or "It has no turn of a protocol that turnproof knows."
        raise InputError(f"{path} has no turn to import. {why}")

    document = scenario_document(f"Imported from {path.name}", nodes, speller)
    notes += _changed_turns(nodes)
    try:
        if any_protocol:
            notes += _losses_to_any_protocol(nodes, speller)
        else:
            document = with_the_clients_spelling(document, nodes, speller)
        scenario = parsed(document)
        if not any_protocol:
            notes += _losses(scenario, nodes, speller)
    except InputError as error:
        raise InputError(f"{path} does not make a valid scenario. In {error}") from None
    if scenario.text.count(MASK) and redacted != recorded:
        notes.append(f"It has {MASK} in place of keys.")
    if scenario.raw_protocol:
        notes.append(
            f"It has tools or items that only `{scenario.raw_protocol}` can send. --any-protocol leaves them out."
        )
    case = next(recorded_cases(scenario, nodes))
    return Imported(scenario.text, len(nodes), tuple(notes), case, _faults(verdict, nodes), _vendors_behind(turns))


def _unread_parts(capture: Capture) -> Iterator[str]:
    for recording in capture.recordings.values():
        yield from (f"Left out: {reason}." for reason in recording.skipped)
        if recording.damage:
            yield f"Only part of the recording could be read: {recording.damage}."


def _with_the_models_reply(turn: ObservedTurn) -> ObservedTurn:
    """What the client got may be what the gateway has damaged, so the mock has to say what the model said."""
    if turn.said is None:
        return turn
    if turn.attempt.model_requests[-1].protocol is turn.protocol:
        items = [replace(item, raw_protocol=None) for item in turn.said.items]
    else:
        neutral = [item for item in turn.said.items if not isinstance(item, Unknown)]
        items = [replace(item, raw_protocol=None, raw=None, message=None, id=None) for item in neutral]
    return replace(turn, said=replace(turn.said, items=tuple(items)))


def _faults(verdict: Verdict, nodes: Sequence[TurnNode]) -> tuple[Finding, ...]:
    numbers = {node.source.number: number for number, node in enumerate(nodes, 1) if node.recorded}
    of_server = [finding for finding in verdict.findings if finding.party == "server"]
    of_server.sort(key=likeliest_incident_first)
    return tuple(replace(finding, turn=numbers.get(finding.turn, 0)) for finding in of_server)


def likeliest_incident_first(finding: Finding) -> tuple[bool, bool]:
    """Most recordings are made for a refusal, or for a loop, which a damaged history brings about."""
    return not is_refusal(finding), not finding.rule.startswith("history.")


def is_refusal(finding: Finding) -> bool:
    """Whether it is that a valid turn was refused, or led to that."""
    return any(each.rule in _REFUSALS for each in finding.with_consequences)


def _vendors_behind(turns: Sequence[ObservedTurn]) -> tuple[Vendor, ...]:
    vendors: list[Vendor] = []
    for turn in turns:
        for asked in turn.attempt.model_requests:
            vendors += vendors_of(asked.hop)
    return tuple(dict.fromkeys(vendors))


def _fit_for_a_run(hops: Sequence[Hop]) -> Iterator[Hop]:
    """Our own cassettes have the marker of their run, and each run of the scenario adds its own."""
    people = StandIns()
    for hop in hops:
        body = unmarked(hop.exchange.request_body.decode("latin-1")).encode("latin-1")
        yield hop.with_exchange(replace(hop.exchange, request_body=people.put_into(body)))


def _nodes(turns: Sequence[ObservedTurn], speller: Speller, notes: list[str]) -> list[TurnNode]:
    tree = TurnTree(speller)
    last_try = {(turn.exchange.path, turn.exchange.request_body): turn for turn in turns}
    for turn in turns:
        again = last_try[turn.exchange.path, turn.exchange.request_body]
        try:
            is_retried = not turn.exchange.ok and again is not turn and not turn.plan.upstream.fails
            if is_retried and turn.exchange.request_body:
                raise CannotImport(f"its status is {turn.exchange.status}, and turn {again.number} sends it again")
            tree.add(turn)
        except CannotImport as reason:
            notes.append(f"Turn {turn.number} is left out: {reason}.")
    return tree.nodes


def _changed_turns(nodes: Sequence[TurnNode]) -> Iterator[str]:
    for node in nodes:
        turn = node.source
        if not node.recorded:
            continue
        if not (turn.whole or turn.parent or node.has_unknown_parent):
            yield f"Turn {turn.number} continues a history that is not in the recording, so it starts a conversation."
        if turn.plan.upstream.fails:
            yield f"The model failed in turn {turn.number}, and so does the mock model."
        elif turn.exchange.ending == "unrecorded":
            yield f"The reply of turn {turn.number} was not recorded. The mock model gives one of its own."
        elif not turn.exchange.ok and not node.rejected:
            yield f"Turn {turn.number} got HTTP {turn.exchange.status}. The scenario expects an answer to it."
        elif turn.exchange.ok and not turn.settled and turn.reply.stop != "other" and turn.request.generate:
            yield f"The reply of turn {turn.number} is not complete. The mock model ends it there as usual."


def _losses(scenario: Scenario, nodes: Sequence[TurnNode], speller: Speller) -> Iterator[str]:
    left_out: list[str] = []
    for node in nodes:
        left_out += _left_out_of_turn(node, scenario, speller)
    if left_out:
        yield f"Left out: {', '.join(dict.fromkeys(left_out))}."
    for case in recorded_cases(scenario, nodes):
        if case.variant not in [each.variant for each in expand(scenario, [case.protocol.name])]:
            yield f"Left out: the recorded case itself, `{case.variant}`, which cannot hold all of these turns."
        yield from _turns_that_differ(case, nodes)


def _left_out_of_turn(node: TurnNode, scenario: Scenario, speller: Speller) -> Iterator[str]:
    yield from recorded_request(node.source).left_out
    if node.recorded:
        for item in node.source.reply.items:
            if isinstance(item, Unknown) and not speller.kept([item]):
                yield f"the model's items of the type `{item.type}`"
    for name, value in speller.headers(node.source).items():
        if scenario.headers.get(name) != value:
            yield f"another `{name}` header than the first turn's"


def _turns_that_differ(case: Case, nodes: Sequence[TurnNode]) -> Iterator[str]:
    rehearsed = rehearse(case)
    for number, node in enumerate(nodes, 1):
        if not node.recorded or node.source.protocol is not case.protocol:
            continue
        if places := list(places_that_differ(node, rehearsed[number])):
            named = ", ".join(f"`{place}`" for place in places[:_MOST_PLACES])
            more = " and elsewhere" if len(places) > _MOST_PLACES else ""
            yield f"Turn {node.source.number} is not sent as it was recorded. It differs in {named}{more}."


def _losses_to_any_protocol(nodes: Sequence[TurnNode], speller: Speller) -> Iterator[str]:
    yield "Requests are sent in turnproof's own spelling, not in that of the recorded client."
    changed: set[str] = set()
    for turn in {node.source.number: node.source for node in nodes}.values():
        changed.update(_changed_later(turn))
    if changed:
        kept = "The scenario keeps each item as it was first sent."
        yield f"The client changed {', '.join(sorted(changed))} in its earlier history. {kept}"
    if features := sorted(speller.left_out):
        yield f"Left out: {', '.join(words_for(each) if is_feature(each) else each for each in features)}."


def _changed_later(turn: ObservedTurn) -> Iterator[str]:
    """What a resent history no longer has of the one before it."""
    if not turn.parent or turn.request.continues:
        return
    kinds = turn.protocol.kinds
    for detail, _ in not_arrived(kinds.of_items(turn.parent.history), kinds.of_items(turn.history)):
        yield words_for(detail.feature)
    earlier, later = _system_items(turn.parent), _system_items(turn)
    if earlier != later[: len(earlier)]:
        yield "a system message"


def _system_items(turn: ObservedTurn) -> list[Item]:
    """Those that do not stand for the instructions."""
    return list(filter(is_system, turn.history[len(preamble(turn)) :]))
