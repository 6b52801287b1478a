"""What La Boca is to reach, against the peers of the same run."""

from collections.abc import Mapping

from benchmarks.load.figures import Figures, shown


def judge(ours: Figures, peers: Mapping[str, Figures]) -> bool:
    """Prints each target, and returns whether the required ones were met."""
    colyseus, boardgame = peers["Colyseus, default"], peers["boardgame.io"]
    best_p99 = min(peer["p99 ms"] for peer in peers.values())
    required = [
        ("p99 ms", best_p99, "the best peer's"),
        ("p50 ms", colyseus["p50 ms"] / 2, "half of default Colyseus's"),
        ("Missing", 0, "none"),
        ("CPU µs a move", 1.25 * boardgame["CPU µs a move"], "1.25 times boardgame.io's"),
        ("kB a player", boardgame["kB a player"], "boardgame.io's"),
    ]
    further = [
        ("p99 ms", best_p99 / 3, "a third of the best peer's"),
        ("kB a player", colyseus["kB a player"], "Colyseus's"),
    ]
    for kind, targets in (("Required", required), ("Further", further)):
        for figure, most, meaning in targets:
            verdict = "met" if ours[figure] <= most else "MISSED"
            against = f"{shown(ours[figure])} against {shown(most)}"
            print(f"{kind}, {verdict}: {figure}, {against} ({meaning})")
    return all(ours[figure] <= most for figure, most, _ in required)
