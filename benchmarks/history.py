"""How long the history and scoreboard pages take: `python -m benchmarks.history`.

For each database, two servers hold the same matches of one player, among a tenth and among all
of the others'. Requests alternate between the two, so that both meet the same background load.
"""

import argparse
import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import httpx
from sqlalchemy import func, select, text

from app.model.days import day_at
from app.store.db import transfer
from app.store.db.database import Database, beside_server
from app.store.db.tables import SCHEMA
from benchmarks.history_data import (
    Club,
    make_one_street,
    multiply,
    play_challenge,
    play_club,
    play_dailies,
)
from rigs.postgres import running_postgres
from rigs.servers import ProcessServer

OWN_MATCHES = 2000
TARGET_MS = 50
TARGET_RATIO = 2
_WARM_UP = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=200, help="for each page and size")
    parser.add_argument("--only", choices=("sqlite", "postgresql"))
    parser.add_argument("--pages", default="", help="only those with this in their name")
    options = parser.parse_args()
    others = options.matches - OWN_MATCHES
    with tempfile.TemporaryDirectory() as name, running_postgres() as postgres:
        seed = Path(name) / "club.db"
        Database(f"sqlite:///{seed}").close()
        with beside_server(f"sqlite:///{seed}", writing=True) as session:
            club = play_club(session, Random(0))
        on_sqlite = [f"sqlite:///{shutil.copy(seed, f'{seed}.{size}')}" for size in range(2)]
        on_postgres = [postgres.create_database() for _ in range(2)]
        for url in on_postgres:
            transfer.copy(f"sqlite:///{seed}", url, lambda *_: None)
        met = True
        for title, urls in (("SQLite", on_sqlite), ("PostgreSQL", on_postgres)):
            if options.only not in (None, title.lower()):
                continue
            print(f"\n{title}")
            for url, count in zip(urls, (others // 10, others), strict=True):
                fill(url, count, club)
            met &= compare(urls, club, options.requests, options.pages)
    sys.exit(0 if met else "A target was missed.")


def fill(url: str, others: int, club: Club) -> None:
    with beside_server(url, writing=True) as session:
        connection = session.connection()
        on_postgres = connection.dialect.name == "postgresql"
        # Only to load sooner: no checks of foreign keys, or room to sort the indexes in.
        hurry = "SET session_replication_role = replica"
        connection.execute(text(hurry if on_postgres else "PRAGMA cache_size = -1000000"))
        multiply(connection, OWN_MATCHES, others, Random(0))
        play_dailies(session, day_at(time.time_ns() // 10**6), Random(0))
        street = make_one_street(session, club)
        play_challenge(session, club)
        if on_postgres:
            connection.execute(text("ANALYZE"))  # as autovacuum would have
        counts = (
            f"{connection.scalar(select(func.count()).select_from(SCHEMA.tables[name])):,} {name}"
            for name in ("matches", "turns", "objectives", "players", "records")
        )
        print(", ".join(counts), f"and a street of {street:,} houses", flush=True)


def compare(urls: list[str], club: Club, requests: int, wanted: str) -> bool:
    met = True
    with ExitStack() as stack:
        headers = {"authorization": f"Bearer {club.token}"}
        servers = [stack.enter_context(ProcessServer(database_url=url)) for url in urls]
        clients = [
            stack.enter_context(httpx.Client(base_url=server.url, headers=headers, trust_env=False))
            for server in servers
        ]
        pages = [addresses(client, club) for client in clients]
        print("| Page | p50 ms | p95 ms | p95 ms with a tenth | Ratio |\n|---|--:|--:|--:|--:|")
        for page in (name for name in pages[0] if re.search(wanted, name)):
            times: list[list[float]] = [[], []]
            for number in range(_WARM_UP + requests):
                for client, paths, taken in zip(clients, pages, times, strict=True):
                    taken.append(timed(client, paths[page][number % len(paths[page])]))
            tenth, whole = (statistics.quantiles(taken[_WARM_UP:], n=20) for taken in times)
            ratio = whole[-1] / tenth[-1]
            print(f"| {page} | {whole[9]:.1f} | {whole[-1]:.1f} | {tenth[-1]:.1f} | {ratio:.2f} |")
            met &= whole[-1] < TARGET_MS and ratio < TARGET_RATIO
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores", flush=True)
    return met


def addresses(client: httpx.Client, club: Club) -> dict[str, list[str]]:
    """For each kind of page, the addresses to go through in turn."""
    cursors, matches = [""], []
    while True:
        page = client.get("/api/matches", params={"cursor": cursors[-1]}).raise_for_status().json()
        matches += [match["id"] for match in page["items"]]
        if not page["next"]:
            break
        cursors.append(page["next"])
    assert len(set(matches)) == OWN_MATCHES
    Random(0).shuffle(matches)
    return {
        "History, every page": [f"/history?cursor={cursor}" for cursor in cursors],
        "History as JSON": [f"/api/matches?cursor={cursor}" for cursor in cursors],
        "History by partner": [f"/history?partner={club.friend}"],
        "History, a filter that nothing fits": ["/history?mode=party&level=hard"],
        "A match": [f"/matches/{match}" for match in matches],
        "A replay": [f"/matches/{match}/turns/1" for match in matches],
        "Profile and records": ["/me"],
        "A pair's records": [f"/me?partner={club.friend}"],
        "A league and its street": [f"/r/{club.room}/league"],
        "A league as JSON": [f"/api/rooms/{club.room}/league"],
        "A challenge": re.findall(r'"(/c/\w+)"', client.get(f"/r/{club.room}/league").text),
        "Home": ["/"],
        "The daily board": ["/api/daily"],
        "The month's street": ["/api/daily/month"],
        "The journey": ["/api/journey"],
    }


def timed(client: httpx.Client, path: str) -> float:
    start = time.perf_counter()
    client.get(path).raise_for_status()
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    main()
