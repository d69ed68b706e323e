"""Switches, and the few tools that their hooks share."""

from dataclasses import dataclass, field

from gateway.core import Frame


@dataclass
class Switch:
    hooks: dict = field(default_factory=dict)


class Switches(dict):
    """Switches by name."""

    def at(self, *points, of=None):
        """Hook a function in at these points. Its name is the switch's, unless it is a further hook `of` another."""

        def register(hook):
            switch = self.setdefault((of or hook).__name__.replace("_", "-"), Switch())
            switch.hooks.update(dict.fromkeys(points, hook))
            return hook

        return register


# The points that see what the client gets, streamed and plain.
OUTPUT = ("frame", "document")


def nested(value):
    """Each JSON object of the protocol within a frame or a body. Schemas and arguments are the user's own."""
    value = value.data if isinstance(value, Frame) else value
    if isinstance(value, list):
        for entry in value:
            yield from nested(entry)
    elif isinstance(value, dict):
        yield value
        for key, entry in list(value.items()):
            if key not in ("tools", "metadata", "arguments") and not (key == "input" and isinstance(entry, dict)):
                yield from nested(entry)


def typed(value, *types):
    return [found for found in nested(value) if found.get("type") in types]


def having(value, *keys):
    """(object, key) for each of these keys, wherever it has a value."""
    return [(found, key) for found in nested(value) for key in keys if found.get(key) is not None]


def remove(value, *keys):
    for found, key in having(value, *keys):
        del found[key]


def chat_calls(value):
    """The calls, or their fragments, in a Chat chunk or body."""
    return [call for found, key in having(value, "tool_calls") for call in found[key]]


def once(turn, key):
    """True the first time in a turn."""
    first, turn.notes[key] = key not in turn.notes, True
    return first


def open_kind(turn):
    """The kind of the item that is being relayed."""
    return turn.reply.items[-1].kind if turn.reply.items else None


def without(items, *kinds):
    return [item for item in items if item.kind not in kinds]


def skip_items(event, turn, unwanted):
    """For an "event" hook: drop the items for which `unwanted` is true, with their text."""
    if event.kind == "open":
        turn.notes["skipping"] = unwanted(event.value)
    return [] if event.kind in ("open", "text", "signature") and turn.notes.get("skipping") else None


def hold(piece, turn, key):
    """For a flow hook: keep a piece back under `key`."""
    turn.notes.setdefault(key, []).append(piece)
    return []
