"""The folder `bugs/` of a report, and the bug report of each route."""

import html
import re
from dataclasses import replace

from support import files_in
from turnproof.judge.findings import Finding
from turnproof.report import page
from turnproof.report.saving import save_report
from turnproof.results import Reproducer

LOST, ENDLESS, SHOULD = "history.item-lost", "stream.no-end", "stream.no-event-name"


def with_reproducer(made, **changes):
    (cause,) = made.causes
    reproducer = Reproducer("turns: [{user: Smallest.}]\n", replace(made.cases[0], id="reproducer", **changes))
    return replace(made, causes=(replace(cause, reproducer=reproducer),))


def failing(case, name, **more):
    finding = Finding(LOST, "must", 1, f"Lost in {name}.", subject="call", script=f"print('script of {name}')")
    return replace(case(name, "failed", rerun=f"turnproof run -k {name}", **more), findings=(finding,))


def test_each_must_cause_has_a_folder_with_its_report_script_and_scenario(case, run, tmp_path):
    made = with_reproducer(run(failing(case, "a")))
    save_report(made, tmp_path)
    files = files_in(tmp_path / "bugs" / made.causes[0].id)
    assert files.keys() == {"README.md", "reproduce.py", "reproducer.yaml"}
    assert (files["reproduce.py"], files["reproducer.yaml"]) == (
        b"print('script of a')",
        b"turns: [{user: Smallest.}]\n",
    )
    assert files["reproduce.py"] in files["README.md"]
    assert files["reproducer.yaml"] in files["README.md"]


def test_a_should_has_no_folder_and_neither_has_a_small_report(case, run, tmp_path):
    save_report(run(case("a", "passed", SHOULD)), tmp_path / "should")
    save_report(run(case("a", "failed", LOST)), tmp_path / "small", small=True)
    assert list(tmp_path.glob("*/bugs")) == []


def test_a_later_run_removes_the_files_of_what_is_gone_and_keeps_the_users_own(case, run, tmp_path):
    first = run(case("a", "failed", LOST), case("b", "failed", ENDLESS), case("c", "failed", "conversation.leaked"))
    save_report(first, tmp_path)
    by_rule = {cause.patterns[0].rule: cause.id for cause in first.causes}
    own = [f"{by_rule[ENDLESS]}/notes.md", "filed/README.md"]
    (tmp_path / "bugs/filed").mkdir()
    for name in own:
        (tmp_path / "bugs" / name).write_text("Mine.")
    save_report(run(case("a", "failed", LOST)), tmp_path)
    assert files_in(tmp_path / "bugs").keys() == {f"{by_rule[LOST]}/README.md", *own}
    assert not (tmp_path / "bugs" / by_rule["conversation.leaked"]).exists()


def test_a_script_of_an_earlier_run_does_not_stay_beside_a_later_report(case, run, tmp_path):
    made = run(failing(case, "a"))
    save_report(with_reproducer(made), tmp_path)
    save_report(made, tmp_path)
    assert files_in(tmp_path / "bugs" / made.causes[0].id).keys() == {"README.md", "reproduce.py"}


def test_on_the_page_each_route_has_a_bug_report_that_is_all_about_that_route(case, run):
    plain = failing(case, "plain", route="one", upstream="chat")
    socket = failing(case, "socket", route="two", upstream="messages", features=("streaming", "websocket"))
    text = page.report(with_reproducer(run(plain, socket)))
    reports = {}
    for example in text.split('<div class="example" data-on="')[1:]:
        if found := re.search(r'(?s)<details class="bug">.*?</details>', example):
            reports[example.partition('"')[0]] = html.unescape(found[0])
    assert reports.keys() == {"responses:one", "responses:two/websocket"}
    assert "- Route: Responses to Chat Completions (route one), not streamed." in reports["responses:one"]
    assert "- Route: Responses to Messages (route two), over a WebSocket." in reports["responses:two/websocket"]
    for lane, own, other in (("responses:one", "plain", "socket"), ("responses:two/websocket", "socket", "plain")):
        for words in ("Lost in {}.", "script of {}", "-k {}"):
            assert (words.format(own) in reports[lane], words.format(other) in reports[lane]) == (True, False)
    assert ["Smallest." in report for report in reports.values()] == [True, False]
