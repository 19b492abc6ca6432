"""A computer player's reasons, in words."""

from dataclasses import asdict

from bot.riichi.players import Advice, Reason
from bot.text.game.choices import action_in_full
from bot.text.game.endings import Section
from bot.text.game.rows import Names
from bot.text.score import yaku_name
from bot.text.words import Words


def hint(say: Words, advice: Advice, names: Names) -> Section:
    title = say("hint-title", move=action_in_full(say, advice.action))
    return Section(title, _reasons(say, advice, names))


def reason_line(say: Words, reason: Reason, names: Names) -> str:
    blanks = {name: value for name, value in asdict(reason).items() if value is not None}
    if reason.seat is not None:
        blanks["name"] = names[reason.seat]
    if reason.yaku:
        blanks["yaku"] = yaku_name(say, reason.yaku)
    return say(f"advice-{reason.why}", **blanks)


def _reasons(say: Words, decision: Advice, names: Names) -> list[str]:
    return [f"• {reason_line(say, reason, names)}" for reason in decision.reasons]
