"""Where a real client broke no rule, and yet did not show what its case is about."""

from __future__ import annotations

from turnproof.conversation import Item, Message, Result
from turnproof.transcript.model import Transcript
from turnproof.transcript.turns import Observed

_FEWEST_ROUNDS = 3  # every client has to allow as many


def unplayed_part(transcript: Transcript, observed: Observed) -> tuple[str, str] | None:
    """What the client left out, in words that are the same for all cases, and the details."""
    if observed.exit is None:
        return None
    if stopped_in_long_session(transcript, observed):
        detail = "\n".join([f"It made {len(observed.turns)} requests.", *observed.exit.last_lines[-1:]])
        return "The client ended a long session early, as it does at a limit on its steps.", detail
    for turn in observed.turns.values():
        if any(map(_has_image, turn.plan.inputs)) and not any(map(_has_image, turn.history)):
            return "The client does not hand a tool's image on to the model.", ""
    return None


def stopped_in_long_session(transcript: Transcript, observed: Observed) -> bool:
    """Whether the client ended by itself after many rounds, although its last reply had calls."""
    script, process = transcript.script, observed.exit
    if not (script and script.is_long and process and process.status is not None and observed.turns):
        return False
    last = observed.turns[max(observed.turns)]
    return last.settled and bool(last.reply.calls) and last.plan.number >= _FEWEST_ROUNDS


def _has_image(item: Item) -> bool:
    return isinstance(item, Message | Result) and bool(item.images)
