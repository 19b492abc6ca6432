"""Times, as games in Discord speak of them."""

from bot.text.words import Words

_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60))


def relative(moment: float) -> str:
    """Discord shows this as "in 3 hours", in the reader's language."""
    return f"<t:{int(moment)}:R>"


def roughly(say: Words, seconds: float) -> str:
    unit, size = next((each for each in _UNITS if seconds >= 2 * each[1]), _UNITS[-1])
    count = round(seconds / size)
    return say(f"play-{unit}", count=count if count < 15 else 5 * round(count / 5))


def time_of_day(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
