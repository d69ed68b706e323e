"""One planted bug gives one cause, and two give two. `make causes` measures that on many more."""

from dataclasses import replace
from functools import cache

import pytest

from diagnosis.planted import CHOICE_CRASHES, STOP_CRASHES, cases_in, diagnosed_with, some_cases
from faults.bench import bench
from faults.causes import diagnose, whole_run
from support import cases
from turnproof.diagnosis.diagnosing import Diagnosis, diagnosed
from turnproof.diagnosis.lab import Lab
from turnproof.report.baseline import baseline_of, update_for
from turnproof.report.known import KnownFailures, load_known, mark_known
from turnproof.report.known_file import update_known
from turnproof.report.loading import load_report
from turnproof.report.merging import merge
from turnproof.report.saving import save_report
from turnproof.results import Shard

FAULTS = {"choice-crashes": CHOICE_CRASHES, "stop-crashes": STOP_CRASHES}


def switches(names):
    return [FAULTS.get(name, name) for name in names]


@cache
def run_with(*faults, protocol="chat"):
    return diagnosed_with(switches(faults), some_cases(protocol))


def ids(run):
    return {cause.id for cause in run.causes}


def rules_in(scenario, faults, protocol):
    (case,) = cases_in(scenario, protocol)
    with bench("chat", switches(faults), probed_as=protocol) as run:
        result = run(case).result
    assert result.judged
    return {finding.rule for finding in result.findings}


@pytest.mark.parametrize(
    ("fault", "protocol", "trigger"),
    [
        ("choice-crashes", "chat", {"tool_choice: none"}),
        ("idx-always-zero", "chat", {"parallel calls", "streamed"}),
        ("results-quoted-as-json", "chat", {"result"}),
        ("state-calls-dropped", "responses", {"result", "stored history"}),
    ],
)
def test_a_bug_is_one_cause_whose_reproducer_fails_and_whose_controls_pass(fault, protocol, trigger):
    run = run_with(fault, protocol=protocol)
    (cause,) = run.causes
    assert (set(cause.trigger), cause.inferred) == (trigger, False)
    assert cause.cases == tuple(case.id for case in run.cases if case.findings)
    assert len(cause.cases) > 1
    reproducer, rule = cause.reproducer, cause.patterns[0].rule
    assert rule in rules_in(reproducer.scenario, [fault], protocol)
    assert rules_in(reproducer.scenario, [], protocol) == set()
    assert {control.without for control in reproducer.controls} == trigger
    for control in reproducer.controls:
        assert rules_in(control.scenario, [fault], protocol) == set()


def test_a_title_has_the_effect_and_the_trigger():
    (cause,) = run_with("choice-crashes").causes
    assert "HTTP 500" in cause.title
    assert "`tool_choice: none`" in cause.title


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("choice-crashes", "stop-crashes"),
        ("idx-always-zero", "results-quoted-as-json"),
        ("choice-crashes", "results-quoted-as-json"),
    ],
)
def test_two_bugs_are_two_causes_with_the_ids_that_each_has_alone(first, second):
    both = run_with(first, second)
    assert len(both.causes) == 2
    assert ids(both) == ids(run_with(first)) | ids(run_with(second))


def test_one_symptom_from_two_triggers_is_split_by_case():
    causes = run_with("choice-crashes", "stop-crashes").causes
    assert len({cause.patterns[0].symptom for cause in causes}) == 1
    assert sorted({name.partition("[")[0] for name in cause.cases}.pop() for cause in causes) == [
        "requests/choice-none",
        "requests/stop-sequences",
    ]
    assert set(causes[0].cases).isdisjoint(causes[1].cases)


def test_state_that_streams_share_is_one_cause_whatever_damage_it_does(tmp_path):
    chosen = [case for case in cases(["chat"]) if case.scenario.id == "branch/strangers-at-once" and case.stream]
    with bench("chat", ["argument-buffer-shared"], probed_as="chat") as run_case:
        run, _ = diagnose(run_case.__self__, whole_run(run_case.__self__, chosen), chosen)
    assert len({finding.rule for case in run.cases for finding in case.findings}) > 1
    assert [cause.impact for cause in run.causes] == ["danger"]
    save_report(run, tmp_path)
    assert "for forms of the same bug" in (tmp_path / "bugs" / run.causes[0].id / "README.md").read_text()


BOTH_OPTIONS = """
tools: {lookup: {}}
turns:
  - user: Hello.
    request: {tool_choice: none, stop: [END]}
    model: [{say: Good day.}]
"""


def test_a_bug_behind_another_is_found_and_has_the_id_that_it_has_in_the_open(tmp_path):
    run = diagnosed_with([CHOICE_CRASHES, "stop-sequences-dropped"], cases_in(BOTH_OPTIONS))
    assert {finding.rule for case in run.cases for finding in case.findings} == {"turn.failed"}
    (hidden,) = [cause for cause in run.causes if cause.hidden]
    assert ids(run) == ids(run_with("choice-crashes")) | {hidden.id}
    assert {hidden.id} == ids(run_with("stop-sequences-dropped"))
    save_report(run, tmp_path)
    assert "behind another bug" in (tmp_path / "bugs" / hidden.id / "README.md").read_text()
    assert ids(load_report(tmp_path)) == ids(run)


def test_without_experiments_the_trigger_is_inferred_from_the_cases_that_pass():
    run = diagnosed(replace(run_with("choice-crashes", "stop-crashes"), causes=()))
    assert [(cause.inferred, cause.reproducer) for cause in run.causes] == [(True, None)] * 2
    assert ids(run) == ids(run_with("choice-crashes", "stop-crashes"))


def merged(shards, folder):
    """By way of their files, which do not hold all that a run does."""
    for number, shard in enumerate(shards, 1):
        save_report(replace(shard, shard=Shard((number,), len(shards))), folder / str(number))
    return merge([(path, load_report(path)) for path in folder.glob("[0-9]")])


@pytest.mark.parametrize("number", [1, 3])
def test_merged_shards_have_the_causes_of_the_whole_run(tmp_path, number):
    faults = ("choice-crashes", "results-quoted-as-json")
    shards = [diagnosed_with(switches(faults), some_cases()[start::number]) for start in range(number)]

    def essence(run):
        return [(cause.id, cause.title, cause.cases, cause.inferred, bool(cause.reproducer)) for cause in run.causes]

    assert essence(merged(shards, tmp_path)) == essence(run_with(*faults))


def list_of(run, path):
    update_known(path, update_for(KnownFailures(), run))
    return load_known(path)


def diagnosed_beside(known, faults, chosen):
    """The run, and the cases that diagnosis played."""
    played, by_id = [], {case.id: case for case in chosen}
    with bench("chat", switches(faults), probed_as="chat") as run_case:
        session = run_case.__self__

        async def play(case, *, for_report):
            played.append(case)
            return await session.experiment(case, for_report=for_report)

        run = whole_run(session, chosen)
        run = replace(run, cases=tuple(mark_known(case, known.entries, strict=False) for case in run.cases))
        diagnosis = Diagnosis(run, known.causes())
        session.loop_thread.run(diagnosis.experiment(Lab(play), lambda result: by_id[result.id], 2))
    run = diagnosis.finish()
    return replace(run, baseline=baseline_of(known, update_for(known, run), run, is_written=False)), played


def test_known_failures_keep_their_ids_and_cause_no_experiments(tmp_path):
    first = run_with("choice-crashes", "results-quoted-as-json")
    known = list_of(first, tmp_path / "known.yaml")
    again, played = diagnosed_beside(known, ["choice-crashes", "results-quoted-as-json"], some_cases())
    assert played == []
    assert [(each.id, each.trigger, each.inferred) for each in again.causes] == [
        (each.id, each.trigger, False) for each in first.causes
    ]


def test_a_new_bug_with_the_symptom_of_a_known_one_is_a_cause_of_its_own(tmp_path):
    known = list_of(run_with("choice-crashes"), tmp_path / "known.yaml")
    run, played = diagnosed_beside(known, ["choice-crashes", "stop-crashes"], some_cases())
    assert played
    assert [cause.id for cause in run.causes] == [*ids(run_with("stop-crashes")), *ids(run_with("choice-crashes"))]


def test_the_id_that_a_list_has_survives_a_merge(tmp_path):
    """As when an earlier release, or another choice of cases, gave the bug another id."""
    path, faults = tmp_path / "known.yaml", ["choice-crashes"]
    (entry,) = list_of(run_with(*faults), path).entries
    path.write_text(path.read_text().replace(entry.cause, "turn-failed-0123abcd"))
    shards = [diagnosed_beside(load_known(path), faults, some_cases()[start::2])[0] for start in range(2)]
    assert ids(merged(shards, tmp_path)) == {"turn-failed-0123abcd"}


@pytest.mark.parametrize("allowed", [0, 1, 3])
def test_experiments_may_be_cut_off_at_any_point_and_each_finding_still_gets_its_cause(allowed):
    whole = run_with("choice-crashes", "stop-crashes")
    diagnosis, by_id = Diagnosis(replace(whole, causes=())), {case.id: case for case in some_cases()}
    with bench("chat", [CHOICE_CRASHES, STOP_CRASHES], probed_as="chat") as run_case:
        session = run_case.__self__

        async def play(case, *, for_report):
            if lab.experiments >= allowed:
                raise TimeoutError
            return await session.experiment(case, for_report=for_report)

        lab = Lab(play)
        with pytest.raises(ExceptionGroup):
            session.loop_thread.run(diagnosis.experiment(lab, lambda result: by_id[result.id], 2))
    run = diagnosis.finish()
    assert any(cause.inferred for cause in run.causes)
    assert {cause.cases for cause in run.causes} == {cause.cases for cause in whole.causes}
