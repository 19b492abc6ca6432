"""The code with which friends join a lobby that has no channel."""

import re
import secrets
import unicodedata

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 8
_LONGEST_TEXT = 2000
_MOST_TRIED = 20


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def codes_in(text: str) -> list[str]:
    """What could be a code, in any case or width, split up or amid a friend's whole message."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).upper().translate(_LOOKALIKES)
    words = re.findall("[0-9A-Z]+", plain)
    runs = (
        "".join(words[at : at + count])
        for count in range(1, _LENGTH + 1)
        for at in range(len(words))
    )
    codes = (run for run in runs if len(run) == _LENGTH and {*run} <= {*_LETTERS})
    return [*dict.fromkeys(codes)][:_MOST_TRIED]
