"""From the text of a frame to a typed command."""

import json
import re
from dataclasses import fields
from itertools import accumulate
from typing import Any, TypeGuard, get_args

import msgspec

from app.model.settings import DEFAULTS, Format, Settings
from app.protocol.commands import Command, Configure
from app.protocol.errors import RefusalError, malformed
from app.translatable import _

MAX_FRAME_BYTES = 16 * 1024
MAX_NESTING = 16

COMMANDS: dict[str, type[Command]] = {
    kind.__struct_config__.tag: kind for kind in get_args(Command)
}

_ID = re.compile(r"[^\0\ud800-\udfff]{1,64}")
_decode_object = msgspec.json.Decoder(dict[str, Any]).decode


_SETTING_NAMES = [field.name for field in fields(Settings) if field.name != "repeats"]
# Also a string that is never closed, so that no text is searched twice.
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


def require_shallow(json: str) -> None:
    """Code that walks a value recurses, so its depth is judged from the text."""
    if json.count("[") + json.count("{") <= MAX_NESTING:
        return
    depths = accumulate(_STEP[mark] for mark in re.findall(r"[][{}]", _STRING.sub("", json)))
    if max(depths, default=0) > MAX_NESTING:
        raise RefusalError(
            "malformed",
            _("That is nested too deeply. Keep it to %(count)s levels."),
            count=MAX_NESTING,
        )


def parse_envelope(text: str) -> tuple[str | None, dict[str, Any]]:
    """A frame's command id, which only `hold` may lack, and all its fields."""
    require_shallow(text)
    try:
        message = _decode_object(text)
    except msgspec.DecodeError:
        raise RefusalError("malformed", _("Send each command as a JSON object in text.")) from None
    command_id = message.get("id")
    if command_id is None and message.get("type") == "hold":
        return None, message
    if not _is_id(command_id):
        raise RefusalError("malformed", _("A command needs an id: a string of 1 to 64 characters."))
    return command_id, message


def salvage_id(text: str) -> str | None:
    """Of a frame that is nearly JSON, with a NaN or half an emoji: its sender awaits an answer."""
    try:
        require_shallow(text)
        message = json.loads(text, parse_int=float)
    except (RefusalError, ValueError):
        return None
    command_id = message.get("id") if isinstance(message, dict) else None
    return command_id if _is_id(command_id) else None


def _is_id(given: object) -> TypeGuard[str]:
    return isinstance(given, str) and _ID.fullmatch(given) is not None


def parse_command(message: dict[str, Any]) -> Command:
    name = message.get("type")
    if not isinstance(name, str) or name not in COMMANDS:
        raise RefusalError("unknown_command", _("This server does not know that type of command."))
    if name == "configure":
        settings = parse_settings(message.get("settings"))
        return Configure(settings, parse_format(message.get("format")))
    if name == "play" and message.get("settings") is not None:
        message = message | {"settings": parse_settings(message["settings"])}
    try:
        return msgspec.convert(message, COMMANDS[name])
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def parse_format(given: object) -> Format | None:
    try:
        return None if given is None else msgspec.convert(given, Format)
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def parse_settings(given: object) -> Settings:
    """Missing and null settings take their defaults. A misspelt one is refused, not ignored."""
    if isinstance(given, dict) and "turn_seconds" in given:
        # Settings copied from a state also carry the length that `turn_seconds` works out to.
        given = {name: value for name, value in given.items() if name != "seconds"}
    if not isinstance(given, dict) or not given.keys() <= set(_SETTING_NAMES):
        raise RefusalError(
            "bad_settings",
            _("Give the settings as an object with any of these: %(names)s."),
            names=", ".join(_SETTING_NAMES),
        )
    chosen = {
        name: value.strip().lower() if isinstance(value, str) else value
        for name, value in given.items()
        if value is not None
    }
    try:
        return msgspec.convert(DEFAULTS | chosen, Settings)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RefusalError(
            "bad_settings",
            _("A setting has a value that can't be used: %(detail)s"),
            detail=error,
        ) from None
