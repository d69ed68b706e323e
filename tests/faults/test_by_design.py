"""A change that a target file declares as design is a `should`, and no other fault hides behind it."""

import json

import pytest

from faults.bench import bench, cases_of
from gateway.switch import Switch
from turnproof.errors import InputError
from turnproof.target.loading import resolve_target
from turnproof.transcript.facts import Design, TargetFacts

CASE = "requests/whole-schema[chat-plain-resent]"
STRIPPED = "req-schema-keywords-stripped"
ENTRY = {"does": "trims schemas", "source": "the manual", "rule": "request.tool-altered", "saying": ["oneOf"]}


def design(*saying, rule="request.tool-altered"):
    return Design("trims schemas", "the manual", rule, saying)


def without_enum(ask, _):
    for tool in ask.tools:
        tool.fields["parameters"]["properties"].get("size", {}).pop("enum", None)


def run(switches, *designs):
    with bench("chat", switches, by_design=designs) as play:
        return play(cases_of("chat")[CASE]).result


def rules_broken(result):
    return [(finding.rule, finding.level) for finding in result.findings]


def test_a_documented_change_is_a_should_with_its_source():
    result = run([Switch({"ask": without_enum})], design("enum"))
    assert (result.outcome, rules_broken(result)) == ("passed", [("turn.changed-by-design", "should")])
    assert result.findings[0].evidence[-1].endswith("`request.tool-altered`. The server documents it here: the manual")


@pytest.mark.parametrize(
    "declared",
    [design("pattern"), design("became"), design("another schema", rule="history.item-altered")],
    ids=["other keywords are lost too", "the difference is too long to be shown", "another rule"],
)
def test_a_change_that_goes_further_than_the_design_stays_a_must(declared):
    result = run([STRIPPED], declared)
    assert rules_broken(result)[0] == ("request.tool-altered", "must")


def test_a_server_that_changes_nothing_gets_no_finding():
    assert run([], design("became nothing")).findings == ()


def test_a_cassette_keeps_the_design():
    facts = TargetFacts("model", mocked=True, by_design=(design("oneOf"),))
    assert TargetFacts.from_json(json.loads(json.dumps(facts.to_json()))) == facts


def target_with(tmp_path, **fields):
    (tmp_path / "target.yaml").write_text(json.dumps({"url": "http://127.0.0.1:1", **fields}))
    return resolve_target(str(tmp_path / "target.yaml"))


def test_a_route_has_the_design_of_its_target_and_its_own(tmp_path):
    routes = {"plain": {}, "odd": {"by_design": [{**ENTRY, "saying": ["const"]}]}}
    plain, odd = target_with(tmp_path, by_design=[ENTRY], routes=routes).routes
    assert (plain.by_design, odd.by_design) == ((design("oneOf"),), (design("oneOf"), design("const")))


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"rule": "request.tool-alterd"}, "Did you mean `request.tool-altered`"),
        ({"rule": "conversation.leaked"}, "cannot be broken by design"),
        ({"rule": "turn.failed"}, "cannot be broken by design"),
        ({"saying": "oneOf"}, "list"),
        ({"saying": [""]}, "saying"),
    ],
)
def test_a_wrong_entry_is_refused(tmp_path, changes, says):
    with pytest.raises(InputError, match=says):
        target_with(tmp_path, by_design=[{**ENTRY, **changes}])
