"""Mistral Conversations, which the gateway only passes through."""

from gateway.core import event_frame

PATH = "/v1/conversations"


def write_error(error):
    return {"object": "error", "message": error.message, "type": "gateway_error", "param": None, "code": error.code}


def is_terminal(frame):
    return frame.type in ("conversation.response.done", "conversation.response.error")


def error_frames(error, _response=None):
    return [event_frame("conversation.response.error", message=error.message, code=error.status)]
