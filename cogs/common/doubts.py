"""Asking whether a new guest is someone whom the results already know."""

from typing import NamedTuple

from bot.club.model import Player, name_key
from bot.text import Words
from cogs.common.score_sheets import name_of


class NameQuestion(NamedTuple):
    text: str
    same: str
    different: str


def name_question(say: Words, written: Player, likely: Player) -> NameQuestion:
    name, other = (name_of(say, each) for each in (written, likely))
    if likely.user_id and name_key(written.name or "") == name_key(likely.name or ""):
        text = say("record-namesake", name=name, member=f"<@{likely.user_id}>")
        return NameQuestion(text, say("record-the-member"), say("record-a-guest"))
    text = say("club-same-person", written=name, likely=other)
    return NameQuestion(text, say("record-same"), say("record-new-guest"))
