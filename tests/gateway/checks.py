"""What makes a request invalid, whichever protocol carried it."""

import re

from gateway.core import refuse


def check_tools(ask):
    for tool in ask.tools:
        if not re.fullmatch(r"[a-zA-Z0-9_-]{1,128}", tool.name):
            raise refuse(f"Invalid tool name {tool.name!r}.", "invalid_value", "tools")
        if not isinstance(tool.fields.get("parameters", {}), dict):
            raise refuse(f"The schema of {tool.name} is not an object.", "invalid_function_parameters", "tools")
    if ask.choice not in (None, "auto", "none", "required", "named"):
        raise refuse(f"Invalid tool_choice {ask.choice!r}.", "invalid_value", "tool_choice")
    for name in () if ask.servers else set(ask.chosen) - {tool.name for tool in ask.tools}:
        raise refuse(f"tool_choice names {name}, which is not among the tools.", "invalid_value", "tool_choice")


def broken_pairing(items):
    """The error for a history whose results and calls do not pair, or False. A second result may pass."""
    answered = {}
    for item in items:
        if item.kind == "call":
            answered[item.call_id] = bool(item.fields.get("async"))
        elif item.kind == "result":
            if item.call_id not in answered:
                return refuse(f"No tool call found for the output with id {item.call_id!r}.", "unknown_call", "input")
            answered[item.call_id] = True
    for call_id in (call_id for call_id, done in answered.items() if not done):
        return refuse(f"No tool output found for the call {call_id}.", "missing_output", "input")
    return False
