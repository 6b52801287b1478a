"""Becoming a server's owner, and what an owner keeps asking."""

from app.store.accounts import owners
from app.store.db.database import beside_server
from app.timekeeper import Timekeeper
from rigs.waiting import eventually


def owner_key(server):
    time = getattr(server, "time", None) or Timekeeper()
    with beside_server(server.settings["database_url"], writing=True) as session:
        return owners.new_key(session, time.date())


def make_owner(player):
    player.http.post("/api/owner", json={"key": owner_key(player.server)}).raise_for_status()
    return player


def news(owner):
    return owner.http.get("/api/owner/news").raise_for_status().json()


def tunnel_becomes(owner, phase):
    return eventually(lambda: (tunnel := news(owner)["tunnel"])["phase"] == phase and tunnel)


def lasting_becomes(owner, phase):
    """With manual time, the pauses between tries pass too."""

    def look():
        if (lasting := news(owner)["lasting"])["phase"] == phase:
            return lasting
        return (time := getattr(owner.server, "time", None)) and time.advance(1)

    return eventually(look)
