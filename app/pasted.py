"""Finding a room's code or a key in whatever was typed or pasted."""

import re
import unicodedata
from urllib.parse import unquote_plus

_DASH = "[-‐‑‒–—―−ー]"
_START = "(?<![0-9A-Za-z])"
_WRAPPINGS = 3


def find(text: str, characters: str, groups: int, after: str) -> str | None:
    """`groups` of four `characters`, in capitals and without spacing.

    `after` is the pattern of what comes just before them in a link.
    """
    # Mail and social sites wrap a link in one of their own, and may wrap that again.
    for _ in range(_WRAPPINGS):
        text = unquote_plus(text)
    text = unicodedata.normalize("NFKC", text)

    def spaced_by(gap: str) -> str:
        return gap.join([f"[{characters}]{{4}}"] * groups)

    # The surest form comes first, since ordinary words can look like groups too.
    for before, body, flags in (
        (f"(?:{after})", spaced_by(f"{_DASH}?"), re.IGNORECASE),
        (_START, spaced_by(_DASH), re.NOFLAG),
        (_START, spaced_by(f"(?:{_DASH}|\\s+)?"), re.NOFLAG),
        (_START, spaced_by(_DASH), re.IGNORECASE),
        (_START, spaced_by(""), re.IGNORECASE),
        (_START, spaced_by(r"\s+"), re.IGNORECASE),
    ):
        if found := re.findall(f"{before}(?=({body})(?![0-9A-Za-z]))", text, flags | re.ASCII):
            text = found[-1]
            break
    bare = re.sub(f"[\\W_]|{_DASH}", "", text).upper()
    return bare if re.fullmatch(spaced_by(""), bare) else None
