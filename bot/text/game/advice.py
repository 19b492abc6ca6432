"""A computer player's reasons, as a hint or as a comment on a move that was made."""

from collections.abc import Iterable
from dataclasses import asdict

from bot.riichi.players import Advice, Lapse, Reason
from bot.text.game.choices import action_in_full
from bot.text.game.endings import Section
from bot.text.game.rows import Names
from bot.text.score import yaku_name
from bot.text.words import Words


def hint(say: Words, advice: Advice, names: Names) -> Section:
    title = say("hint-title", move=action_in_full(say, advice.action))
    return Section(title, _reasons(say, advice, names))


def second_opinion(say: Words, lapse: Lapse, names: Names) -> Section:
    lines = [
        say("review-played", move=action_in_full(say, lapse.played.action)),
        *_reasons(say, lapse.played, names),
        say("review-better", move=action_in_full(say, lapse.better.action)),
        *_reasons(say, lapse.better, names),
    ]
    return Section(say(f"review-lapse-{lapse.kind}", cost=lapse.cost), lines)


def verdict(say: Words, lapses: Iterable[Lapse]) -> Section:
    """A hand's worst decisions, a line each."""
    lines = [
        say(
            "review-lapse",
            move=say("review-move", step=lapse.index + 1),
            played=action_in_full(say, lapse.played.action),
            better=action_in_full(say, lapse.better.action),
        )
        for lapse in lapses
    ]
    return Section(say("review-lapses"), lines or [say("review-no-lapses")])


def reason_line(say: Words, reason: Reason, names: Names) -> str:
    blanks = {name: value for name, value in asdict(reason).items() if value is not None}
    if reason.seat is not None:
        blanks["name"] = names[reason.seat]
    if reason.yaku:
        blanks["yaku"] = yaku_name(say, reason.yaku)
    return say(f"advice-{reason.why}", **blanks)


def _reasons(say: Words, decision: Advice, names: Names) -> list[str]:
    return [f"• {reason_line(say, reason, names)}" for reason in decision.reasons]
