"""A review in words: the verdict on one move, and the sum of a game."""

from collections.abc import Mapping

from bot.riichi.game.actions import Move
from bot.riichi.players import Choice, Why
from bot.riichi.review import GameReview, Grade, Mistake, Slip, Verdict
from bot.text.game.advice import reason_line
from bot.text.game.choices import action_in_full, action_label
from bot.text.game.endings import Section
from bot.text.game.rows import Names, dotted
from bot.text.game.table import round_name
from bot.text.words import Words

MISTAKE_MARK = "🔍"
_MARKS: Mapping[Grade, str] = {Grade.BEST: "✅", Grade.CLOSE: "👌", Grade.MISTAKE: MISTAKE_MARK}
_REASONS_SHOWN = 2
_CHEAPER = 0.9
_ABOUT_VALUE = (Why.VALUE, Why.RIICHI, Why.DAMATEN)
_ABOUT_SAFETY = (Why.FOLD, Why.GENBUTSU, Why.SUJI, Why.WALL, Why.SEEN_HONOR)


def verdict(say: Words, judged: Verdict, names: Names) -> Section:
    """The grade, the candidates, and then why the best is best."""
    title = cost(say, judged) if judged.grade is Grade.MISTAKE else say(f"review-{judged.grade}")
    rows = [
        say("review-yours", move=row) if each == judged.played else row
        for each in judged.candidates
        if (row := candidate(say, each))
    ]
    reasons = [f"• {line}" for line in _why(say, judged, names)[:_REASONS_SHOWN]]
    if reasons and judged.played != judged.best:
        rows.append(say("review-why-best", move=action_in_full(say, judged.best.action)))
    return Section(f"{_MARKS[judged.grade]} {title}", [*rows, *reasons])


def summary(say: Words, review: GameReview, names: Names) -> list[Section]:
    """The accuracy, the costliest moments and the luck."""
    luck = _luck(say, review)
    if review.accuracy is None:
        return [Section(say("review-nothing"), []), luck]
    grades = review.grades
    counts = say("review-grades", best=grades[Grade.BEST], close=grades[Grade.CLOSE])
    tally = dotted(counts, say("review-mistakes", count=grades[Grade.MISTAKE]))
    return [
        Section(say("review-accuracy", percent=review.accuracy), [tally]),
        *(_moment(say, review, each, names) for each in review.costliest),
        luck,
    ]


def losses(say: Words, review: GameReview) -> Section:
    """The chart, as a list."""
    lines = [
        say("review-hand-lost", hand=round_name(say, hand.header), points=hand.lost)
        for hand in review.hands.values()
    ]
    return Section(say("review-chart"), lines)


def candidate(say: Words, choice: Choice) -> str:
    move = action_in_full(say, choice.action)
    if choice.action.move in (Move.CHI, Move.PON) and choice.discard:
        move = say("review-call-then", move=move, tile=choice.discard)
    worth = f"{choice.worth:+,}".replace("-", "\N{MINUS SIGN}")
    return dotted(move, worth, risk(choice))


def risk(choice: Choice) -> str:
    return f"{round(100 * choice.risk, 1):g}%"


def cost(say: Words, judged: Verdict) -> str:
    return say("review-cost", slip=say(f"review-slip-{judged.slip}"), points=judged.loss)


def _why(say: Words, judged: Verdict, names: Names) -> list[str]:
    """First what sets the two moves apart, where a count says it, then the best move's reasons."""
    played, best = judged.played, judged.best
    reasons, contrast = list(best.reasons), []
    tiles = {"yours": played.discard, "best": best.discard}
    match judged.slip if judged.grade is Grade.MISTAKE else None:
        case Slip.RISKY:
            risks = {"high": round(100 * played.risk), "low": round(100 * best.risk)}
            contrast = [say("review-why-risky", **tiles, **risks)]
            reasons = [each for each in reasons if each.why in _ABOUT_SAFETY]
        case Slip.STEP_BACK:
            steps = {"shanten": best.shanten, "further": played.shanten}
            contrast = [say("review-why-back", **tiles, **steps)]
        case Slip.NARROW:
            counts = {"few": played.live, "many": best.live, "shanten": best.shanten}
            contrast = [say("review-why-narrow", **tiles, **counts)]
        case Slip.WEAK if best.discard and 0 < _value(played) < _CHEAPER * _value(best):
            values = {"low": _value(played), "high": _value(best)}
            contrast = [say("review-why-cheap", **tiles, **values)]
            reasons = [each for each in reasons if each.why not in _ABOUT_VALUE]
        case Slip.WEAK if best.discard and (played.shanten, -played.live) <= (
            best.shanten,
            -best.live,
        ):
            contrast = [say("review-why-weak", best=best.discard)]
    if contrast:
        reasons = [each for each in reasons if each.why not in (Why.EFFICIENCY, Why.TENPAI)]
    return [*contrast, *(reason_line(say, each, names) for each in reasons)]


def _value(choice: Choice) -> int:
    """What its win should pay, or 0 where its reasons do not say."""
    return next((each.points or 0 for each in choice.reasons if each.why in _ABOUT_VALUE), 0)


def _moment(say: Words, review: GameReview, mistake: Mistake, names: Names) -> Section:
    judged = mistake.verdict
    played, best = (
        action_label(say, each.action._replace(tsumogiri=False))
        for each in (judged.played, judged.best)
    )
    hand = round_name(say, review.hands[mistake.hand].header)
    moment = dotted(hand, say("review-move", step=mistake.step + 1))
    change = say("review-change", moment=moment, played=played, best=best)
    return Section(f"{MISTAKE_MARK} {cost(say, judged)}", [change, *_why(say, judged, names)[:1]])


def _luck(say: Words, review: GameReview) -> Section:
    deals, draws = review.deals, review.draws
    dealt = say(
        "review-deals",
        fortune=deals.fortune(less_is_better=True),
        got=f"{deals.got / deals.tries:.1f}",
        usual=f"{deals.expected / deals.tries:.1f}",
    )
    drawn = say("review-draws", fortune=draws.fortune(), got=draws.got, usual=round(draws.expected))
    return Section(say("review-luck"), [dealt, drawn])
