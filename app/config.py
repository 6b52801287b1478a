"""The server's settings, read from `LABOCA_*` environment variables."""

import os
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AnyHttpUrl, Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_ICE_ADDRESS = re.compile(
    r"stuns?:([\w.-]+|\[[\w:]+\])(:\d+)?|turns?:([\w.-]+|\[[\w:]+\])(:\d+)?(\?transport=(udp|tcp))?"
)


_PREFIX = "LABOCA_"
_WEB_ADDRESS = re.compile(
    r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d+)?(/[\w.~%+@/-]*)?", re.IGNORECASE
)


class SettingError(Exception):
    """The message is one line, which begins with the setting's name."""


def data_folder(database: Path | None = None) -> Path:
    """That of a SQLite file, or else the user's own."""
    return database.parent if database else user_data_path("laboca", appauthor=False)


def _default_database_url() -> str:
    return f"sqlite:///{data_folder() / 'laboca.db'}"


def as_web_address(url: str) -> str | None:
    """As a browser writes it in `Origin`, with any path."""
    try:
        parts = AnyHttpUrl(url) if _WEB_ADDRESS.fullmatch(url) else None
    except ValidationError:
        return None
    return str(parts).rstrip("/") if parts and parts.port != 0 else None


def _words(given: str | Sequence[str]) -> list[str]:
    return (given if isinstance(given, str) else " ".join(given)).lower().replace(",", " ").split()


def _refuse_misspelt(names: Iterable[str], known: list[str]) -> None:
    """Only near misses, since Compose and Kubernetes set other names with our prefix."""
    meant = [f"{_PREFIX}{name}" for name in known]
    for name in names:
        if name.upper() not in meant and (near := get_close_matches(name.upper(), meant, 1, 0.9)):
            raise SettingError(f"{name}: there is no such setting. Did you mean {near[0]}?")


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, str_strip_whitespace=True, frozen=True
    )

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: str | None = None
    node_url: str | None = None
    lan_url: str | None = None
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ("127.0.0.1", "::1")
    rate_limits: bool = True
    room_makers: Literal["anyone", "friends"] | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    log_format: Literal["json", "text"] | None = None
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    turn_secret: str | None = Field(default=None, repr=False)
    ice_servers: Annotated[tuple[str, ...] | None, NoDecode] = None
    voice_relay_only: bool = False

    @classmethod
    def read(cls) -> "Config":
        """Also from files named like the variables, as Docker and systemd provide secrets.

        A slip of the keyboard raises `SettingError`, or it could lead to a new, empty database.
        """
        known = [name.upper() for name in (*cls.model_fields, "secrets_dir")]
        _refuse_misspelt(os.environ, known)
        if folder := os.environ.get(f"{_PREFIX}SECRETS_DIR", "").strip():
            files = [file.name.upper() for file in Path(folder).expanduser().glob("*")]
            _refuse_misspelt(files, known)
            if not any(f"{_PREFIX}{name}" in files for name in known):
                raise SettingError(
                    f"{_PREFIX}SECRETS_DIR: found no file such as laboca_database_url in {folder}"
                )
        try:
            return cls(_secrets_dir=folder or None)  # type: ignore[call-arg]
        except ValidationError as error:
            first = error.errors()[0]
            name, problem = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
            raise SettingError(f"{_PREFIX}{name}: {problem}") from None

    @field_validator(
        "rate_limits", "voice_relay_only", "log_level", "log_format", "room_makers", mode="before"
    )
    @classmethod
    def _in_any_case(cls, given: object) -> object:
        return given.strip().lower() if isinstance(given, str) else given

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _are_networks(cls, given: str | Sequence[str]) -> list[str]:
        try:
            return [str(ip_network(word, strict=False)) for word in _words(given) if word != "none"]
        except ValueError:
            raise ValueError("give addresses such as 10.0.0.5,172.16.0.0/12, or none") from None

    @field_validator("ice_servers", mode="before")
    @classmethod
    def _are_ice_addresses(
        cls, given: str | Sequence[str] | None, info: ValidationInfo
    ) -> list[str] | None:
        if given is None:
            return None
        urls = [word for word in _words(given) if word != "none"]
        for url in urls:
            if not _ICE_ADDRESS.fullmatch(url):
                raise ValueError("give addresses such as stun:example.org,turn:example.org:3478")
            if url.startswith("turn") and not info.data.get("turn_secret"):
                raise ValueError("a turn: address also needs LABOCA_TURN_SECRET")
        return urls

    @field_validator("voice_relay_only")
    @classmethod
    def _has_relay(cls, relay_only: bool, info: ValidationInfo) -> bool:
        if relay_only and not any(u.startswith("turn") for u in info.data.get("ice_servers") or ()):
            raise ValueError("this needs a turn: address in LABOCA_ICE_SERVERS")
        return relay_only

    @field_validator("public_url", "lan_url", "node_url")
    @classmethod
    def _is_web_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if (address := as_web_address(url)) is None:
            raise ValueError("give an address such as https://example.org/boca, with no quotes")
        return address
