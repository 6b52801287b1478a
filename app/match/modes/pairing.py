"""Who builds with whom, when all pairs build at once."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from app.match.modes.mode import Pair, Round
from app.model.turn import Seat


@cache
def round_robin(players: int) -> tuple[Round, ...]:
    """Every two meet once, and neighbours first. Of an odd number, each sits out one round."""
    size = players + players % 2
    # The circle method: the first stays, the rest move round, and those opposite each other meet.
    first, *circle = [*range(0, size, 2), *range(size - 1, 0, -2)]
    rounds = []
    for turn in range(size - 1):
        ring = [first, *circle[turn:], *circle[:turn]]
        pairs = ((ring[n], ring[-1 - n]) for n in range(size // 2))
        sides = ((b, a) if turn % 2 else (a, b) for a, b in pairs if players not in (a, b))
        rounds.append(tuple(sides))
    return tuple(rounds)


def fairest_pairs(present: Sequence[Seat], past: Sequence[Pair], planned: Round) -> Round:
    """Whoever has built most sits out, and partners are repeated as seldom as can be.

    `planned` counts in `present`. It settles every tie, so an unchanged group keeps its plan.
    """
    plan = [(present[south], present[north]) for south, north in planned]
    built, met = Counter(seat for pair in past for seat in pair), Counter(map(frozenset, past))
    seats = [seat for pair in plan for seat in pair]
    seats += [seat for seat in present if seat not in seats]
    if len(seats) % 2:
        seats.remove(max(reversed(seats), key=built.__getitem__))

    @cache
    def best(left: tuple[Seat, ...]) -> tuple[int, Round]:
        found: tuple[int, Round] | None = None
        for partner in left[1:]:
            cost, pairs = best(tuple(seat for seat in left[1:] if seat != partner))
            cost += met[frozenset((left[0], partner))] ** 2
            if not found or cost < found[0]:
                found = cost, ((left[0], partner), *pairs)
            if cost == 0:
                break
        return found or (0, ())

    return best(tuple(seats))[1]
