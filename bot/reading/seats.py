"""The seats, as people name them."""

import re
import unicodedata

WIND_WORDS = ("e|east|[東东起]家?", "s|south|南家?", "w|west|西家?", "n|north|北家?")


def seat_named(word: str) -> int | None:
    """The seat that a word such as `East`, `e`, `東` or `1` names."""
    bare = re.sub(r"'s\b|[\W_]", "", unicodedata.normalize("NFKC", word[:80]).casefold())
    named = (re.fullmatch(f"{wind}|{seat + 1}", bare) for seat, wind in enumerate(WIND_WORDS))
    return next((seat for seat, match in enumerate(named) if match), None)
