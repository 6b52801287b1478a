"""Who is connected to a room, and since when. Never stored."""

from dataclasses import dataclass, field

from app.model.turn import PlayerId


@dataclass(slots=True)
class Presence:
    awake_since: int
    """When the room was loaded. No absence is counted from before."""
    server_since: int = 0
    """When this process started. No match counts as left alone from before."""
    online: dict[PlayerId, int] = field(default_factory=dict)
    departed: dict[PlayerId, int] = field(default_factory=dict)
    eager: set[PlayerId] = field(default_factory=set)
    """Those who have asked for another match, for as long as they stay."""
    eager_since: int = 0
    pressed: dict[PlayerId, int] = field(default_factory=dict)
    """When each of those who are here last did anything."""

    def arrive(self, player: PlayerId, now: int) -> None:
        self.online.setdefault(player, now)
        self.departed.pop(player, None)

    def depart(self, player: PlayerId, now: int) -> None:
        if self.online.pop(player, None) is not None:
            self.departed[player] = now
            self.eager.discard(player)
            self.pressed.pop(player, None)

    def merge(self, alias: PlayerId, into: PlayerId) -> None:
        if alias in self.online:
            self.arrive(into, self.online.pop(alias))
        elif alias in self.departed and into not in self.online:
            self.departed[into] = max(self.departed.pop(alias), self.departed.get(into, 0))

    def gone_since(self, player: PlayerId) -> int | None:
        return None if player in self.online else self.departed.get(player, self.awake_since)
