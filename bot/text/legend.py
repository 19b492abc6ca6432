"""The legend of the table, for those who see pictures and those who read it as text."""

from bot.text.words import Words

MARKS = (
    "indicator",
    "dora",
    "red",
    "yellow",
    "grey",
    "dark",
    "riichi",
    "meld",
    "planned",
    "dealer",
    "counters",
    "markers",
)


def legend(say: Words, *, pictures: bool) -> str:
    if not pictures:
        return f"## {say('legend-title')}\n{say('legend-text')}"
    marks = [f"{number}. {say(f'legend-{mark}')}" for number, mark in enumerate(MARKS, 1)]
    return "\n".join([f"## {say('legend-title')}", say("legend-layout"), *marks])
