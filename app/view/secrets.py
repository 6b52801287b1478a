"""Who may know what of a table that is not their own."""

from app.model.state import Match, Reveal, Status
from app.model.turn import PlayerId, Turn


def is_kept_from(match: Match, viewer: PlayerId) -> bool:
    """Whether the viewer may never see its card here, even when the match is over."""
    return match.shared_card is not None and viewer not in match.seats


def has_missed_it(match: Match, viewer: PlayerId) -> bool:
    """Someone who comes after the end is not shown its cards unasked: they may be a challenge."""
    return match.status is not Status.PLAYING and not match.was_there(viewer)


def is_hidden_table(match: Match, number: int, viewer: PlayerId) -> bool:
    """Whether only a table's counts may be shown, since the viewer has or may get its cards."""
    if is_kept_from(match, viewer):
        return True
    if not match.settings.same_cards or number < match.round_start:
        return False
    if own := match.home_table(viewer):
        return own.number != number
    # A watcher could be a builder under a second name.
    return viewer not in match.seats and not match.settings.open_cards


def sees_both_faces(match: Match, viewer: PlayerId) -> bool:
    settings = match.settings
    is_allowed = settings.open_cards or (settings.onlookers and viewer in match.seats)
    return is_allowed and match.home_table(viewer) is None


def may_listen(match: Match, turn: Turn, viewer: PlayerId) -> bool:
    """Whether someone hears what the builders tell each other about their faces."""
    if viewer in turn.builders or sees_both_faces(match, viewer):
        return True
    return match.settings.open_cards and not match.settings.same_cards


def may_see_reveal(match: Match, reveal: Reveal, viewer: PlayerId) -> bool:
    if is_hidden_table(match, reveal.turn, viewer):
        return False
    if not match.settings.same_cards or reveal.turn < match.round_start:
        return True
    if viewer in (reveal.south, reveal.north) or sees_both_faces(match, viewer):
        return True
    # A table that has no faces is done with its place.
    return all(
        turn.place + (turn.faces is None) > reveal.place
        for turn in match.tables.values()
        if turn.number != reveal.turn
    )


def is_public(match: Match, reveal: Reveal) -> bool:
    """Whether anyone at all may see it."""
    has_live_twins = match.settings.same_cards and match.tables and reveal.turn >= match.round_start
    return not (has_live_twins or match.shared_card)
