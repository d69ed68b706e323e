"""A finding as one Python file that needs only the standard library, and exits with 1 while the bug is there.

The script plays the client and the upstream. It sends the recorded requests to the server, answers the server's own
requests with the recorded replies, and ends in one check. For a server that loses a tool call, it is in essence:

    start_upstream(Upstream)
    turn_1 = send(Turn("/v1/responses", headers, request={...}, plain_replies=[REPLY_1]))
    id_1 = value_from_reply(turn_1, "response", "id", 0, recorded="resp_1")
    turn_2 = send(Turn("/v1/responses", headers, request={"previous_response_id": id_1, ...}, plain_replies=[REPLY_2]))
    return too_few(chat_history(sent_upstream(turn_2)), kind="call", text="get_weather {}", times=1)

All of these functions are ordinary Python in `fragments/`. `scripts.py` makes a script in four steps:

1. `steps.py` turns the recorded traffic into the `Turn` objects that the script would hold after running against the
   same server. `scene.py` puts them together with the finding.
2. `choosing/` proposes checks by the finding's rule. A check is an expression (`expressions.py`) that calls fragments,
   so it can be evaluated here as well as written as source. The first that fails on the recorded turns is taken.
   Most also have to pass on the turn of a correct server (`fixed_turn.py`), or the script could never exit with 0.
3. `main_function.py` writes the lines that send the turns. An id that the server gave out is read from the new reply,
   and a redacted secret from an environment variable (`unmasking.py`).
4. `source.py` adds the source of just those fragments that the lines and the check use.

Any step raises `NoScript` where a script could not show the finding, and the bug report then has none.
"""

from turnproof.standalone.scripts import script_for

__all__ = ["script_for"]
