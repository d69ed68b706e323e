"""The pass that links consequences to causes, and the data that it goes by."""

from dataclasses import replace

from turnproof.judge.blame import BROKEN_BY_SERVER
from turnproof.judge.by_design import BY_DESIGN
from turnproof.judge.catalogue import SOURCES, effects, rules
from turnproof.judge.checks import CLIENT_CHECKS, EXCHANGE_CHECKS, STORAGE_CHECKS, TURN_CHECKS
from turnproof.judge.excuses import EXCUSES
from turnproof.judge.explain import Found, by_root
from turnproof.judge.findings import findings_of
from turnproof.judge.leak_evidence import LEAKED
from turnproof.protocols.base import Breach
from turnproof.protocols.delivery import DELIVERIES
from turnproof.run.tries import UNDER_LOAD


def explained(*found):
    findings = findings_of(by_root(found), lambda breach: rules()[breach.rule].level)
    return {finding.rule: [each.rule for each in finding.consequences] for finding in findings}


def at(turn, rule, **fields):
    return Found(Breach(rule, "A breach.", **fields), turn)


def test_a_chain_of_consequences_lies_under_its_root_in_any_order():
    chain = [at(1, "stream.delta-mismatch"), at(1, "reply.item-lost"), at(1, "turn.unexpected")]
    for found in (chain, chain[::-1]):
        (root, consequences), *others = explained(*found).items()
        assert (root, sorted(consequences), others) == (
            chain[0].breach.rule,
            ["reply.item-lost", "turn.unexpected"],
            [],
        )


def test_of_two_that_could_explain_each_other_the_first_is_the_cause():
    pair = [at(1, "call.arguments-not-json"), at(1, "reply.item-altered", subject="call")]
    assert explained(*pair) == {"call.arguments-not-json": ["reply.item-altered"]}


def test_another_turn_another_subject_or_another_party_explains_nothing():
    invalid = at(2, "upstream.request-invalid")
    assert len(explained(at(1, "history.item-lost"), invalid)) == 2
    assert len(explained(at(2, "history.item-lost", party="client"), invalid)) == 2
    assert len(explained(at(1, "call.arguments-not-json"), at(1, "reply.item-altered", subject="assistant"))) == 2


def test_a_refusal_may_follow_from_an_emptied_text_and_never_from_other_words():
    invalid = at(2, "upstream.request-invalid")
    assert len(explained(at(2, "history.item-altered", change="emptied"), invalid)) == 1
    assert len(explained(at(2, "history.item-altered", change="quoted as a JSON string"), invalid)) == 2


def test_damage_to_a_tool_or_an_option_explains_no_refusal_of_the_history():
    of_tools, of_history = at(2, "upstream.request-invalid"), at(2, "upstream.request-invalid", field="history")
    for rule, field in (("request.tool-altered", ""), ("request.option-lost", ""), ("request.detail-lost", "option")):
        assert len(explained(at(2, rule, field=field), of_tools)) == 1
        assert len(explained(at(2, rule, field=field), of_history)) == 2
    assert len(explained(at(2, "request.detail-lost", field="part"), of_history)) == 1


def test_a_final_response_that_lacks_a_text_explains_only_the_later_loss_of_that_text():
    mismatch = at(1, "stream.final-mismatch", subject="items", field="assistant")
    assert len(explained(mismatch, at(2, "history.item-lost", subject="assistant", origin=1))) == 1
    assert len(explained(mismatch, at(2, "history.item-lost", subject="call", origin=1))) == 2
    assert len(explained(replace(mismatch, turn=2), at(2, "history.item-lost", subject="assistant", origin=1))) == 2


def test_every_rule_that_the_data_names_exists():
    effects = [effect for rule in rules().values() for effect in rule.explains]
    effects += [effect for excuse in EXCUSES for effect in excuse.covers]
    assert {effect.rule for effect in effects} <= rules().keys()


def test_a_should_never_explains_a_must_since_that_would_pass_the_case():
    lesser = [rule for rule in rules().values() if rule.level == "should"]
    assert [rule.id for rule in lesser if any(rules()[each.rule].level == "must" for each in rule.explains)] == []


def test_every_rule_has_a_check_that_says_what_it_needs():
    checks = (*TURN_CHECKS, *EXCHANGE_CHECKS, *STORAGE_CHECKS, *CLIENT_CHECKS)
    checked = {rule for check in checks for rule in check.rules}
    assert checked | {BROKEN_BY_SERVER, BY_DESIGN, LEAKED, UNDER_LOAD} == rules().keys()


def test_every_rule_has_a_link_or_says_that_the_judgement_is_our_own():
    for rule in rules().values():
        for source in rule.sources:
            assert source.link.startswith("https://") or source.name in (SOURCES["ours"][0], SOURCES["scenario"][0])


def test_every_odd_delivery_says_what_it_can_bring_about():
    for delivery in (delivery for delivery in DELIVERIES.values() if delivery.nonstandard_on):
        assert {effect.rule for effect in effects(f"odd-{delivery.name}")} <= rules().keys(), delivery.name
