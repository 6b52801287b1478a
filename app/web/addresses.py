"""The site's address as players see it, which behind a proxy is not the one we listen on."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.web.services import services_of

# A name and a port. A longer `Host` is made up, and would not fit into a QR code.
_LONGEST_HOST = 253 + len(":65535")


@dataclass(frozen=True, slots=True)
class Site:
    origin: str
    """For links that others will open. The page itself may have been opened as localhost."""
    base: str
    """The path before every route: empty, or like `/games/boca`."""
    is_secure: bool
    """Whether this caller's browser is on HTTPS."""

    @classmethod
    def of(cls, connection: HTTPConnection) -> "Site":
        services, is_secure = services_of(connection), connection.url.is_secure
        config = services.config
        own = f"{'https' if is_secure else 'http'}://{connection.url.netloc[:_LONGEST_HOST]}"
        if config.public_url:
            parts = urlsplit(config.public_url)
            past_the_proxy = parts.netloc != connection.url.netloc and _page_of(connection) == own
            if not past_the_proxy:
                is_secure = parts.scheme == "https"
            return cls(f"{parts.scheme}://{parts.netloc}", parts.path, is_secure)
        # A new lasting address may not work yet, so a tunnel goes first for those not at it.
        lasting = services.lasting.address
        is_there = urlsplit(lasting or "").netloc == connection.url.netloc
        if shared := (None if is_there else services.tunnel.address) or lasting:
            return cls(shared, "", is_secure or shared == f"https://{connection.url.netloc}")
        if config.lan_url and is_local(own) and not is_local(config.lan_url):
            return cls(config.lan_url, "", is_secure)
        return cls(own, "", is_secure)

    def url(self, path: str) -> str:
        return f"{self.origin}{self.base}{path}"

    @property
    def is_local(self) -> bool:
        return is_local(self.origin)

    @property
    def will_last(self) -> bool:
        """Whether the game will be here next week. Other programs take turns on localhost."""
        host = urlsplit(self.origin).hostname or ""
        try:
            ip_address(host)
        except ValueError:
            return host != "localhost" and not is_temporary(self.origin)
        return False


def web_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local(url: str) -> bool:
    """Whether links to this address work on this computer alone."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.split(".")[-1] == "localhost"


def is_temporary(url: str) -> bool:
    """Whether it is a quick tunnel's."""
    return (urlsplit(url).hostname or "").endswith(".trycloudflare.com")


def route_path(connection: HTTPConnection) -> str:
    """The path without the site's base, or a slash at its end."""
    path, base = f"{connection.scope['path']}/", connection.scope.get("root_path", "")
    return (path.removeprefix(base) if path.startswith(f"{base}/") else path).rstrip("/") or "/"


def _page_of(connection: HTTPConnection) -> str:
    """The origin in the browser's address bar. `Host` can't tell, since a proxy may rewrite it."""
    page = connection.headers.get("origin") or connection.headers.get("referer", "")
    return page.removesuffix("/")
