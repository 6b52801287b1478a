"""The servers through which two browsers find a way to each other."""

import base64
import hmac
from collections.abc import Callable
from dataclasses import dataclass, field

from app.model.turn import PlayerId
from app.protocol.messages import IceServer

CREDENTIAL_SECONDS = 2 * 3600
CLOUDFLARE_STUN = "stun:stun.cloudflare.com:3478"


@dataclass(frozen=True, slots=True)
class IceServers:
    """STUN and TURN servers."""

    urls: Callable[[], tuple[str, ...]] = tuple
    """Asked each time, since the default depends on whether a tunnel is open."""
    turn_secret: str | None = field(default=None, repr=False)
    relay_only: bool = False

    def offer(self, player: PlayerId, date: int) -> list[IceServer]:
        """With credentials made from the shared secret."""
        servers = [IceServer(url) for url in self.urls() if url.startswith("stun")]
        if self.turn_secret and (relays := [url for url in self.urls() if url.startswith("turn")]):
            # coturn keeps its quota by the part after the colon, so that must not change.
            username = f"{date // 1000 + CREDENTIAL_SECONDS}:{player}"
            proof = hmac.digest(self.turn_secret.encode(), username.encode(), "sha1")
            credential = base64.b64encode(proof).decode()
            servers.append(IceServer(relays, username, credential))
        return servers
