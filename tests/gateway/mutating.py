"""The mode in which the gateway drops, empties, retypes, duplicates or reorders one field, item or event.

A place is named by the nearest object that has a type or a role, so `function_call.name` is one place wherever such an
item stands. A mutant changes its place every time that it crosses, as a bug would.
"""

from copy import deepcopy
from dataclasses import dataclass

from gateway.core import Frame, dumps
from gateway.switch import hold

# What these hold is the user's own. They are changed as a whole.
_USERS_OWN = ("parameters", "input_schema", "output_schema", "schema", "arguments", "input_examples", "metadata", "env")


@dataclass(frozen=True, order=True)
class Mutant:
    way: str  # "up" to the model, or "down" to the client
    place: str  # `holder.field`, `holder.field[entry]`, or `event NAME`
    change: str

    def __str__(self):
        return f"{self.way} {self.change} {self.place}"


def _is_blank(value):
    return value is None or value in ("", [], {})


def _label(value):
    return value.get("type") or value.get("role") or value.get("object") if isinstance(value, dict) else None


def _objects(value, name):
    """Each object of the protocol within a value, with its name."""
    if isinstance(value, list):
        for entry in value:
            yield from _objects(entry, name)
    elif isinstance(value, dict):
        name = label if isinstance(label := _label(value), str) else name
        yield name, value
        for key, inner in list(value.items()):
            is_echo = (name, key) == ("response", "tools")
            if not (key in _USERS_OWN or is_echo or (key == "input" and isinstance(inner, dict))):
                yield from _objects(inner, f"{name}.{key}")


def _entry_place(place, entry):
    return f"{place}[{_label(entry) or ''}]"


def _changed_field(change, value):
    if change == "empty":
        return type(value)()
    return [value] if isinstance(value, str) else dumps(value)


def _mutants_of(way, document, root):
    """All that can be done to a document, each with the outline of its value. A blank value has no mutants."""
    for name, holder in _objects(document, root):
        for key, value in ((key, value) for key, value in holder.items() if not _is_blank(value)):
            changes = ("drop", "retype", *(["empty"] if value else []))
            is_setting = name in ("request", "response") and isinstance(value, int | float) and "_at" not in key
            outline = value if is_setting else _outline(value)
            yield from ((Mutant(way, f"{name}.{key}", change), outline) for change in changes)
            entries = value if isinstance(value, list) and key not in _USERS_OWN else []
            for entry, following in zip(entries, [*entries[1:], None][: len(entries)], strict=True):
                changes = ("drop", "duplicate", *(["reorder"] if following not in (None, entry) else []))
                yield from ((Mutant(way, _entry_place(f"{name}.{key}", entry), change), None) for change in changes)


def _mutate(mutant, document, root):
    for name, holder in list(_objects(document, root)):
        for key, value in list(holder.items()):
            place = f"{name}.{key}"
            if mutant.place == place and not _is_blank(value) and mutant.change == "drop":
                del holder[key]
            elif mutant.place == place and not _is_blank(value):
                holder[key] = _changed_field(mutant.change, value)
            elif isinstance(value, list) and mutant.place.startswith(f"{place}["):
                holder[key] = _changed_list(mutant, place, value)


def _changed_list(mutant, place, entries):
    meant = [n for n, entry in enumerate(entries) if _entry_place(place, entry) == mutant.place]
    if mutant.change == "drop":
        return [entry for n, entry in enumerate(entries) if n not in meant]
    if mutant.change == "duplicate":
        return [deepcopy(entry) for n, entry in enumerate(entries) for _ in range(2 if n in meant else 1)]
    for n in (n for n in meant if entries[n + 1 : n + 2] not in ([], [entries[n]])):
        return [*entries[:n], entries[n + 1], entries[n], *entries[n + 2 :]]
    return entries


def _event_place(frame):
    """Chat's chunks, and the events that hold a delta, an item or a block, are told apart by what they carry."""
    data = frame.data if isinstance(frame.data, dict) else {"type": frame.data}
    if "choices" in data:
        choice = next(iter(data["choices"]), {})
        carried = [key for key, value in reversed(choice.get("delta", {}).items()) if value]
        return f"event chunk with {next(iter(carried), 'finish_reason' if choice else 'usage')}"
    inner = _label(data.get("delta") or data.get("item") or data.get("content_block"))
    return f"event {data.get('type')} {inner or ''}".strip()


def _outline(value):
    """A value without its texts, and with each inner number as 0 or 1."""
    if isinstance(value, dict):
        return tuple((key, _outline(inner)) for key, inner in value.items())
    if isinstance(value, list):
        return tuple(dict.fromkeys(map(_outline, value)))
    return "" if isinstance(value, str) else bool(value)


class Mutating:
    """A switch. Without a mutant, it notes in `possible` each that the traffic allows, with what it would change."""

    def __init__(self, mutant=None):
        self.mutant, self.possible = mutant, set()
        self.hooks = {
            "upstream_body": lambda body, turn: self._changed("up", body, "request", turn),
            "document": lambda document, turn: self._changed("down", document, "reply", turn),
            "numbered_frame": lambda frame, turn: [Frame(self._changed("down", frame.data, "event", turn), frame.name)],
            "frame": self._event,
        }

    def _changed(self, way, document, root, turn):
        if self.mutant is None:
            for mutant, outline in _mutants_of(way, document, root):
                was_asked_for = mutant.place.rpartition(".")[2] in (turn.body or ())
                self.possible.add((mutant, (outline, was_asked_for)))
        elif self.mutant.way == way and not self.mutant.place.startswith("event "):
            document = deepcopy(document)
            _mutate(self.mutant, document, root)
        return document

    def _event(self, frame, turn):
        place = _event_place(frame)
        is_last = frame.type in ("[DONE]", "message_stop", "response.completed", "response.incomplete")
        if self.mutant is None:
            changes = ("drop", "duplicate", *([] if is_last else ["reorder"]))
            self.possible.update((Mutant("down", place, change), None) for change in changes)
        elif self.mutant.place == place and self.mutant.change != "reorder":
            return [] if self.mutant.change == "drop" else [frame, deepcopy(frame)]
        elif self.mutant.place == place and not is_last:
            return hold(frame, turn, "late")  # until an event of another kind has gone
        return [frame] if frame.type == "ping" else [frame, *turn.notes.pop("late", [])]
