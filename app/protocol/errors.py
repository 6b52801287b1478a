"""Saying no, with a stable code for programs and a sentence for people."""

from enum import IntEnum
from typing import Literal, TypeAlias

from msgspec import Struct

from app.translatable import Translate, _

# fmt: off
SocketErrorCode: TypeAlias = Literal[
    # The frame
    "malformed", "unknown_command", "too_fast", "flooding",
    # The sender
    "not_host", "not_builder", "not_in_room",
    # The moment
    "no_match", "match_running", "wrong_phase", "out_of_time", "stale_objective",
    "stale_revision", "no_such_turn",
    # A move
    "outside", "wrong_shape", "overlap", "unsupported", "not_placed", "not_in_level",
    "nothing_to_undo",
    # An agreement
    "choice_not_allowed", "no_proposal",
    # Talk
    "no_calls", "bad_chat", "bad_title", "not_player", "not_in_voice", "no_such_peer",
    # Starting
    "bad_settings", "bad_order", "too_few_players", "too_many_players", "five_players",
    "try_open",
    # The person named
    "not_online", "not_seated", "not_absent", "already_seated", "knows_other_side",
    "no_free_seat", "not_removed", "is_host", "is_bot", "not_bot", "no_substitutes",
    # Connecting
    "unknown_player", "other_player", "no_such_room", "removed", "room_locked", "room_full",
    "too_many_sockets", "too_many_guesses", "room_unreachable", "room_broken",
    # The server
    "storage_unavailable", "server_error",
]
HttpErrorCode: TypeAlias = Literal[
    "foreign_origin", "not_found", "wrong_method", "too_large", "bad_name", "bad_key",
    "bad_cursor", "bad_filter", "no_such_match", "no_such_objective", "no_solution",
    "too_many_links", "not_owner", "friends_only", "no_such_claim", "no_such_player",
    "not_possible", "no_such_challenge",
]
# fmt: on
ErrorCode: TypeAlias = Literal[SocketErrorCode, HttpErrorCode]

_MAX_DETAIL_LENGTH = 200


class Close(IntEnum):
    """WebSocket close codes. From 4400 up, connecting again would not help."""

    TOO_LARGE = 1009
    TRY_AGAIN = 1013
    LEFT = 4400
    UNKNOWN_PLAYER = 4401
    BARRED = 4403
    NO_ROOM = 4404
    BROKEN = 4500


class Explanation(Struct, frozen=True):
    code: ErrorCode
    message: str


class RefusalError(Exception):
    """A request that changed nothing. The sentence says why, and what to do."""

    def __init__(self, code: ErrorCode, sentence: str, **details: object) -> None:
        super().__init__(code, sentence)  # both, so that it can be pickled
        self.code = code
        self._sentence = sentence
        self._details = {name: str(value)[:_MAX_DETAIL_LENGTH] for name, value in details.items()}

    def explain(self, translate: Translate = _) -> Explanation:
        return Explanation(self.code, translate(self._sentence) % self._details)

    def __str__(self) -> str:
        return f"{self.code}: {self.explain().message}"


def malformed(detail: object) -> RefusalError:
    return RefusalError(
        "malformed", _("A field is missing or has the wrong form: %(detail)s"), detail=detail
    )


def storage_refusal() -> RefusalError:
    return RefusalError(
        "storage_unavailable", _("The server can't save anything just now. Try again in a moment.")
    )


def require_within(setting: str, value: int | None, allowed: range) -> None:
    if value is not None and value not in allowed:
        raise RefusalError(
            "bad_settings",
            _("That %(name)s is out of range. Choose a number from %(least)s to %(most)s."),
            name=setting,
            least=allowed[0],
            most=allowed[-1],
        )
