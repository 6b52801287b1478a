"""Room codes: unguessable, and easy to read aloud."""

import secrets

from app import pasted

# No 0, 1, I, L, O or U, which are misread or misheard. Twelve of these are 58 bits.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 12


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def parse_code(text: str) -> str | None:
    """The code in whatever was typed or pasted: any case, any spacing, a link or a whole note."""
    return pasted.find(text, _ALPHABET, _LENGTH // 4, after="[/_]r[/_]|code=")


def spoken(code: str) -> str:
    """The code in groups of four."""
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
