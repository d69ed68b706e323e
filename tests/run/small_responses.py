"""A Responses server with a model inside that always says OK, written out here so that it owes nothing to ours."""

import itertools

from aiohttp import web

_NUMBERS = itertools.count(1)


def response_to(body, usage=None):
    number = next(_NUMBERS)
    content = [{"type": "output_text", "text": "OK.", "annotations": []}]
    message = {"type": "message", "id": f"msg_{number}", "role": "assistant", "status": "completed", "content": content}
    return {
        "id": f"resp_{number}",
        "object": "response",
        "created_at": 1,
        "model": "tiny",
        "status": "completed",
        "previous_response_id": body.get("previous_response_id"),
        "output": [message],
        "usage": usage,
    }


def not_found():
    error = {
        "message": "Previous response not found.",
        "param": "previous_response_id",
        "type": "invalid_request_error",
    }
    return web.json_response({"error": error}, status=404)
