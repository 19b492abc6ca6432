"""The code with which friends join a lobby that has no channel."""

import secrets
import unicodedata

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 8
_LONGEST_TEXT = 200


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(text: str) -> str:
    """In any case or width, with any spacing, or at the end of a whole pasted command."""
    plain = unicodedata.normalize("NFKC", text[-_LONGEST_TEXT:]).upper().translate(_LOOKALIKES)
    return "".join(letter for letter in plain if letter in _LETTERS)[-_LENGTH:]
