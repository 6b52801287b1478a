"""How close together eight tables get their cards: python -m benchmarks.countdown"""

from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory
from time import perf_counter

from rigs.play import start_match
from rigs.player import Player
from rigs.servers import ProcessServer

ROUNDS = 5
TARGET_MS = 100


def dealt_at(player: Player) -> float:
    player.do("ready")
    while not player.receive("state")["match"]["turn"]["face"]:
        pass
    return perf_counter()


def main() -> int:
    with (
        TemporaryDirectory() as folder,
        ProcessServer(database_url=f"sqlite:///{folder}/a.db", rate_limits="on") as server,
        ThreadPoolExecutor(16) as threads,
    ):
        players = start_match(server, 16, rules="party", together=True, same_cards=True)
        spreads = []
        for _ in range(ROUNDS):
            times = list(threads.map(dealt_at, players))
            spreads.append(round(1000 * (max(times) - min(times))))
            for player in players:
                player.do("agree", objective=player.turn["objective"], choice="give_up")
    print("From the first builder's card to the last's, in ms:", *spreads)
    return int(max(spreads) > TARGET_MS)


if __name__ == "__main__":
    raise SystemExit(main())
