"""What the tests of history keep doing."""

from app.store.db.database import beside_server
from app.store.db.tables import SCHEMA
from rigs.play import begin_turn, builders, pass_objective, run_out_of_time


def fetch(player, path, **params):
    return player.http.get(path, params=params).raise_for_status().json()


def post(player, path, **body):
    return player.http.post(path, json=body).raise_for_status().json()


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def meet(*players, **settings):
    """Bring players who exist already into a new room, whose host is the first."""
    code = players[0].create_room(**settings)
    for player in players:
        player.join(code)
    return code


def play_turn(one, other, *seconds):
    """A turn in which an objective passes after each of these times, and then time runs out."""
    number = one.turn["number"]
    begin_turn(one, other)
    for taken in seconds:
        pass_objective(one, other, taken)
    if one.turn and one.turn["number"] == number:
        run_out_of_time(one)


def train(one, other, *seconds, **settings):
    """A whole training match of one such turn, in a new room. Returns its id."""
    meet(one, other, turns=1, **settings)
    one.do("start")
    play_turn(one, other, *seconds)
    assert one.match["status"] == "finished"
    return one.match["id"]


def call_off(*players, **settings):
    """A match that the host finishes as soon as its first card is up. Returns its id."""
    meet(*players, **settings)
    host = players[0]
    host.server.time.advance(1)
    host.do("start")
    begin_turn(*builders(players))
    host.do("finish")
    return host.match["id"]


def rows(url):
    """All that a database holds, by table."""
    with beside_server(url) as session:
        run = session.connection().execute
        return {name: set(map(tuple, run(table.select()))) for name, table in SCHEMA.tables.items()}


def dump(server):
    return repr(rows(server.settings["database_url"]))


def join_players(caller, other):
    """The caller becomes the other, by a sign-in link, and brings their history along."""
    link = post(other, "/api/players/me/sign-in-link")["url"]
    caller.id = post(caller, "/api/sign-in", key=link, merge=True)["id"]
    assert caller.id == other.id
