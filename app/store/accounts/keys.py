"""Keys that sign a device in as an existing player: short-lived links, and recovery keys."""

import secrets

from sqlmodel import Session, col, delete, select, update

from app import pasted
from app.model.person import Person
from app.model.turn import PlayerId
from app.protocol.errors import RefusalError
from app.store.accounts import merging, namesakes, players
from app.store.accounts.players import Player, digest
from app.store.db.tables import KeyRow, PlayerRow
from app.translatable import _

# Crockford's base 32, in which a letter that looks like a digit is read as that digit.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUPS, _GROUP_LENGTH = 6, 4


def new_link_key(session: Session, player: PlayerId, date: int, expires_at: int) -> str:
    """It works once, and replaces the player's earlier link."""
    players.cancel_links(session, player)
    return _add(session, player, date, expires_at)


def new_recovery_key(session: Session, player: PlayerId, date: int) -> str:
    """It works until the player makes another."""
    session.exec(delete(KeyRow).filter_by(player_id=player, expires_at=None))
    return _add(session, player, date, None)


def recovery_key_date(session: Session, player: PlayerId) -> int | None:
    query = select(KeyRow).filter_by(player_id=player, expires_at=None)
    row = session.exec(query).first()
    return row.created_at if row else None


def lock_out_others(
    session: Session, player: PlayerId, token: str, date: int
) -> tuple[list[str], str | None]:
    """As `sign_out_others`, with a new recovery key in place of one that they may know."""
    had_key = recovery_key_date(session, player) is not None
    key = new_recovery_key(session, player, date) if had_key else None
    return players.sign_out_others(session, player, token), key


def owner(session: Session, typed: str, date: int, retry: str = "") -> Player | None:
    """Whom a key would sign in. This uses nothing up."""
    return _owner(session, _find(session, typed, date, retry))


def redeem(session: Session, typed: str, date: int, retry: str = "") -> tuple[Player, str] | None:
    """The key's player, and a token for the new device.

    `retry` is a secret of the caller's. With it alone, a link that works once works again until it
    expires, in case this answer is lost.
    """
    player = _use(session, typed, date, retry)
    return (player, players.add_device(session, player.id, date)) if player else None


def redeem_and_merge(
    session: Session, typed: str, caller: PlayerId, date: int, retry: str = ""
) -> tuple[Player, list[Person]]:
    """Give all that is the caller's to the key's player. Returns them, and all who have changed."""
    player = _use(session, typed, date, retry)
    # Raised, so that the key is not used up.
    if player is None or player.id == caller or not merging.merge(session, caller, player.id, date):
        raise bad_key()
    return player, namesakes.number_anew(session, player.id)


def bad_key() -> RefusalError:
    return RefusalError(
        "bad_key",
        _(
            "That link or key does not work. A link works once, for a few minutes: make a new one. "
            "With a recovery key, check each character."
        ),
    )


def random_key() -> str:
    return "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )


def hash_of(typed: str) -> str:
    return digest(_bare(typed))


def _add(session: Session, player: PlayerId, date: int, expires_at: int | None) -> str:
    key = random_key()
    session.add(
        KeyRow(key_hash=hash_of(key), player_id=player, created_at=date, expires_at=expires_at)
    )
    return key


def _use(session: Session, typed: str, date: int, retry: str) -> Player | None:
    row = _find(session, typed, date, retry)
    player = _owner(session, row)
    if row and row.expires_at is not None:
        same = col(KeyRow.key_hash) == row.key_hash
        for_retries = update(KeyRow).values(key_hash=_retry_hash(typed, retry))
        used = session.connection().execute((for_retries if retry else delete(KeyRow)).where(same))
        if not used.rowcount:  # another server was quicker
            return None
    return player


def _find(session: Session, typed: str, date: int, retry: str) -> KeyRow | None:
    row = session.get(KeyRow, hash_of(typed))
    if row is None and retry:
        row = session.get(KeyRow, _retry_hash(typed, retry))
    return row if row and (row.expires_at is None or date < row.expires_at) else None


def _retry_hash(typed: str, retry: str) -> str:
    return digest(f"{_bare(typed)} {retry}")


def _owner(session: Session, row: KeyRow | None) -> Player | None:
    return players.as_player(session.get(PlayerRow, row.player_id)) if row else None


def _bare(typed: str) -> str:
    """The key in whatever was typed or pasted: any case, any spacing, a link or a whole note."""
    return (pasted.find(typed, "0-9A-Z", _GROUPS, after="#") or "").translate(_LOOKALIKES)
