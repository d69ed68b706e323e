"""A feature that a server does not have is listed once, and apart from the bugs in those that it has."""

from diagnosis.planted import cases_in, diagnosed_with
from gateway.core import ApiError
from gateway.switch import Switch


def with_tier(tier):
    turn = f"{{user: Hello., raw: {{chat: {{service_tier: {tier}}}}}, model: [{{say: Good day.}}]}}"
    return f"mock: required\nturns: [{turn}]"


def impact_of_crash(*, only_streamed):
    def crash(ask, turn):
        if "service_tier" in turn.body and (turn.body.get("stream") or not only_streamed):
            raise ApiError(500, "Internal Server Error")

    (cause,) = diagnosed_with([Switch({"ask": crash})], cases_in(with_tier("flex"))).causes
    return cause.impact


def test_an_option_that_never_works_is_lacking():
    assert impact_of_crash(only_streamed=False) == "lacking"


def test_an_option_that_works_in_some_cases_has_a_bug():
    assert impact_of_crash(only_streamed=True) == "rare"
