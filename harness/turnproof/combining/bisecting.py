"""Finding the few features of a pack that something needs, such as a case's early end or a symptom.

How it works. The candidates stand in the order of suspicion. The shortest start of that list which is enough has a
needed feature as its last. It is found by doubling and then halving, so that likely features take only a few tries.
That feature is kept, and the search goes on among those before it, until the kept ones are enough by themselves.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence

from turnproof.combining.features import with_all_needed

IsEnough = Callable[[frozenset[str]], Awaitable[bool]]


async def needed_among(candidates: Sequence[str], is_enough: IsEnough) -> frozenset[str] | None:
    """All the candidates together are taken to be enough. None if the tries contradict that."""
    kept: frozenset[str] = frozenset()
    while not await is_enough(kept):
        if not candidates:
            return None
        count = await _shortest_start(candidates, kept, is_enough)
        if count == len(candidates) and not await is_enough(kept | with_all_needed(candidates)):
            return None  # as after a timeout that does not come again. To go on would keep every candidate.
        kept |= with_all_needed([candidates[count - 1]])
        candidates = [name for name in candidates[: count - 1] if name not in kept]
    return kept


async def _shortest_start(candidates: Sequence[str], kept: frozenset[str], is_enough: IsEnough) -> int:
    too_few, enough = 0, len(candidates)
    while enough - too_few > 1:
        count = min(2 * too_few + 2, (too_few + enough) // 2)
        if await is_enough(kept | with_all_needed(candidates[:count])):
            enough = count
        else:
            too_few = count
    return enough
