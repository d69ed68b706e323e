"""Follows every link of a matrix, without a browser: `PYTHONPATH=tests python -m report.walking FOLDER`.

A link has to lead to evidence of the very client, route and transport that it stands for. What a case really is comes
from the report's data, and not from its page. With `--traffic`, each verdict also has to end at HTTP traffic.
"""

import base64
import gzip
import html
import json
import re
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import parse_qsl


def view_of(link):
    return dict(parse_qsl(html.unescape(link).partition("#")[2]))


def views_in(markup):
    return [view_of(link) for link in re.findall(r'<a [^>]*href="(#[^"]*)"', markup)]


def attribute(name, markup):
    return html.unescape(re.search(rf'{name}="([^"]*)"', markup)[1])


def lane_of(case):
    return f"{case['protocol']}:{case.get('route') or ''}:{case.get('client') or ''}".rstrip(":")


def channel_of(case):
    return lane_of(case) + ("/websocket" if "websocket" in case.get("features", ()) else "")


class Report:
    """A report's page, with its packed parts in place, beside its data."""

    def __init__(self, folder):
        data = json.loads((folder / "report.json").read_bytes())
        if data.get("outline"):
            data = json.loads(gzip.decompress((folder / "report.json.gz").read_bytes()))
        self.cases = {case["id"]: case for case in data["cases"]}
        self.routes = (folder / "routes.md").read_text(encoding="utf-8")

        text = (folder / "report.html").read_text(encoding="utf-8").rpartition("<script>")[0]
        encoded = attribute("data-packed", text)
        parts = json.loads(gzip.decompress(base64.b64decode(encoded))) if encoded else {}
        self.sections = set(re.findall(r' id="at=(\w+)"', text))
        self.lanes = {html.unescape(lane) for lane in re.findall(r'<div class="answer \w+" data-lane="([^"]*)"', text)}
        self.cells = links_of(re.sub(r'(?s)<details class="(?:cause|case)".*?</section>', "", text))

        rows = parts.get("cases") or text.split('<details class="case" ')[1:]
        self.rows = {attribute("data-id", row): row.partition("</section>")[0] for row in rows}
        self.examples = {}  # by cause and channel
        for place, cause in enumerate(text.split('<details class="cause" ')[1:]):
            cause_id = attribute("data-name", cause)
            markup = cause.partition('<dl class="facts">')[0] + (parts["extras"][place] if "extras" in parts else "")
            for example in markup.split('<div class="example" ')[1:]:
                key = cause_id, attribute("data-on", example)
                self.examples[key] = self.examples.get(key, "") + example

    def has_traffic(self, view):
        turn = self.rows[view["case"]].partition(f'data-turn="{view.get("turn")}"')[2].partition("</li>")[0]
        return 'class="wire"' in turn

    def follow(self, view, lane):
        """Gives the view of the case at which a link of this client route ends, or None if it ends at a list."""
        assert view.get("lane", lane) == lane
        if "cause" in view:
            assert view["on"].removesuffix("/websocket") == lane
            return self.follow_example(view["cause"], view["on"])
        if "case" in view:
            assert view["case"] in self.rows
            assert lane_of(self.cases[view["case"]]) == lane
            return view
        assert view["at"] in self.sections
        assert view["lane"] in self.lanes
        return None

    def follow_example(self, cause_id, channel):
        example = self.examples[cause_id, channel]
        (view,) = views_in(example)
        case = self.cases[view["case"]]
        assert channel_of(case) == channel
        assert (cause_id, int(view["turn"])) in [(each["cause"], each["turn"]) for each in case["findings"]]

        route_line = html.unescape(re.search(r"(?m)^- Route: (.*)", example)[1])
        assert ("over a WebSocket" in route_line) == channel.endswith("/websocket")
        assert re.findall(r"\(route (.*?)\)", route_line) == ([case["route"]] if case.get("route") else [])
        assert (
            route_line.lstrip("`").startswith(f"{case['client']} on ")
            if case.get("client")
            else " on " not in route_line
        )
        return view

    def check_own_links(self):
        """Gives their number. A case's links stay on its own channel."""
        number = 0
        for case_id, row in self.rows.items():
            for view in views_in(row):
                number += 1
                if "cause" in view:
                    assert view["on"] == channel_of(self.cases[case_id]), (case_id, view)
                    assert (view["cause"], view["on"]) in self.examples
                elif case_id in self.cases:
                    assert channel_of(self.cases[view["case"]]) == channel_of(self.cases[case_id]), (case_id, view)
        for (cause_id, channel), example in self.examples.items():
            if views_in(example):  # a cause that another bug hides has no case
                number += 1
                self.follow_example(cause_id, channel)
        for link, lane, _ in self.cells:
            view = view_of(link)
            number += 1
            if lane:
                self.follow(view, lane)
            elif "case" in view:
                assert view["case"] in self.rows
            elif "at" in view:
                assert view["at"] in self.sections
        return number


class _Links(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self._lanes = [], [None]

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        lane = given.get("data-lane", self._lanes[-1])
        if tag == "div":
            self._lanes.append(lane)
        elif tag == "a" and "href" in given:
            self.found.append((html.escape(given["href"]), lane, given.get("class", "").split()))

    def handle_endtag(self, tag):
        if tag == "div" and len(self._lanes) > 1:
            self._lanes.pop()


def links_of(markup):
    """Each link, with the client route of the cell that it is in, and its classes."""
    parser = _Links()
    parser.feed(markup)
    return parser.found


def walk(matrix, *, demands_traffic):
    """Gives the number of links of each kind. A wrong one raises."""
    reports = {page.parent.name: Report(page.parent) for page in matrix.glob("*/report.html")}
    seen = Counter({"within reports": sum(report.check_own_links() for report in reports.values())})

    index = (matrix / "index.html").read_text(encoding="utf-8")
    for link, lane, classes in links_of(index):
        page, view = link.partition("#")[0], view_of(link)
        if not view:
            assert (matrix / page).is_file(), link
        elif not page:
            assert f'id="at={view["at"]}"' in index, link
        else:
            report = reports[page.removesuffix("/report.html")]
            assert view["lane"] == lane, link
            end = report.follow(view, lane)
            is_judged = bool({"works", "partly", "fails", "fault"} & set(classes))
            has_traffic = end is not None and report.has_traffic(end)
            assert has_traffic or not (demands_traffic and is_judged), link
            seen["to traffic" if has_traffic else "to a case or a list"] += 1

    for page, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", (matrix / "README.md").read_text(encoding="utf-8")):
        assert (matrix / page).is_file(), page
        if anchor:
            report = reports[page.removesuffix("/routes.md")]
            (section,) = [each for each in report.routes.split('<a id="') if each.startswith(f'{anchor}"')]
            for case_id in re.findall(r"The case `([^`]+)`", section):
                assert lane_of(report.cases[case_id]).replace(":", "--") == anchor, anchor
            seen["in Markdown"] += 1
    return seen


if __name__ == "__main__":
    print(dict(walk(Path(sys.argv[1]), demands_traffic="--traffic" in sys.argv)))
