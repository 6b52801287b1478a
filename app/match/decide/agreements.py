"""What takes both builders' consent. Someone alone needs nobody's."""

from app.match.decide import flow
from app.match.decide.draft import Draft
from app.match.decide.moves import change_board
from app.match.modes.registry import rules_at
from app.model import events as ev
from app.model.settings import Deck
from app.model.state import Match
from app.model.turn import (
    Action,
    Choice,
    Outcome,
    PauseReason,
    Phase,
    PlayerId,
    Turn,
    TurnKind,
)
from app.protocol.errors import RefusalError
from app.rules.blocks import Level
from app.rules.board import Board
from app.rules.helping import Puzzle, block_to_show
from app.translatable import _

SHOWING_COSTS_MS = 20_000


def open_choices(match: Match, turn: Turn) -> list[Choice]:
    if turn.phase not in (Phase.BUILDING, Phase.CHOOSING):
        return []
    return [choice for choice in Choice if _objection(match, turn, choice) is None]


def agree(draft: Draft, turn: Turn, builder: PlayerId, choice: Choice) -> None:
    if sentence := _objection(draft.match, turn, choice):
        raise RefusalError("choice_not_allowed", sentence)
    if choice is Choice.SHOW_BLOCK and turn.clock.remaining(draft.context.now) <= SHOWING_COSTS_MS:
        raise RefusalError("choice_not_allowed", _("There is too little time left for that."))
    if not turn.is_alone and turn.proposals.get(turn.partner_of(builder)) is not choice:
        draft.emit(ev.ChoiceProposed(turn.number, builder, choice))
        return
    match choice:
        case Choice.DISCARD:
            flow.end_objective(draft, turn, Outcome.DISCARDED)
        case Choice.GIVE_UP:
            flow.end_objective(draft, turn, Outcome.GIVEN_UP)
        case Choice.ROTATE:
            draft.emit(ev.SidesSwapped(turn.number))
        case Choice.PAUSE:
            flow.pause(draft, turn, PauseReason.AGREED, draft.context.now)
        case Choice.CLEAR:
            change_board(draft, turn, builder, Action.CLEAR, Board())
        case Choice.EASY | Choice.HARD:
            flow.deal(draft, turn, Level(choice))
        case Choice.SHOW_BLOCK:
            _show_block(draft, turn)


def _show_block(draft: Draft, turn: Turn) -> None:
    assert turn.faces, "it is offered only with a card"
    goal = draft.context.nearest(Puzzle(turn.faces, turn.blocks, (*turn.board.items(),)))
    if not goal:
        raise RefusalError("choice_not_allowed", _("No building fits this card."))
    block = block_to_show(turn.board, goal, turn.faces)
    draft.emit(ev.BlockShown(turn.number, block, goal[block]))
    draft.emit(ev.ClockRanOn(turn.number, turn.clock.used(draft.context.now) + SHOWING_COSTS_MS))


def decline(draft: Draft, turn: Turn, builder: PlayerId) -> None:
    """Turn down the partner's proposal, or withdraw one's own."""
    if not turn.proposals:
        raise RefusalError("no_proposal", _("There is no proposal to answer."))
    draft.emit(ev.ChoiceDeclined(turn.number, builder))


def _objection(match: Match, turn: Turn, choice: Choice) -> str | None:
    if choice is Choice.PAUSE:
        return None
    is_deck = choice in (Choice.EASY, Choice.HARD)
    if turn.phase is Phase.CHOOSING:
        return None if is_deck else _("There is no card yet. Agree on a deck first.")
    if is_deck:
        return _("A deck is chosen only before a new card, in a match with both decks.")
    if choice is Choice.ROTATE and turn.is_alone:
        return _("You see both sides already.")
    if choice is Choice.ROTATE and turn.rotated:
        return _("You can swap sides only once for each card.")
    if choice is Choice.SHOW_BLOCK and (turn.kind is TurnKind.TIEBREAK or match.shared_card):
        return _("This card has to be built without help.")
    if choice in (Choice.DISCARD, Choice.GIVE_UP):
        if turn.kind is TurnKind.TIEBREAK:
            return _("In a tie-break every card must be built. Keep going!")
        if match.settings.level is Deck.MIXED and turn.kind is TurnKind.REGULAR:
            return _("With both decks, every card must be built. Keep going!")
    if choice is Choice.DISCARD and not (turn.faults or _costs_time(match, turn)):
        return _("A card can be skipped only after a failed check. You can give up instead.")
    return None


def _costs_time(match: Match, turn: Turn) -> bool:
    return rules_at(match, turn).time_gained_ms(turn, Outcome.DISCARDED) < 0
