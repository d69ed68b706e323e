"""Every form of a report says what its good words rest on: the history or the replies alone, and which model."""

import json
import re
from dataclasses import replace

import pytest

from turnproof.judge.verdict import Unchecked
from turnproof.report import markdown, markdown_matrix, page, terminal, wording
from turnproof.report.saving import save_report
from turnproof.results import RefusedTurn, TargetInfo

NO_MOCK = Unchecked("model-requests", ("request.tool-lost",))
NO_MOCK_OR_PROMPT = Unchecked("model-requests", ("history.item-lost", "request.tool-lost"))


def forms(run):
    """Each as plain lines, without the legends that only explain the words."""
    pages = [page.report(run), page.matrix([run], ["a"])]
    pages = [re.sub(r'(?s)<(style|script|dl|title)\b.*?</\1>|<p class="key">.*?</p>', "", each) for each in pages]
    pages = [re.sub(r"<[^>]*>|(?i:what works)", "", each) for each in pages]
    summary = "\n".join([wording.heading(run), *terminal.summary_lines(run)])
    return [summary, markdown.summary(run).replace("What works", ""), markdown_matrix.matrix([run]), *pages]


@pytest.mark.parametrize("reach", ["live", "replay"])
@pytest.mark.parametrize("unchecked", [(NO_MOCK_OR_PROMPT,), ()], ids=["unseen", "an older report"])
def test_no_good_word_stands_without_replies_only(case, run, reach, unchecked, tmp_path):
    made = run(case("a", unchecked=unchecked), case("b", unchecked=(NO_MOCK,)), reach=reach)
    for text in (*forms(made), re.search(r'aria-label="(.*?)"', page.badge(made))[1]):
        praising = [line for line in text.splitlines() if re.search(r"conformant|\bworks?\b|✅ server", line)]
        assert praising
        assert [line for line in praising if "replies only" not in line] == []
    assert "#1a7f37" not in page.badge(made)
    save_report(made, tmp_path)
    assert json.loads((tmp_path / "report.json").read_text())["profiles"][0]["replies_only"] is True


def test_a_history_that_a_prompt_or_the_mock_showed_needs_no_such_remark(case, run):
    by_prompt = run(case("a", unchecked=(NO_MOCK,)), reach="live")
    by_recorded_mock = run(case("a", upstream="chat"), reach="replay")
    for made in (by_prompt, by_recorded_mock, run(case("a"))):
        assert "replies only" not in "".join([*forms(made), page.badge(made)])


def test_each_summary_names_the_model(case, run):
    made = replace(run(case("a"), reach="live"), target=TargetInfo("server", models=("heron-2",)))
    assert all("model heron-2" in text for text in forms(made))


def test_each_refused_turn_of_a_recording_is_named(case, run):
    refusals = (RefusedTurn(2, 400, "Bad\n tool_choice."), RefusedTurn(3, 200, "Overloaded."))
    summary, in_markdown, _, in_html, _ = forms(run(case("a.har", refusals=refusals), reach="recordings"))
    for text in (summary, in_markdown, in_html):
        assert "a.har, turn 2, was refused with HTTP 400: Bad tool_choice." in text
        assert "a.har, turn 3, was refused with an error inside HTTP 200: Overloaded." in text
        assert "2 turns (2 refused)" in text
