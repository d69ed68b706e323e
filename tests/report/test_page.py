"""The HTML page, in Chromium."""

import os
import re
import shutil
from dataclasses import replace

import pytest

from support import ROOT
from turnproof.report.loading import load_report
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


@pytest.fixture
def visit(browser):
    """Open a page in a new window. It must log nothing, which a breach of its policy would, and load nothing else."""
    troubles, contexts = [], []

    def open_page(address, **options):
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda request: request.is_navigation_request() or troubles.append(request.url))
        page.goto(address if isinstance(address, str) else address.as_uri())
        if options.get("java_script_enabled", True):
            page.wait_for_selector("body[data-ready], #matrix")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture(scope="module")
def published_matrix(browser, tmp_path_factory):
    """The pages of reports/, made as the README says."""
    runs = [load_report(folder) for folder in sorted(ROOT.glob("reports/*/"))]
    return save_matrix(runs, tmp_path_factory.mktemp("matrix"))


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
    for _ in range(12):
        if not page.locator(".traffic:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert '"previous_response_id": ' in page.locator(".wire[open]:has(summary:focus)").inner_text()
    assert page.locator(".wire[open] b").all_inner_texts() == ["Client to server", "Server to model"]


def test_filters_search_all_text_and_are_in_the_address(visit, sample, tmp_path):
    page = visit(save_report(sample, tmp_path))
    assert len(shown(page)) == len(sample.cases) + len(sample.deselected)
    in_cases(page, "Search").fill('STREAM-chained "previous_response_id":')  # the second word is only in traffic
    assert shown(page) == shown(visit(page.url)) == ["parallel/two-calls[responses-stream-chained]"]
    page.get_by_role("button", name="Clear").last.press("Enter")
    in_cases(page, "Outcome").select_option("passed")
    in_cases(page, "Profile").select_option("streaming")
    assert shown(page) == shown(visit(page.url)) == ["parallel/two-calls[responses-stream-resent]"]
    page.locator(".case > summary").click()
    assert visit(page.url).locator(".case[open] > summary:focus").count() == 1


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
    page = visit(save_report(many_of(sample, number), tmp_path), permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy as a bug report").click()
    page.get_by_role("button", name="Copied").wait_for()
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert re.findall("(?m)^## (.*)", copied) == ["Expected", "Got", "To reproduce", "The traffic of turn 2"]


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
        page = visit(address, permissions=["clipboard-read", "clipboard-write"])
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


def test_the_matrix_is_filtered_by_its_address_and_keeps_its_names_on_a_phone(visit, published_matrix):
    page = visit(published_matrix, viewport={"width": 380, "height": 700})
    page.get_by_label("My client").select_option("messages")
    for table in page.locator("section:visible .scroll").all():
        table.evaluate("(element) => (element.scrollLeft = 400)")
        assert 0 <= table.locator("tbody th").first.bounding_box()["x"] < 40
    page.get_by_label("My model's API").select_option("gemini")
    again = visit(page.url)
    assert again.locator("[data-client]:visible h2").all_inner_texts() == ["Messages clients"]
    assert again.locator("[data-client]:visible thead th:visible").all_inner_texts()[1:] == ["Gemini"]


def test_each_failing_cell_of_the_published_matrix_leads_to_traffic_in_two_clicks(visit, published_matrix):
    cells = "a:is(.fails, .partly), .answer p:not(.muted) a[href*='#ca'], .parsers a:is(.failing, .partial)"
    links = visit(published_matrix).eval_on_selector_all(cells, "(links) => links.map((link) => link.href)")
    by_page = {}
    for link in dict.fromkeys(links):
        by_page.setdefault(link.partition("#")[0], []).append(link)
    assert len(by_page) > 10
    for address, own in by_page.items():
        page = visit(address)
        assert page.evaluate(CLICK_THROUGH, own) == []
        here, anew = (each.locator(".wire[open]:visible").all_inner_texts() for each in (page, visit(page.url)))
        assert here == anew != []


# Follows each link, and then that to the traffic. It gives those that did not end at any.
CLICK_THROUGH = """async (links) => {
  const go = (address) => new Promise((done) => {
    if (address === location.href) return done();
    addEventListener("hashchange", () => setTimeout(done), { once: true });
    location.href = address;
  });
  const hasTraffic = () => document.activeElement.matches(".wire[open] > summary");
  const lost = [];
  for (const link of links) {
    await go(link);
    const opened = document.activeElement.parentElement;
    const next = [...opened.querySelectorAll(".traffic")].find((each) => each.offsetParent);
    if (!hasTraffic() && next) await go(next.href);
    if (!hasTraffic()) lost.push(link);
  }
  return lost;
}"""
