"""Judging a provider: rates over repeats, two side by side, the estimate, and the protocols of a bare URL."""

import pytest
from aiohttp import web

from run.provider import LOOP, Provider
from run.test_weighing import played
from servers import case, serving
from turnproof.errors import InputError
from turnproof.judge.rates import Rate
from turnproof.report.rates import rate_lines, side_by_side
from turnproof.results import Run, TargetInfo
from turnproof.run.discovery import with_served_protocols
from turnproof.run.estimate import estimate_line
from turnproof.run.session import RunOptions
from turnproof.target.loading import resolve_target


@pytest.mark.parametrize(
    ("rate", "interval"),  # the examples of Newcombe's "Two-sided confidence intervals for the single proportion"
    [
        (Rate(81, 263), (0.2553, 0.3662)),
        (Rate(15, 148), (0.0624, 0.1605)),
        (Rate(0, 20), (0.0, 0.1611)),
        (Rate(1, 29), (0.0061, 0.1718)),
    ],
)
def test_the_interval_is_wilsons(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=0.0001)


def test_only_a_difference_beyond_chance_counts():
    assert Rate(56, 70).differs_from(Rate(48, 80))
    assert not Rate(5, 56).differs_from(Rate(0, 29))
    assert not Rate(0, 10).differs_from(Rate(0, 20))


def repeated(name, *switches):
    result = played(Provider(*switches), RunOptions(repeat=12), weigh=False)
    return Run(TargetInfo(name), "live", (result,))


def test_repeats_give_rates_and_two_providers_stand_side_by_side():
    sound, leaking = repeated("sound"), repeated("leaking", "leaks-calls")
    (finding,) = leaking.cases[0].findings
    assert (leaking.cases[0].outcome, finding.rate, finding.frequency) == ("failed", Rate(5, 12), None)
    assert (
        finding.evidence_and_log[-1] == "It showed in 5 of 12 runs of this case (42%, 19% to 68% with 95% confidence)."
    )
    assert [line.partition(" (")[0] for line in rate_lines(leaking)] == [
        "The model had to be steered in 5 of 12 turns with a tool call",
        "It passed 7 of 12 runs",
        "reply.call-as-text showed in 5 of 12 runs",
    ]
    rows = {label: cells for label, *cells in side_by_side([sound, leaking]).rows}
    assert rows["must reply.call-as-text *"] == ["0/12 (0%, 0% to 24%)", "5/12 (42%, 19% to 68%)"]
    assert not any("*" in label for label, *_ in side_by_side([leaking, leaking]).rows)
    with pytest.raises(InputError, match="No case was sent in all"):
        side_by_side([sound, Run(TargetInfo("empty"), "live", ())])


def test_the_share_of_steered_turns_is_given_without_repeats():
    run = Run(TargetInfo("slow"), "live", (played(Provider("needs-steering"), weigh=False),))
    assert [line.partition(" (")[0] for line in rate_lines(run)] == [
        "The model had to be steered in 1 of 1 turns with a tool call"
    ]


def test_the_estimate_has_the_requests_that_a_compliant_model_gets():
    provider = Provider()
    played(provider, RunOptions(repeat=5))
    line = estimate_line([case(LOOP, "chat-plain-resent")], resolve_target("http://127.0.0.1:1"), repeat=5, cap=100)
    assert f"about {len(provider.prompts)} requests" in line
    assert line.endswith("The cap of 100 tokens will probably end the run early.")


def test_a_server_that_answers_any_route_is_asked_only_once_and_keeps_the_default():
    asked = []

    async def refuses_all(request, _body, _path):
        asked.append(request.path)
        return web.json_response({}, status=400)

    with serving(refuses_all) as url:
        assert with_served_protocols(resolve_target(url), None).routes[0].protocols == ("responses",)
    assert len(asked) == 1
