"""What people have of an incident: JSON lines, a request alone, a curl command, spans, and files of other kinds."""

import json
import shlex

import pytest

from cassette.traffic import call, say, turn
from turnproof.cassette.readers import open_recording
from turnproof.recordings.check import check_paths
from turnproof.recordings.importing import import_recording

URL = "http://127.0.0.1:8000/v1/chat/completions"
KEY = "f00d-cafe-1234-5678"
ASK = {"role": "user", "content": 'It\'s "job" 382,\nwhich costs $5 & 10% (é)!'}
REQUEST = {"model": "m", "messages": [ASK]}
REPLY = json.loads(turn(REQUEST, call(), path="/v1/chat/completions").body)
STREAM = turn({**REQUEST, "stream": True}, call(), path="/v1/chat/completions").body.decode()
EVENTS = [json.loads(line[6:]) for line in STREAM.splitlines() if line.startswith("data: {")]
UNANSWERED = {"model": "m", "messages": [ASK, REPLY["choices"][0]["message"], {"role": "user", "content": "Well?"}]}
ERROR = {"error": {"message": f"Invalid `seed` for {KEY}.", "type": "invalid_request_error", "param": "seed"}}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "capture.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def found_in(path):
    (case,) = check_paths([path]).cases
    return [(finding.rule, finding.party) for finding in case.findings if finding.level == "must"]


@pytest.mark.parametrize(
    "records",
    [
        [{"request": REQUEST, "response": REPLY}],
        [{"requestBody": json.dumps(REQUEST), "responseBody": json.dumps(REPLY), "statusCode": 200, "url": URL}],
        [{"req": {"url": URL, "json": REQUEST}, "res": {"status_code": 200, "json": REPLY}}],
        [{"input": {"inputBodyJson": REQUEST}, "output": {"outputBodyJson": REPLY}}],
        [{**REQUEST, "response": REPLY, "api_base": "http://127.0.0.1:8000/v1/", "status": "success"}],
        [{"request": {**REQUEST, "stream": True}, "response": REPLY}],  # a logger has put the stream together
        [{"request": {**REQUEST, "stream": True}, "response": STREAM}],
        [{"request": {**REQUEST, "stream": True}, "chunks": EVENTS}],
        [{"custom_id": "a", "url": URL, "body": REQUEST}, {"custom_id": "a", "response": {"body": REPLY}}],
        [REQUEST, REPLY],
    ],
)
def test_json_lines_in_each_spelling_give_the_same_turns(saved, records):
    path = saved(lines(*records, *records))
    for hop in open_recording(path).hops:
        assert (hop.protocol.name, hop.request.items[0].text) == ("chat", ASK["content"])
        assert hop.reading.reply.calls == (call(),)
    (case,) = check_paths([path]).cases
    assert (case.outcome, case.turns, case.findings) == ("passed", 2, ())


def test_a_reply_that_may_be_of_either_request_is_not_given_to_one(saved):
    recording = open_recording(saved(lines(REQUEST, UNANSWERED, REPLY, REPLY)))
    assert [hop.exchange.ending for hop in recording.hops] == ["unrecorded", "unrecorded"]
    assert "no `request_id` says to which" in recording.skipped[0]


def test_a_log_that_is_cut_short_is_judged_as_far_as_it_goes(saved):
    run = check_paths([saved(lines(*[{"request": REQUEST, "response": REPLY}] * 3)[:-40])])
    assert run.cases[0].turns == 2 and run.incomplete


@pytest.mark.parametrize(
    ("body", "protocol"),
    [
        (REQUEST, "chat"),
        ({"model": "claude-x", "max_tokens": 9, "messages": [ASK]}, "messages"),
        ({"model": "claude-x", "max_tokens": 9, "messages": [{"role": "system", "content": "S"}, ASK]}, "chat"),
        ({"model": "m", "max_tokens": 9, "system": "S", "messages": [ASK]}, "messages"),
        ({"model": "m", "input": "Hi"}, "responses"),
        ({"contents": [{"parts": [{"text": "Hi"}]}]}, "gemini"),
        ({"messages": [{"role": "user", "content": [{"text": "Hi"}]}], "inferenceConfig": {}}, "bedrock"),
        ({**REQUEST, "options": {"num_ctx": 9}}, "ollama"),
    ],
)
def test_a_request_alone_is_known_by_its_form(saved, body, protocol):
    (case,) = check_paths([saved(json.dumps(body, indent=2))]).cases
    assert (case.protocol, case.outcome, case.findings) == (protocol, "passed", ())


def test_a_request_alone_that_the_vendor_would_refuse_is_the_clients_fault(saved):
    path = saved(json.dumps(UNANSWERED))
    assert found_in(path) == [("client.request-invalid", "client")]
    assert check_paths([path.parent]).cases == ()  # in a folder, it may be a test's input


def for_cmd(text):
    quoted = text.replace("\\", "\\\\").replace('"', '\\"')
    return (
        '^"' + "".join(char if char.isalnum() or char in " _-:=+~'/.,?;()*" else f"^{char}" for char in quoted) + '^"'
    )


BODY = json.dumps(REQUEST, ensure_ascii=False)
IN_ANSI_QUOTES = "$'" + BODY.replace("\\", "\\\\").replace("'", "\\'").replace("!", "\\u0021") + "'"


@pytest.mark.parametrize(
    "command",
    [
        f"$ curl -sS {URL} \\\r\n  -H 'Authorization: Bearer {KEY}' \\\r\n  -d {shlex.quote(BODY)} | jq .\r\n",
        f"curl '{URL}' \\\n  -H 'accept: */*' \\\n  -b 'session={KEY}' \\\n  --data-raw {IN_ANSI_QUOTES}",
        f"curl {for_cmd(URL)} ^\n  -H {for_cmd('x-api-key: ' + KEY)} ^\n  --data-raw {for_cmd(BODY)}",
        f"It fails:\n```bash\ncurl -X POST --url {URL} -u me:{KEY} --json @- <<'EOF'\n{BODY}\nEOF\n```\n",
        "\x1b[92m\n\nPOST Request Sent from LiteLLM:\ncurl -X POST \\\nhttp://127.0.0.1:8000/v1/ \\\n"
        f"-H 'Authorization: Be****78' \\\n-d '{REQUEST | {'extra_body': {}}}'\n\x1b[0m\n",
    ],
    ids=["typed", "chrome", "chrome on windows", "in markdown", "litellm"],
)
def test_a_curl_command_gives_its_request(saved, command):
    path = saved(command)
    (hop,) = open_recording(path).hops
    assert (hop.exchange.url, hop.body) == (URL, REQUEST)
    assert KEY not in import_recording(path).text


@pytest.mark.parametrize("head", ["", "HTTP/2 400\ncontent-type: application/json\n\n"])
@pytest.mark.parametrize("key", [f"-H 'x-api-key: {KEY}'", f"-u me:{KEY}", f"--oauth2-bearer {KEY}"])
def test_the_error_below_a_command_is_read_and_its_key_is_never_shown(saved, head, key):
    path = saved(
        f"curl {URL} {key} -d {shlex.quote(json.dumps({**REQUEST, 'seed': 'x'}))}\n{head}{json.dumps(ERROR)}$ "
    )
    (case,) = check_paths([path]).cases
    (refusal,) = case.refusals
    assert (refusal.status, refusal.message) == (400, "Invalid `seed` for REDACTED.")
    assert any(line.endswith('seed  "x"') for line in case.refusal_evidence[0].lines)
    assert KEY not in import_recording(path).text


def test_a_key_beside_the_bodies_of_a_log_is_never_shown(saved):
    path = saved(lines({"request": REQUEST, "response": ERROR, "params": {"api_key": KEY}}))
    assert KEY not in repr(check_paths([path])) + import_recording(path).text


def span(attributes, **fields):
    return {"name": "chat m", "attributes": {"gen_ai.request.model": "m", **attributes}, **fields}


def as_otlp(spans):
    for each in spans:
        each["attributes"] = [{"key": k, "value": {"stringValue": v}} for k, v in each["attributes"].items()]
    return json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]})


def looping_spans():
    history, spans = [{"role": "user", "parts": [{"type": "text", "content": "Go."}]}], []
    for number in range(3):
        said = {"role": "assistant", "parts": [{"type": "tool_call", "id": f"c{number}", "name": "f", "arguments": {}}]}
        spans.append(span({"gen_ai.input.messages": json.dumps(history), "gen_ai.output.messages": json.dumps([said])}))
        result = {"type": "tool_call_response", "id": f"c{number}", "response": "no"}
        history = [*history, said, {"role": "tool", "parts": [result]}]
    return spans


@pytest.mark.parametrize("write", [as_otlp, lambda spans: "".join(json.dumps(each, indent=4) for each in spans)])
def test_spans_show_a_loop(saved, write):
    (case,) = check_paths([saved(write(looping_spans()))]).cases
    assert (case.turns, case.findings) == (3, ())
    assert [(each.tool, each.times, each.turn) for each in case.repeated] == [("f", 3, 3)]


def test_a_span_with_numbered_attributes_shows_a_call_without_its_result(saved):
    attributes = {
        "gen_ai.prompt.0.role": "user",
        "gen_ai.prompt.0.content": "Go.",
        "gen_ai.prompt.1.role": "assistant",
        "gen_ai.prompt.1.tool_calls.0.id": "call_1",
        "gen_ai.prompt.1.tool_calls.0.name": "f",
        "gen_ai.prompt.2.role": "user",
        "gen_ai.prompt.2.content": "Well?",
    }
    failed = span(attributes, status={"status_code": "ERROR", "description": "BadRequestError: Error code: 400"})
    assert found_in(saved(lines(failed))) == [("client.request-invalid", "client")]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"2790:9:websocket;0:~8:response;\xff\x00", "mitmdump -nr"),
        (lines(*[{"level": 30, "msg": "started"}] * 3, {"level": 30, "data": REQUEST}), "a program's own log"),
        (f"curl {URL} -d @request.json", "takes the body from a file"),
        (f"curl {URL} -d '{BODY[:30]}'", "body is not valid JSON"),
        (json.dumps(REQUEST)[:-1] + ",}", "not valid JSON"),
        (lines(span({})), "CAPTURE_MESSAGE_CONTENT"),
        (lines(span({"gen_ai.input.messages": '[{"role": "us'})), "cut short"),
        ("Dear all,", "JSON lines"),
    ],
)
def test_any_other_file_gets_a_way_forward(saved, content, said):
    run = check_paths([saved(content)])
    assert run.cases[0].outcome == "error"
    assert said in " ".join([run.cases[0].reason, *run.notes])


def test_a_loop_needs_the_same_result_and_no_new_question(saved):
    def repeats(*answers):
        messages = [ASK]
        for number, answer in enumerate(answers):
            function = {"name": "f", "arguments": "{}"}
            messages.append({"role": "assistant", "tool_calls": [{"id": f"c{number}", "function": function}]})
            messages.append({"role": "tool", "tool_call_id": f"c{number}", "content": answer.rstrip("?")})
            if answer.endswith("?"):
                messages += [{"role": "assistant", "content": say().text}, ASK]
        return [each.times for each in check_paths([saved(lines({**REQUEST, "messages": messages}))]).cases[0].repeated]

    assert repeats("a", "b", "a", "a") == [3]
    assert repeats("1", "2", "3") == repeats("a", "a?", "a") == []
