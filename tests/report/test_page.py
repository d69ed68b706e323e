"""The HTML page, in Chromium."""

import os
import re
import shutil
from dataclasses import replace

import pytest

from turnproof.report.saving import save_matrix, save_report
from turnproof.results import LeftOut

pytestmark = pytest.mark.guides
QUIET = "gpu quic background-networking component-update sync"


@pytest.fixture(scope="module")
def browser():
    stop = pytest.fail if os.environ.get("TURNPROOF_REQUIRE_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        stop("playwright is not installed")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        stop("chromium is not on PATH")
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{name}" for name in QUIET.split())]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture(scope="module")
def tabs(browser):
    """The tabs that no test is using, with and without scripts. A new one costs more than most tests do."""
    clipboard = ["clipboard-read", "clipboard-write"]
    return {
        scripts: (browser.new_context(offline=True, java_script_enabled=scripts, permissions=clipboard), [])
        for scripts in (True, False)
    }


@pytest.fixture
def visit(tabs):
    """Load a page in another tab. It must log nothing, as a breach of its policy would, and load nothing else."""
    troubles, used = [], []
    listeners = {
        "console": lambda message: troubles.append(message.text),
        "pageerror": lambda error: troubles.append(error),
        "request": lambda request: request.is_navigation_request() or troubles.append(request.url),
    }

    def open_page(address, *, viewport=None, color_scheme="light", java_script_enabled=True):
        context, free = tabs[java_script_enabled]
        page = free.pop() if free else context.new_page()
        used.append((page, free))
        page.set_viewport_size(viewport or {"width": 1280, "height": 720})
        page.emulate_media(color_scheme=color_scheme)
        for event, listener in listeners.items():
            page.on(event, listener)
        page.goto(address if isinstance(address, str) else address.as_uri())
        if java_script_enabled:
            page.wait_for_selector("body[data-ready], #matrix")
        return page

    yield open_page
    for page, free in used:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        page.goto("about:blank")
        free.append(page)
    assert troubles == []


def address_of(page):
    """`page.url` may lag behind a change that the page's script has made."""
    return page.evaluate("() => location.href")


def shown(page):
    return page.locator(".case:visible > summary .what > code").all_inner_texts()


def in_cases(page, label):
    return page.get_by_role("form", name="Filter the cases").get_by_label(label)


def many_of(sample, number, **changes):
    """Enough of them make a page so large that it is packed."""
    cases = (replace(sample.cases[0], id=f"case {each:04}", **changes) for each in range(number))
    return replace(sample, cases=tuple(cases))


def test_the_page_opens_with_the_worst_cause_and_its_traffic_by_keyboard(visit, sample, tmp_path):
    cases = tuple(replace(case, id=f"{case.id} {route}", route=route) for route in "abcdefgh" for case in sample.cases)
    page = visit(save_report(replace(sample, cases=cases), tmp_path))
    assert page.locator(".cause .evidence .gone").first.bounding_box()["y"] < page.viewport_size["height"]
    for _ in range(16):
        if not page.locator(".traffic:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert '"previous_response_id": ' in page.locator(".wire[open]:has(summary:focus)").inner_text()
    assert page.locator(".wire[open] b").all_inner_texts() == ["Client to server", "Server to model"]


def test_filters_search_all_text_and_are_in_the_address(visit, sample, tmp_path):
    page = visit(save_report(sample, tmp_path))
    assert len(shown(page)) == len(sample.cases) + len(sample.deselected)
    in_cases(page, "Search").fill('STREAM-chained "previous_response_id":')  # the second word is only in traffic
    assert shown(page) == shown(visit(address_of(page))) == ["parallel/two-calls[responses-stream-chained]"]
    page.get_by_role("button", name="Clear").last.press("Enter")
    in_cases(page, "Outcome").select_option("passed")
    in_cases(page, "Profile").select_option("streaming")
    assert shown(page) == shown(visit(address_of(page))) == ["parallel/two-calls[responses-stream-resent]"]
    page.locator(".case > summary").click()
    assert visit(address_of(page)).locator(".case[open] > summary:focus").count() == 1


def test_a_profile_that_was_left_out_lists_its_cases(visit, sample, tmp_path):
    heavy = LeftOut("linear/fifty-turns[x]", "responses", "heavy", True, tags=("heavy",))
    page = visit(save_report(replace(sample, deselected=(heavy,)), tmp_path))
    page.locator("#profiles > summary").click()
    page.locator("#profiles .grade.not-tested").click()
    page.locator("#cases-shown", has_text="1 of").wait_for()
    assert shown(page) == [heavy.id]


def test_a_large_page_is_packed_and_any_case_leads_to_traffic(visit, sample, tmp_path):
    path = save_report(many_of(sample, 1000), tmp_path, small=True)
    assert path.stat().st_size < 100_000
    page = visit(f"{path.as_uri()}#case=case%200900")
    assert shown(page)[:2] == ["case 0900", "case 0000"]
    assert page.locator(".case[open] .evidence .gone").count()
    page.locator(".case[open] .traffic").click()
    assert '"previous_response_id": ' in page.locator(".wire[open]").first.inner_text()
    page.get_by_role("button", name="Show 500 more cases").click()
    assert len(shown(page)) == 540


@pytest.mark.parametrize("number", [1, 1000])
def test_a_cause_is_copied_as_a_bug_report(visit, sample, tmp_path, number):
    page = visit(save_report(many_of(sample, number), tmp_path))
    page.get_by_role("button", name="Copy as a bug report").click()
    page.get_by_role("button", name="Copied").wait_for()
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert re.findall("(?m)^## (.*)", copied) == [
        "Expected",
        "Got",
        "To reproduce",
        "The traffic of turn 2",
        "About turnproof",
    ]


@pytest.mark.parametrize("number", [2, 1000])
def test_the_bug_report_that_is_copied_is_of_the_route_that_is_shown(visit, sample, tmp_path, number):
    routes = ["first", "second"] * (number // 2)
    cases = [
        replace(case, route=route, rerun=f"turnproof run --target-route={route}")
        for case, route in zip(many_of(sample, number).cases, routes, strict=True)
    ]
    path = save_report(replace(sample, cases=tuple(cases)), tmp_path)
    for route, other in (("first", "second"), ("second", "first")):
        address = f"{path.as_uri()}#cause={sample.causes[0].id}&lane=responses:{route}"
        page = visit(address)
        page.get_by_role("button", name="Copy as a bug report").click()
        page.get_by_role("button", name="Copied").wait_for()
        copied = page.evaluate("() => navigator.clipboard.readText()")
        assert re.search(rf"(?m)^- Route: .*\(route {route}\)", copied)
        assert (f"--target-route={route}" in copied, f"--target-route={other}" in copied) == (True, False)


def test_markup_from_a_server_is_inert_and_fits_a_dark_phone(visit, hostile, tmp_path):
    phone = {"viewport": {"width": 340, "height": 700}, "color_scheme": "dark"}
    copies = (replace(hostile.cases[0], id=f"{hostile.cases[0].id}{number}") for number in range(200))
    large = replace(hostile, cases=tuple(copies))
    for path in (
        save_report(hostile, tmp_path),
        save_report(large, tmp_path / "large"),
        save_matrix([hostile], tmp_path),
    ):
        page = visit(path, **phone)
        if traffic := page.locator(".cause .traffic").all():
            traffic[0].click()
            page.locator(".wire[open]").wait_for()
        page.evaluate("() => document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.title().endswith("· turnproof")
        assert (page.locator("img, [onerror]").count(), page.locator("script").count()) == (0, 1)
        text = page.locator("body").inner_text()
        assert "<script>document.title='owned'</script>" in text
        assert r"\x1b[2J\x00\u202e\ud83d" in text
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 340
        assert page.evaluate("() => getComputedStyle(document.body).backgroundColor") == "rgb(15, 18, 24)"


def test_the_page_can_be_read_without_its_script(visit, sample, tmp_path):
    page = visit(save_report(sample, tmp_path), java_script_enabled=False)
    assert len(shown(page)) == len(sample.cases) + len(sample.deselected)
    assert page.locator("form:visible").count() == 0


PHONE = {"viewport": {"width": 360, "height": 700}}


def cell(page, client, lane):
    return page.locator(f"[data-client='{client}'] .answer[data-lane='{lane}']")


def follow(link):
    """Click a link to a report, and wait for its script."""
    link.click()
    link.page.wait_for_selector("body[data-ready]")
    return link.page


def open_traffic(page):
    return page.locator(".wire[open]:visible").inner_text()


def is_on_screen(element):
    box = element.bounding_box()
    return 0 <= box["y"] <= element.page.viewport_size["height"] - box["height"]


def test_the_matrix_is_filtered_by_its_address_and_fits_a_phone(visit, matrix):
    page = visit(matrix, **PHONE)
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 360
    page.get_by_label("My client").select_option("responses")
    page.get_by_label("My model's API").select_option("messages")
    again = visit(address_of(page))
    assert again.locator("section:visible h2").all_inner_texts() == ["Responses clients"]
    assert again.locator("section:visible thead th:visible").all_inner_texts()[1:] == ["Messages"]


def test_a_crash_fails_the_cell_of_that_agent_alone_and_leads_to_its_own_traffic(visit, matrix):
    page = visit(matrix)
    assert "Tool loops work" in cell(page, "claude-code", "responses:bad:claude-code").inner_text()
    crashed = cell(page, "codex", "responses:bad:codex")
    assert re.search(r"(?s)Some tool loops fail.*Fault of acme: The stream", crashed.inner_text())
    assert "a model that it does not know" in page.locator("[data-client='codex']").inner_text()
    follow(crashed.locator(".verdict"))
    shown_text = page.locator(".cause[open]").inner_text()
    assert "On codex on Responses to Messages (route bad)" in shown_text
    assert "The client ended with status 1." in shown_text
    page.locator(".cause[open] .traffic:visible").click()
    assert "sent by clients/reasoning[responses-bad-codex]" in open_traffic(page)


def test_a_green_cell_opens_on_the_traffic_of_a_loop_that_passed(visit, matrix):
    page = follow(cell(visit(matrix), "responses", "responses:good").locator(".verdict.works"))
    assert page.locator(".case[open] > summary .tag").inner_text() == "passed"
    assert "sent by linear/two-rounds[responses-good]" in open_traffic(page)


def test_a_fault_on_a_websocket_has_the_traffic_and_the_bug_report_of_a_websocket(visit, matrix):
    page = visit(matrix)
    follow(cell(page, "responses", "responses:good").locator(".fault"))
    page.locator(".cause[open]").get_by_role("button", name="Copy as a bug report").click()
    page.get_by_role("button", name="Copied").wait_for()
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert "WebSocket /v1/responses, as a `response.create` message" in copied
    assert "POST" not in copied
    assert re.search("turnproof is .* test suite.* from its git repository or from a wheel", copied)
    page.locator(".cause[open] .traffic:visible").click()
    assert "sent by linear/two-rounds[responses-streaming-websocket-good]" in open_traffic(page)


def test_the_rest_of_a_cell_is_one_click_away(visit, matrix):
    page = follow(cell(visit(matrix), "responses", "responses:good").locator(".rest"))
    assert is_on_screen(page.locator(".panel:visible"))
    assert re.search(
        "(?s)Has faults in: WebSocket.*declares absent: chaining", page.locator(".panel:visible").inner_text()
    )


def test_a_model_is_found_by_its_name(visit, matrix):
    page = visit(matrix)
    found = {"mistralai/Mistral-7B-Instruct": ["Mistral"], "Qwen/Qwen3-32B": ["Qwen3"], "Qwen2.5": ["Qwen3"], "x9": []}
    for typed, rows in found.items():
        page.get_by_label("the model that I serve").fill(typed)
        assert page.locator("tbody th:visible").all_inner_texts() == rows
        assert page.locator("#nothing").is_visible() == (not rows)


def test_a_model_has_a_verdict_for_each_engine_and_a_filter_of_its_own(visit, matrix):
    page = visit(f"{matrix.as_uri()}#model=mistral")
    verdicts = page.locator("#models .answer > .verdict:visible")
    assert verdicts.all_inner_texts() == ["Tool loops work", "Tool loops fail"]
    follow(verdicts.last)
    in_cases(page, "Route").select_option(label="Mistral: route mistral, with every client")
    assert sorted(shown(page)) == ["parsers/one-call[chat-mistral]", "parsers/one-call[responses-mistral]"]


def test_the_table_of_parsers_keeps_its_heads_and_whole_names_on_a_phone(visit, matrix):
    page = visit(matrix.with_name("one-scripted") / "report.html", viewport={"width": 360, "height": 220})
    page.get_by_text("Each scenario on each route").click()
    table = page.locator(".scroll:has(.parsers)")
    assert table.evaluate("(element) => (element.scrollTop = 30) && element.scrollTop") == 30
    assert abs(table.locator("thead th").nth(1).bounding_box()["y"] - table.bounding_box()["y"]) < 3
    assert len({round(name.bounding_box()["height"], -1) for name in table.locator("tbody th").all()}) == 1


def test_an_unjudged_case_says_what_to_do_and_has_its_traffic(visit, matrix):
    page = visit(matrix.with_name("acme") / "report.html")
    assert "--upstream-port" in page.locator(".row:visible", has_text="needs a mock model").inner_text()
    reason = page.locator(".row:visible", has_text="refuses chaining")
    reason.get_by_role("link", name="See an example").click()
    example = page.locator(".case[open]").inner_text()
    for words in ("store_prompts: true", "What to do: If the server", "turnproof run -k", "sent by"):
        assert words in example
    reason.get_by_role("link", name="1 case").click()
    assert shown(page) == ["linear/two-rounds[responses-chaining-good]"]


def test_links_keep_the_filters_and_filters_keep_the_open_case(visit, matrix):
    page = visit(f"{(matrix.with_name('acme') / 'report.html').as_uri()}#lane=responses:bad&outcome=failed")
    listed = shown(page)
    for link in ("nav a[href='#at=cases']", ".cause[open] .traffic:visible", ".case[open] a:text('This case')"):
        page.locator(link).click()
        assert shown(page) == listed
    page.locator(".case:not([open]) > summary").click()
    page.locator(".case[open] > summary").first.click()  # the one that the address does not name
    in_cases(page, "Search").fill("two-rounds")
    again = visit(address_of(page))
    assert again.locator(".case[open]").get_attribute("data-id") == listed[1]
    assert in_cases(again, "Search").input_value() == "two-rounds"
    page.go_back()
    assert "q=" not in address_of(page)


def test_an_address_of_another_run_says_so(visit, matrix):
    page = visit(f"{(matrix.with_name('acme') / 'report.html').as_uri()}#cause=a&case=b&lane=c&at=about")
    assert page.get_by_role("alert").inner_text().startswith("This report has no cause a and no case b and no route c.")
    assert is_on_screen(page.get_by_role("alert"))


def test_a_report_keeps_its_servers_name_on_screen_and_leads_back_to_the_matrix(visit, matrix):
    page = follow(cell(visit(matrix, **PHONE), "codex", "responses:bad:codex").locator(".verdict"))
    assert page.evaluate("() => scrollY") > 0
    assert is_on_screen(page.locator(".brand"))
    assert page.locator(".brand").inner_text().startswith("acme 1.0 codex on Responses")
    assert "the clients were real: claude-code 2, codex 0.1" in page.locator("#clients").inner_text()
    page.get_by_role("link", name="Matrix").click()
    page.wait_for_url(matrix.as_uri())
