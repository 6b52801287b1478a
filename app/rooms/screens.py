"""A room's big screens. They are nobody's, and hear nothing but states and counts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from app.model.turn import PlayerId
from app.protocol import commands as cmd
from app.protocol.errors import Close, RefusalError
from app.protocol.messages import Ack, Moved, encode
from app.rooms.outbox import Outbox
from app.rooms.saved_room import SavedRoom
from app.translatable import Translate, _
from app.view.room import RoomView
from app.view.table import hidden_move_view

MOST_SCREENS = 10


class Screens:
    def __init__(self, saved: SavedRoom, view: Callable[[], RoomView]) -> None:
        self._saved = saved
        self._view = view
        self._open: dict[Outbox, Translate] = {}

    def __len__(self) -> int:
        return len(self._open)

    @contextmanager
    def open(self, translate: Translate, opened_by: PlayerId | None) -> Iterator[Outbox]:
        """Its messages, from its first state on. Raises `RefusalError`."""
        if self._saved.room.locked and opened_by not in self._saved.room.members:
            raise RefusalError("room_locked", _("This room is locked. Ask its host to unlock it."))
        if len(self) >= MOST_SCREENS:
            raise RefusalError("room_full", _("This room has enough big screens. Close one."))
        screen = Outbox(partial(self._state, translate))
        screen.put_news(self._state(translate))
        self._open[screen] = translate
        try:
            yield screen
        finally:
            del self._open[screen]
            screen.release()

    def answer(self, screen: Outbox, command_id: str, command: cmd.Command) -> None:
        if isinstance(command, cmd.Sync):
            screen.put_news(self._state(self._open[screen]))
        elif not isinstance(command, cmd.Ping):
            raise RefusalError("not_in_room", _("A big screen only shows the game."))
        screen.put_reply(encode(Ack(command_id, self._saved.seq)))

    def send_state(self, view: RoomView) -> None:
        for screen, translate in self._open.items():
            screen.put_news(encode(view.for_screen(translate)))

    def send_count(self, move: Moved) -> None:
        if match := self._saved.room.running:
            for screen in self._open:
                screen.put_news(encode(hidden_move_view(match.tables[move.turn], move.seq)))

    def close(self, reason: Close) -> None:
        for screen in self._open:
            screen.close(reason)

    def _state(self, translate: Translate) -> str:
        return encode(self._view().for_screen(translate))
