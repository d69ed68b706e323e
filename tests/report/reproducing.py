"""Running the script of a bug report with sh and curl, and judging what that sent.

As a program it does so for every root cause of a report: PYTHONPATH=tests python -m report.reproducing REPORT
"""

import asyncio
import json
import os
import re
import shlex
import sys
from collections import Counter
from pathlib import Path

from aiohttp import web

from turnproof.judge.verdict import judge
from turnproof.mock import tool_server
from turnproof.net.http import Client
from turnproof.net.server import Server
from turnproof.recordings.reproducing import target_with_mock
from turnproof.report.causes import causes
from turnproof.report.loading import load_report
from turnproof.run.probing import declared_facts
from turnproof.target.loading import Overrides, resolve_target
from turnproof.transcript.model import Hop, Transcript

# The file that a reply goes to tells its step, which the judge has to know.
CURL = """curl() { step=$(echo "$2 $3" | sed -n 's|^-o .*/||p'); command curl -H "x-step: $step" "$@"; }\n"""
NOT_RELAYED = ("host", "content-length", "x-step", "expect")


async def findings_of(text, model, variables, facts):
    """Run a script through a relay that records its requests, and give its output and the findings on that traffic."""
    client, sent = Client(), []

    async def relay(request, body, path):
        headers = {name.lower(): value for name, value in request.headers.items() if name.lower() not in NOT_RELAYED}
        url = variables["BASE_URL"] + path
        exchange = await client.send(request.method, url, deadline=20, headers=headers, body=body)
        sent.append((tuple(map(int, re.findall(r"\d+", request.headers.get("x-step", "")))), exchange))
        return web.Response(status=exchange.status or 502, body=exchange.body)

    server = Server(relay)
    await server.start()
    try:
        env = {"PATH": os.environ["PATH"], **variables, "BASE_URL": server.url}
        pipe = asyncio.subprocess.PIPE
        shell = await asyncio.create_subprocess_exec("sh", stdin=pipe, stdout=pipe, env=env, start_new_session=True)
        output, _ = await shell.communicate((CURL + text).encode())
    finally:
        await server.stop()
        await client.close()
    hops = list(_hops(sent, dict(model.requests), model._script.case.protocol))
    return output.decode(errors="replace"), judge(Transcript(tuple(hops), model._script, facts)).findings


def _hops(sent, to_mock, protocol):
    last = max(to_mock, default=0)  # a reply that is shown as it comes has no file
    for (number, _), exchange in sorted(((step or (last, 0), each) for step, each in sent), key=lambda pair: pair[0]):
        yield (hop := Hop(exchange, "server", number))
        caused = to_mock.get(number, []) if hop.protocol is protocol else []
        has_twin = sum(step[:1] == (number,) and Hop(each).protocol is protocol for step, each in sent) > 1
        for asked in caused[: 1 if has_twin else None]:
            caused.remove(asked)
            yield Hop(asked, "tool" if tool_server.PATH.fullmatch(asked.path) else "model", number)


async def measure(report):
    run = load_report(report)
    name = next(word for word in shlex.split(run.command) if word.startswith("--target=")).partition("=")[2]
    musts = [cause for cause in causes(run.cases) if cause.finding.level == "must"]
    has_engine, tally = resolve_target(name).has_engine, Counter()
    for route in dict.fromkeys(cause.example.route for cause in musts) if has_engine else [None]:
        if has_engine and sys.argv[2:] and route not in sys.argv[2:]:
            continue
        target = resolve_target(name, Overrides(routes=(route,) if route else ()))
        async with target_with_mock(target) as (model, variables):
            for cause in (cause for cause in musts if not has_engine or cause.example.route == route):
                case, finding = cause.example, cause.finding
                text = next((step.reproduction for step in case.steps if step.number == finding.turn), "")
                facts = declared_facts(target, target.route(case.route), case.protocol, "")
                found = (await findings_of(text, model, variables, facts))[1] if text else ()
                kinds = {(each.rule, each.subject) for root in found for each in (root, *root.consequences)}
                fate = (
                    "reproduced" if (finding.rule, finding.subject) in kinds else "not reproduced" if text else "none"
                )
                tally[fate] += 1
                if fate != "reproduced":
                    print(fate, case.id, finding.rule, finding.subject, json.dumps(sorted(kinds)))
    print(name, dict(tally))


if __name__ == "__main__":
    asyncio.run(measure(Path(sys.argv[1])))
