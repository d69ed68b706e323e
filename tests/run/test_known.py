import re
from dataclasses import replace

import pytest

from turnproof.conversation import Failure
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.errors import InputError
from turnproof.judge.evidence import failure_line
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Excused
from turnproof.report.baseline import update_for
from turnproof.report.known import Known, KnownFailures, load_known, mark_known
from turnproof.report.known_file import update_known
from turnproof.results import CaseResult, Run, TargetInfo

LOST = Finding("history.item-lost", "must", 2, 'The "call" is gone.')
MOVED = Finding("history.reordered", "must", 2, "Moved.")
MINOR = Finding("usage.missing", "should", 1, "No usage.")
ENTRY = Known("history.item-lost", ("linear/*[responses-*-chained]",), "Fixed in the next release.")


def result(name, *findings, outcome=None):
    return CaseResult(name, "responses", outcome or ("failed" if findings else "passed"), findings=findings)


def run_with(entries, results):
    marked = tuple(mark_known(each, entries, strict=False) for each in results)
    return diagnosed(Run(TargetInfo("server"), "gateway", marked))


def outdated(entries, results):
    return update_for(KnownFailures(tuple(entries)), run_with(entries, results)).stale


def write_known(path, results):
    old = load_known(path) if path.exists() else KnownFailures()
    update_known(path, update_for(old, run_with(old.entries, results)))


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
    assert [(entry.cases, entry.reason) for entry in load_known(path).entries] == [
        (("not-run", "still"), "Our own words: #12."),
        (("new[x]",), "The model is not shown an item"),
    ]


def test_a_wrong_rule_names_its_line(tmp_path):
    path = tmp_path / "known.yaml"
    path.write_text("known:\n  - cases: '*'\n    rule: history.lost\n    reason: x")
    with pytest.raises(InputError, match=re.escape(":3: there is no rule `history.lost`. Did you mean")):
        load_known(path)


def test_an_entry_that_names_its_subject_excuses_no_other(tmp_path):
    path, call, user = tmp_path / "known.yaml", replace(LOST, subject="call"), replace(LOST, subject="user")
    write_known(path, [result("a", call)])
    entries = load_known(path).entries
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


def test_an_entry_excuses_no_other_change_to_the_same_item(tmp_path):
    path = tmp_path / "known.yaml"
    quoted = Finding("history.item-altered", "must", 2, "Altered.", subject="result", change="quoted as JSON")
    write_known(path, [result("a", quoted)])
    entries = load_known(path).entries
    assert mark_known(result("a", quoted), entries, strict=False).known
    assert not mark_known(result("a", replace(quoted, change="cut short")), entries, strict=False).known


def test_a_fault_that_a_new_one_hides_is_not_fixed_and_the_list_that_is_written_then_fits_the_next_run(tmp_path):
    path, now = tmp_path / "known.yaml", [result("a", failure("No."))]
    write_known(path, [result("a", LOST)])
    assert outdated(load_known(path).entries, now) == []
    write_known(path, now)
    known = load_known(path)
    assert not update_for(known, run_with(known.entries, now))


def test_a_trigger_that_was_inferred_is_still_marked_so_when_it_comes_from_the_list(tmp_path):
    write_known(tmp_path / "known.yaml", [result("a", LOST)])
    (cause,) = load_known(tmp_path / "known.yaml").causes()
    assert cause.pattern.inferred


def failure(message, status=500):
    evidence = ('user      "Is the model up? It failed to answer."', failure_line(Failure(message, status)))
    return Finding("turn.failed", "must", 1, "A valid turn got an error.", evidence, change=f"HTTP {status}")


def entries_of_the_first_release(tmp_path, message, status=500, remark=""):
    """It named a failure by the first words of the server's error, in just this way."""
    words = [word for word in re.findall(r"[\w-]+", message[:300]) if word.isalpha()]
    cause = " ".join(words[:8]) + remark or str(status)
    (tmp_path / "known.yaml").write_text(f'known: [{{rule: turn.failed, cause: "{cause}", cases: a, reason: Ours.}}]')
    return load_known(tmp_path / "known.yaml").entries


@pytest.mark.parametrize(
    ("message", "status", "remark"),
    [
        ("failed to persist response resp_12ab: duplicate key", 500, " (ids resent)"),
        ("Invalid\n\n  value:\t'tool_calls'\n   is  missing", 400, ""),
        ("Cannot read 'Hello. (ref tp0123456789abx)' as a list of parts", 500, ""),
        ("Upstream said " + "0x1f " * 54 + "that nothing was found here" + " 0x1f" * 60, 500, ""),
        ("Got " + "1" * 290 + " unexpected bytes", 500, ""),
        ("", 503, ""),
        ("", None, ""),
    ],
    ids=["with ids", "white space", "marker", "clipped", "cut in a word", "no words", "no status"],
)
def test_an_entry_that_has_the_first_words_of_an_error_still_covers_it(tmp_path, message, status, remark):
    entries = entries_of_the_first_release(tmp_path, message, status, remark)
    assert mark_known(result("a", failure(message, status)), entries, strict=False).known


@pytest.mark.parametrize("other", ["Out of memory", "answer to failed", "No room" + " 0x1f" * 99])
def test_such_an_entry_covers_no_other_error(tmp_path, other):
    entries = entries_of_the_first_release(tmp_path, "failed to answer")
    assert not mark_known(result("a", failure(other)), entries, strict=False).known
