"""The HTML page, in Chromium."""

import os
import shutil
from dataclasses import replace

import pytest

from turnproof.report.saving import save_matrix, save_report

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
def model_request(browser):
    """Open a page. It must log nothing, which a breach of its policy would, and ask for nothing but itself."""
    troubles, contexts = [], []

    def open_page(path, anchor="", **options):
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or troubles.append(request.url))
        page.goto(path.as_uri() + anchor)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert troubles == []


def shown(page):
    return page.locator(".case:visible > summary code").all_inner_texts()


def test_filters_and_opening_a_case_by_keyboard(model_request, sample, tmp_path):
    page = model_request(save_report(sample, tmp_path))
    assert page.locator("#cause-1 .evidence .gone").first.bounding_box()["y"] < page.viewport_size["height"]
    assert len(shown(page)) == 4
    page.get_by_label("Search").fill("STREAM item-lost")
    assert shown(page) == ["parallel/two-calls[responses-stream-chained]"]
    page.get_by_role("button", name="Clear").press("Enter")
    page.get_by_label("Outcome").select_option("passed")
    assert page.locator("#shown").inner_text() == "2 of 4"
    page.locator(".tile", has_text="Streaming").press("Enter")
    assert shown(page) == ["parallel/two-calls[responses-stream-resent]"]

    page.locator("#cause-1 .example").press("Enter")  # to a case that the filter hides
    assert "two-calls[responses-plain-chained]" in page.locator(".case[open] > summary:focus").inner_text()
    for _ in range(10):
        if not page.locator(".wire > summary:focus").count():
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    traffic = page.locator(".wire[open]").inner_text()
    assert '"previous_response_id": ' in traffic
    assert 'curl -sSN -X POST "$BASE_URL"/v1/responses' in traffic
    assert page.locator(".case[open] .wire b").all_inner_texts() == ["Client → server", "Server → model"]


def test_many_routes_leave_the_first_cause_on_the_first_screen(model_request, sample, tmp_path):
    cases = tuple(replace(case, id=f"{case.id} {route}", route=route) for route in "abcdefgh" for case in sample.cases)
    page = model_request(save_report(replace(sample, cases=cases), tmp_path))
    assert page.locator("#cause-1 .what").bounding_box()["y"] < page.viewport_size["height"]
    page.locator("tr", has_text="via c").locator(".failing").first.press("Enter")
    assert {name[-2:] for name in shown(page)} == {" c"}


def test_a_long_list_is_folded_and_a_link_reaches_into_it(model_request, sample, tmp_path):
    many = tuple(replace(sample.cases[1], id=f"case {number:03}") for number in range(100))
    page = model_request(save_report(replace(sample, cases=many), tmp_path), "#case-90")
    assert shown(page)[39:] == ["case 039", "case 089"]
    page.get_by_role("button", name="Show all 100 cases").click()
    assert len(shown(page)) == 100


def test_markup_from_a_server_is_inert_and_fits_a_dark_phone(model_request, hostile, tmp_path):
    phone = {"viewport": {"width": 340, "height": 700}, "color_scheme": "dark"}
    for path in (save_report(hostile, tmp_path), save_matrix([hostile], tmp_path)):
        page = model_request(path, **phone)
        page.evaluate("() => document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert page.title().endswith("· turnproof")
        assert (page.locator("img, [onerror]").count(), page.locator("script").count()) == (0, 1)
        text = page.locator("body").inner_text()
        assert "<script>document.title='owned'</script>" in text
        assert r"\x1b[2J\x00\u202e\ud83d" in text
        assert page.evaluate("() => document.documentElement.scrollWidth") <= 340
        assert page.evaluate("() => getComputedStyle(document.body).backgroundColor") == "rgb(15, 18, 24)"


def test_the_page_can_be_read_without_its_script(model_request, sample, tmp_path):
    page = model_request(save_report(sample, tmp_path), java_script_enabled=False)
    assert len(shown(page)) == 4
    assert not page.locator("#filters").is_visible()
