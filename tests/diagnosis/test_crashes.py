"""A real client that meets several faults of a server fails because of one. Its crash goes under that one."""

import pytest

from clients.playing import case_for, playing, small
from faults.causes import diagnose, whole_run
from gateway.switch import Switch, chat_calls, remove
from turnproof.diagnosis.diagnosing import Diagnosis, diagnosed
from turnproof.diagnosis.lab import Lab
from turnproof.judge.blame import BROKEN_BY_SERVER

CLIENT = small("needs-created")
CULPRIT = "wire.field-missing"  # the rule that a reply without `created` breaks


def gateway_without(field, *, only_beside_parallel_calls=False):
    def damage(document, turn):
        if len(chat_calls(document)) > 1 or not only_beside_parallel_calls:
            remove(document, field)

    return Switch({"document": damage})


def cases_named(*names):
    return [case_for(CLIENT, name, "chat", "plain") for name in names]


def blamed(run):
    """The rules of the causes that have the crash."""
    ids = {each.cause for case in run.cases for each in case.findings if each.rule == BROKEN_BY_SERVER}
    return [cause.patterns[0].rule for cause in run.causes if cause.id in ids]


@pytest.mark.parametrize("is_culprit_rare", [True, False])
def test_an_experiment_tells_which_of_two_faults_makes_the_client_crash(is_culprit_rare):
    culprit = gateway_without("created", only_beside_parallel_calls=is_culprit_rare)
    bystander = gateway_without("usage", only_beside_parallel_calls=not is_culprit_rare)
    cases = cases_named("parallel-calls")
    with playing(CLIENT, "chat", [culprit, bystander], probed_as="chat") as run_case:
        undiagnosed = whole_run(run_case.__self__, cases)
        run, _ = diagnose(run_case.__self__, undiagnosed, cases)
    assert blamed(run) == [CULPRIT]
    assert [cause.level for cause in run.causes] == ["must", "must"]  # the culprit alone would be a `should`
    assert blamed(diagnosed(run)) == [CULPRIT]  # as when shards are merged
    assert blamed(diagnosed(undiagnosed)) == [BROKEN_BY_SERVER]  # with no experiment, it stays a cause of its own


def test_a_fault_that_the_client_coped_with_in_another_case_is_ruled_out_without_an_experiment():
    faults = [gateway_without("created", only_beside_parallel_calls=True), gateway_without("usage")]
    with playing(CLIENT, "chat", faults, probed_as="chat") as run_case:
        run = diagnosed(whole_run(run_case.__self__, cases_named("parallel-calls", "two-rounds")))
    assert blamed(run) == [CULPRIT]


def test_a_bystander_is_not_blamed_while_the_culprit_gets_no_experiments():
    (case,) = cases_named("parallel-calls")
    with playing(CLIENT, "chat", [gateway_without("created"), gateway_without("usage")], probed_as="chat") as run_case:
        session = run_case.__self__
        diagnosis = Diagnosis(whole_run(session, [case]), is_new=lambda finding: finding.rule != CULPRIT)
        session.loop_thread.run(diagnosis.experiment(Lab(session.experiment), lambda _: case, 1))
    assert blamed(diagnosis.finish()) == [BROKEN_BY_SERVER]


def test_a_fault_that_was_enough_in_one_case_is_the_culprit_where_another_stands_beside_it():
    faults = [gateway_without("created"), gateway_without("usage", only_beside_parallel_calls=True)]
    with playing(CLIENT, "chat", faults, probed_as="chat") as run_case:
        run = diagnosed(whole_run(run_case.__self__, cases_named("parallel-calls", "two-rounds")))
    assert blamed(run) == [CULPRIT]
