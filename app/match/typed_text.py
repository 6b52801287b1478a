"""Text that people type, made fit to stand among other text."""

import unicodedata

import regex

# Control characters, lone surrogates, and the marks that would turn the surrounding text round.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\u200b\ufeff]")
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]")
_CODE_POINTS_A_LETTER = 5  # on average: an emoji family is one letter of up to 11


def one_line(typed: str) -> str:
    spaced = _UNWANTED.sub("", " ".join(typed.split()))
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def is_visible(text: str) -> bool:
    return _VISIBLE.search(text) is not None


def is_longer(text: str, letters: int) -> bool:
    return len(text) > letters * _CODE_POINTS_A_LETTER or len(regex.findall(r"\X", text)) > letters
