"""Verdicts."""

import re
from dataclasses import replace

import pytest

from support import cases
from turnproof.judge.catalogue import rules
from turnproof.judge.gaps import Gap
from turnproof.report import markdown, markdown_matrix, page, terminal, wording
from turnproof.report.profiles import PROFILES, profile_of
from turnproof.report.scorecards import scorecards
from turnproof.report.severity import causes_line
from turnproof.results import LeftOut, Shard
from turnproof.run.case_results import planned


def core(run):
    return scorecards(run)[0].grades[0]


@pytest.mark.parametrize(
    ("tags", "features", "profile"),
    [
        ("core", "", "core"),
        ("core", "streaming", "streaming"),
        ("core", "streaming chaining", "chaining"),
        ("state", "streaming chaining", "state"),
        ("errors", "chaining", "errors"),
        ("extended heavy", "streaming", "heavy"),
        ("delivery", "streaming", "delivery"),
        ("core heavy", "streaming chaining websocket", "websocket"),
        ("errors", "conversations", "conversations"),
        ("state", "chaining compaction", "compaction"),
    ],
)
def test_a_case_counts_in_one_profile(case, tags, features, profile):
    assert profile_of(case("a", tags=tuple(tags.split()), features=tuple(features.split()))).id == profile


def test_no_built_in_case_falls_into_a_core_profile_for_lack_of_a_tag():
    basic = [each for each in map(planned, cases()) if profile_of(each) in PROFILES[:3]]
    assert basic
    assert [each.id for each in basic if "core" not in each.tags] == []


@pytest.mark.parametrize("gap", ["inconclusive", "unsupported", "error", "deselected", "heavy", "shard", "unrun"])
def test_a_case_that_was_not_judged_never_raises_a_verdict(case, run, gap):
    def verdict(*others):
        if gap in ("inconclusive", "unsupported", "error"):
            return core(run(*others, case("gap", gap))).verdict
        return core(run(*others, deselected=(LeftOut("gap", "responses", gap, True),))).verdict

    assert core(run(case("a"))).verdict == "conformant"
    assert (verdict(), verdict(case("a")), verdict(case("a", "failed"))) == ("not tested", "partial", "failing")


def test_a_known_failure_still_fails_and_a_should_does_not(case, run):
    assert core(run(case("a", "failed", "history.item-lost", known=True))).verdict == "failing"
    assert core(run(case("a", "passed", "stream.no-event-name"))).verdict == "conformant"


def test_protocols_routes_and_own_scenarios_are_judged_apart(case, run):
    made = run(
        case("a"), case("b", "failed", route="x"), case("c", protocol="chat"), case("d", "failed", built_in=False)
    )
    assert [(card.title, [(g.profile.id, g.verdict) for g in card.grades]) for card in scorecards(made)] == [
        ("Responses", [("core", "conformant"), ("own", "failing")]),
        ("Responses via x", [("core", "failing")]),
        ("Chat Completions", [("core", "conformant")]),
    ]
    assert scorecards(replace(made, reach="recordings")) == []


def test_a_partial_profile_says_why(case, run):
    codes = ["no-route", "needs-mock", "needs-mock", "too-large"]
    gaps = [case(str(n), "unsupported", gap=Gap(code, "Any words.")) for n, code in enumerate(codes)]
    assert core(run(case("a"), *gaps)).detail == "1 of 5 passed, 2 needing a mock, 1 lacking a route, 1 unsupported"


def test_causes_are_ranked_by_what_a_user_suffers_and_not_by_their_number_of_cases(case, run):
    def failing(name, rule, *conditions, subject=""):
        tags = ("core",) if name == "loop" else ("extended",)
        made = case(name, "failed", rule, conditions=dict.fromkeys(conditions, 1), tags=tags)
        finding = replace(made.findings[0], subject=subject, change=rules()[rule].change)
        return replace(made, findings=(finding,))

    worst_first = [
        failing("danger", "conversation.leaked", "at once"),
        failing("loop", "history.item-lost", "tool", subject="call"),
        failing("content", "reply.item-altered", "large number", subject="call"),
        failing("rare", "turn.failed", "tool_choice: none", "tool"),
        failing("lacking", "request.detail-lost", "option: seed", subject="seed"),
        failing("should", "stream.no-event-name", "streamed"),
    ]
    cases = []
    for number, each in enumerate(worst_first, 1):
        cases += [replace(each, id=f"{each.id} {copy}", route=each.id) for copy in range(number)]
        cases += [case(f"fine {each.id} {copy}", route=each.id) for copy in range(number)]
    made = run(*cases)
    assert [cause.cases[0].split()[0] for cause in made.causes] == [each.id for each in worst_first]
    assert [cause.impact for cause in made.causes[:5]] == [each.id for each in worst_first[:5]]
    assert causes_line(made) == (
        "5 causes must be fixed: 1 breaks ordinary tool loops or agents, 1 leaks data or runs a tool unasked, "
        "1 silently changes less common content, 1 needs rare input, 1 is an optional feature that is missing. "
        "1 more should be."
    )
    lines = list(terminal.summary_lines(made))
    apart = lines.index("Optional features that the target lacks, and does not clearly refuse:")
    assert lines[apart - 1].startswith("should")
    assert "`seed`" in lines[apart + 1]


def test_a_replay_is_never_shown_as_live(case, run):
    replay = run(case("a"), reach="replay", recorded="2026-01-02")
    forms = [page.report(replay), page.matrix([replay], ["a"]), page.badge(replay), markdown.summary(replay)]
    for text in (
        *forms,
        markdown_matrix.matrix([replay]),
        wording.heading(replay),
        "".join(terminal.summary_lines(replay)),
    ):
        words = re.sub(r"(?s)<(style|script)>.*?</\1>", "", text).lower()
        assert "replay" in words
        assert not re.search(r"\blive\b", words)


def test_the_badge_is_green_only_for_a_whole_live_pass(case, run):
    def look(made):
        svg = page.badge(made)
        return re.search(r'aria-label="(.*?)"', svg)[1], "#1a7f37" in svg

    assert look(run(case("a"))) == ("turnproof responses: tool loops work", True)
    replay = run(case("a", upstream="chat"), reach="replay")
    assert look(replay) == ("turnproof responses (replay): tool loops work", False)
    assert look(run(case("a"), case("b", "error", protocol="chat"))) == (
        "turnproof: tool loops work on 1 of 2 routes",
        False,
    )
    assert look(run(case("a", built_in=False))) == ("turnproof responses: not tested", False)
    for less in (
        {"incomplete": "Stopped."},
        {"shard": Shard((1,), 2)},
        {"deselected": (LeftOut("b", "responses", built_in=True),)},
    ):
        assert look(run(case("a"), **less)) == ("turnproof responses: tool loops work, incomplete", False)
