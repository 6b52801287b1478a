"""Looking up a room code or a sign-in key that someone typed, and counting the wrong ones.

Past the limit a right guess is refused like a wrong one, or guessing could simply go on. The count
is consulted after the look-up, so guesses that arrive together can't slip past it.
"""

from starlette.requests import HTTPConnection

from app.model.person import Person
from app.rooms.codes import parse_code
from app.rooms.registry import no_such_room
from app.store.accounts import keys
from app.store.accounts.players import Player
from app.store.rooms import lookups
from app.web.identity import find_device
from app.web.limits import Limit, TooOftenError
from app.web.middleware.proxies import address_of
from app.web.services import services_of


async def find_room(connection: HTTPConnection, typed: str) -> tuple[str, Person]:
    """The room's code and its host."""
    app, code = services_of(connection), parse_code(typed)
    host = await app.database.read(lookups.host, code) if code else None
    if code is None or host is None:
        count_wrong_code(connection)
        raise no_such_room()
    try:
        app.limiter.check(Limit.WRONG_CODES, address_of(connection))
    except TooOftenError:
        # Members are not guessing, and a neighbour who is must not keep them from their match.
        device = await find_device(connection)
        if device is None or not await app.database.read(lookups.is_member, code, device.player.id):
            raise
    return code, host


def count_wrong_code(connection: HTTPConnection) -> None:
    services_of(connection).limiter.spend(Limit.WRONG_CODES, address_of(connection))


async def find_key_owner(connection: HTTPConnection, typed: str, retry: str) -> Player:
    app = services_of(connection)
    owner = await app.database.read(keys.owner, typed, app.time.date(), retry)
    app.limiter.check(Limit.WRONG_KEYS, address_of(connection), spend=owner is None)
    if owner is None:
        raise keys.bad_key()
    return owner
