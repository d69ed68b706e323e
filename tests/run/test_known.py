import re
from dataclasses import replace

import pytest

from turnproof.errors import InputError
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Excused
from turnproof.report.known import Known, load_known, mark_known, outdated, unlisted
from turnproof.report.known_file import update_known
from turnproof.results import CaseResult

LOST = Finding("history.item-lost", "must", 2, 'The "call" is gone.')
MOVED = Finding("history.reordered", "must", 2, "Moved.")
MINOR = Finding("usage.missing", "should", 1, "No usage.")
ENTRY = Known("history.item-lost", ("linear/*[responses-*-chained]",), "Fixed in the next release.")


def result(name, *findings, outcome=None):
    return CaseResult(name, "responses", outcome or ("failed" if findings else "passed"), findings=findings)


def write_known(path, results, left_out=()):
    old = load_known(path) if path.exists() else ()
    update_known(path, old, list(outdated(old, results, left_out)), unlisted(old, results, strict=False))


def test_a_listed_failure_stays_failed_and_is_marked():
    marked = mark_known(result("linear/a[responses-plain-chained]", LOST, MINOR), [ENTRY], strict=False)
    assert (marked.outcome, marked.known) == ("failed", True)
    assert [finding.known for finding in marked.findings] == [ENTRY.reason, None]


@pytest.mark.parametrize(
    ("case", "strict"),
    [
        (result("linear/a[responses-plain-chained]", LOST, MOVED), False),
        (result("linear/a[responses-plain-resent]", LOST), False),
        (result("linear/a[responses-plain-chained]", LOST, MINOR), True),
    ],
)
def test_anything_unlisted_still_fails(case, strict):
    assert not mark_known(case, [ENTRY], strict=strict).known


def test_an_entry_is_outdated_only_by_cases_that_were_judged():
    name = "linear/a[responses-plain-chained]"
    assert list(outdated([ENTRY], [result(name)])) == [(ENTRY, ENTRY.cases[0])]
    assert list(outdated([ENTRY], [result(name, outcome="inconclusive"), result("other")])) == []
    assert list(outdated([ENTRY], [result(name, LOST), result(name.replace("/a", "/b"))])) == []


def test_writing_keeps_reasons_and_unjudged_entries_and_drops_what_is_fixed(tmp_path):
    path = tmp_path / "known.yaml"
    path.write_text('known: [{rule: history.item-lost, cases: [fixed, not-run, still], reason: "Our own words: #12."}]')
    write_known(path, [result("fixed"), result("still", LOST), result("new[x]", LOST, MINOR)])
    assert [(entry.cases, entry.reason) for entry in load_known(path)] == [
        (("not-run", "still"), "Our own words: #12."),
        (("new[x]",), LOST.message),
    ]


def test_a_wrong_rule_names_its_line(tmp_path):
    path = tmp_path / "known.yaml"
    path.write_text("known:\n  - cases: '*'\n    rule: history.lost\n    reason: x")
    with pytest.raises(InputError, match=re.escape(":3: there is no rule `history.lost`. Did you mean")):
        load_known(path)


def test_an_entry_that_names_its_cause_excuses_no_other(tmp_path):
    path, call, user = tmp_path / "known.yaml", replace(LOST, subject="call"), replace(LOST, subject="user")
    write_known(path, [result("a", call)])
    entries = load_known(path)
    assert [mark_known(result("a", found), entries, strict=False).known for found in (call, user)] == [True, False]
    assert len(list(outdated(entries, [result("a", user)]))) == 1


def test_an_entry_stays_fresh_when_its_finding_is_now_a_consequence_lowered_or_excused():
    entry = Known("history.item-lost", ("a",), "Known.")
    excused = replace(result("a"), excused=(Excused(LOST.rule, 2, "relayed"),))
    for now in (result("a", replace(MOVED, consequences=(LOST,))), result("a", replace(LOST, level="should")), excused):
        assert list(outdated([entry], [now])) == []


def test_an_entry_under_a_former_rule_covers_the_finding_that_took_its_place():
    tokens = Finding("history.tokens-differ", "must", 2, "Fewer tokens.")
    entry = Known(tokens.rule, ("a",), "Known.")
    assert mark_known(result("a", replace(LOST, consequences=(tokens,))), [entry], strict=False).known
    assert not mark_known(result("a", LOST), [entry], strict=False).known
