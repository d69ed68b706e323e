"""Faults that need two things at once, such as a file and a result, or a long history and large results."""

from gateway.switch import Switches, nested

FAULTS = Switches()
at = FAULTS.at


@at("event")
def no_arguments_left_blank(event, turn):
    """A call has `{}` only if the upstream streamed it."""
    if event.kind == "text" and event.value == "{}":
        turn.notes["streamed braces"] = True


@at("frame", of=no_arguments_left_blank)
def _braces_not_added(frame, turn):
    is_added = any(found.get("arguments") == "{}" for found in nested(frame)) and not turn.notes.get("streamed braces")
    return [] if is_added else None
