"""Making a challenge of a turn, and the settings with which it is played."""

import re
import secrets
from dataclasses import dataclass

from sqlmodel import Session, col, delete, select

from app.features.challenge.mode import MODE
from app.match.cards import StoredCard
from app.match.modes.registry import MODES
from app.model.settings import Deck, RepeatedTurn, Settings
from app.model.turn import Outcome, PlayerId, TurnKind
from app.protocol.errors import RefusalError
from app.rules.grading import grade_of
from app.store.accounts import players
from app.store.cards import sets, witnesses
from app.store.db.engines import upsert
from app.store.db.tables import (
    MatchRow,
    ObjectiveRow,
    OfferedTurnRow,
    ParticipantRow,
    TryRow,
    TurnRow,
)
from app.store.eventlog import codec
from app.store.history import objectives, sheets
from app.store.history.keeper import Keeper
from app.store.history.objectives import Finished
from app.store.rooms import lookups
from app.translatable import _

MOST_CARDS = 100
# A link may have been pasted with a full stop, or with words straight after it.
_KEY = re.compile("[0-9a-f]{24}")


@dataclass(frozen=True, slots=True)
class Offer:
    """All that is needed to store a new challenge."""

    match: str
    turn: int
    twins: range
    """The turns that had these cards or their twins."""
    cards: list[StoredCard]
    practised_by: set[PlayerId]


def find(session: Session, typed: str) -> OfferedTurnRow:
    key = _KEY.match(typed.lower())
    if row := key and session.exec(select(OfferedTurnRow).filter_by(link=key[0])).first():
        return row
    raise RefusalError(
        "no_such_challenge", _("This link is incomplete or has been withdrawn. Ask for a new one.")
    )


def offer_of(session: Session, match_id: str, number: int, player: PlayerId) -> Offer | str:
    """Or the link's key, if these cards are a challenge already."""
    match, turn = session.get_one(MatchRow, match_id), session.get(TurnRow, (match_id, number))
    if turn is None or (match.secret_from and number >= match.secret_from):
        raise RefusalError("no_such_turn", _("Only a round that has ended can be a challenge."))
    if player not in (turn.south, turn.north):
        raise RefusalError("not_builder", _("Only those who built in this round can do that."))
    card_set = match.card_set or _set_name(match_id, number)
    if link := session.exec(select(OfferedTurnRow.link).filter_by(card_set=card_set)).first():
        return link
    played = objectives.finished(session, match_id, turn=number)
    if not is_fit(match.mode, turn.kind, {turn.south, turn.north}, played):
        sentence = _("A challenge takes a round of a match or a rush that one pair played through.")
        raise RefusalError("not_possible", sentence)
    cards = [StoredCard(one.faces, grade_of(one.faces, one.blocks), one.blocks) for one in played]
    return Offer(
        match_id,
        number,
        _twins(session, match_id, number),
        cards,
        _practised_by(session, match, played),
    )


def is_fit(mode: str, kind: str, pair: set[PlayerId], played: list[Finished]) -> bool:
    is_pairs_own = all({o.south, o.north} == pair for o in played if o.outcome is Outcome.PASSED)
    is_scored = MODES[mode].is_ranked and kind != TurnKind.WARM_UP
    return is_scored and len(pair) == 2 and is_pairs_own and 0 < len(played) <= MOST_CARDS


def make(session: Session, offer: Offer, maker: PlayerId, date: int) -> str:
    """Returns the link's key. Tries outlast a link, so a new one gives nobody a new first try."""
    name = _set_name(offer.match, offer.turn)
    for place, card in enumerate(offer.cards, 1):
        sets.keep_first(session, name, card, place)
    row = OfferedTurnRow(
        match_id=offer.match,
        turn=offer.turn,
        first_turn=offer.twins[0],
        last_turn=offer.twins[-1],
        link=secrets.token_hex(12),
        card_set=name,
        player_id=players.current_id(session, maker),
        created_at=date,
    )
    run = session.connection().execute
    run(upsert(session, OfferedTurnRow).on_conflict_do_nothing(), row.model_dump())
    if seen := [one.model_dump() for one in _tries_so_far(session, offer, name, date)]:
        run(upsert(session, TryRow).on_conflict_do_nothing(), seen)
    return session.get_one(OfferedTurnRow, (offer.match, offer.turn)).link


def may_revoke(session: Session, challenge: OfferedTurnRow, player: PlayerId | None) -> bool:
    """The maker's partner may too, since it shows both their names."""
    turn = session.get_one(TurnRow, (challenge.match_id, challenge.turn))
    return player in (challenge.player_id, turn.south, turn.north)


def revoke(session: Session, key: str, player: PlayerId) -> None:
    challenge = find(session, key)
    if not may_revoke(session, challenge, player):
        raise RefusalError("not_builder", _("Only those who built in this round can do that."))
    session.exec(delete(OfferedTurnRow).filter_by(link=challenge.link))


def settings_of(session: Session, key: str) -> Settings:
    """The first pair's clock and aids."""
    challenge = find(session, key)
    match = session.get_one(MatchRow, challenge.match_id)
    turn = session.get_one(TurnRow, (match.id, challenge.turn))
    mode, theirs = MODES[match.mode], codec.decode_settings(match.settings)
    first = select(ObjectiveRow.level).filter_by(match_id=match.id, turn=turn.number)
    return Settings(
        rules=MODE.name,
        level=Deck(session.exec(first.order_by(col(ObjectiveRow.number)).limit(1)).one()),
        turn_seconds=mode.turn_seconds(theirs),
        target=mode.terms(theirs, TurnKind(turn.kind)).target,
        hints=theirs.hints,
        calls=theirs.calls,
        repeats=RepeatedTurn(challenge.link, challenge.card_set, mode.name),
    )


def invitation(session: Session, settings: Settings, host: PlayerId) -> str | None:
    """A room for these cards that they have made for a friend already."""
    rooms = lookups.unused_by(session, host)
    return next(
        (c for c, r in rooms if r.settings.repeats == settings.repeats and not r.bots), None
    )


class _Keeper(Keeper):
    def filled_in(
        self, session: Session, settings: Settings, host: PlayerId, date: int
    ) -> Settings:
        if settings.repeats:
            find(session, settings.repeats.link)
        return settings


KEEPER = _Keeper()


def _set_name(match: str, turn: int) -> str:
    return f"turn/{match}/{turn}"


def _twins(session: Session, match: str, number: int) -> range:
    sheet, alike = sheets.sheet(session, match), [number]
    if sheet.settings.same_cards:
        scored = (turn.number for turn in sheet.turns if turn.kind is not TurnKind.WARM_UP)
        alike = [other for other in scored if sheet.round_of(other) == sheet.round_of(number)]
    return range(min(alike), max(alike) + 1)


def _tries_so_far(session: Session, offer: Offer, name: str, date: int) -> list[TryRow]:
    """The first pair's is ranked. Everyone else who was shown the cards has had theirs."""
    turn = session.get_one(TurnRow, (offer.match, offer.turn))
    seen = witnesses.of_turns(session, offer.match, offer.twins[0], offer.twins[-1])
    seen |= offer.practised_by
    living = players.living(session, seen - {*players.aliases(session, seen, hold=True)})
    rows = {player: witnesses.spent_try(player, name, date) for player in living}
    for builder, partner in ((turn.south, turn.north), (turn.north, turn.south)):
        if row := rows.get(builder):
            row.partner_id, row.match_id, row.is_ranked = partner, offer.match, True
            row.dealt_at = turn.ended_at - turn.used_ms
    return [*rows.values()]


def _practised_by(session: Session, match: MatchRow, played: list[Finished]) -> set[PlayerId]:
    """All who have since built one of these cards with one of the match's players."""
    faces = {one.faces for one in played}
    own = select(ParticipantRow.player_id).filter_by(match_id=match.id)
    later = (
        select(ParticipantRow.match_id)
        .where(
            col(ParticipantRow.player_id).in_(own), ParticipantRow.started_at >= match.started_at
        )
        .where(col(ParticipantRow.mode).in_([name for name, m in MODES.items() if m.is_one_off]))
    )
    query = select(ObjectiveRow.reveal).where(col(ObjectiveRow.match_id).in_(later))
    reveals = (codec.decode_reveal(text) for text in session.exec(query) if text)
    return {one for r in reveals if r.faces in faces for one in (r.south, r.north)}
