"""Pao: the player who fed a decisive meld answers for the win."""

from bot.riichi.hand import Condition, Hand, MeldType
from bot.riichi.rules import Rules
from bot.riichi.scoring.points import payments, yakuman_base
from bot.riichi.scoring.result import Payer, Payment, Score
from bot.riichi.tiles import DRAGONS, WINDS


def liable_base(cause: str, yakuman: int, base: int, rules: Rules) -> int:
    """How much of `base` is answered for by whoever fed a yaku worth so many yakuman."""
    # Under aotenjou a yakuman's han multiply the rest, so it has no price of its own.
    if rules.pao_scope == "hand" or cause == "rinshan" or rules.aotenjou:
        return base
    return min(base, yakuman_base(yakuman, rules))


def split(base: int, rules: Rules, *, dealer: bool, tsumo: bool) -> tuple[int, int]:
    """What the liable player and the discarder pay for this much of a win's base."""
    due = payments(base, dealer=dealer, tsumo=tsumo, rules=rules)
    points = sum(each.count * each.points for each in due)
    discarder = 0 if tsumo else points // 200 * 100
    return points - discarder, discarder


def liable_pays_honba(rules: Rules, *, tsumo: bool) -> bool:
    return tsumo or rules.pao_honba == "liable"


def pao_cause(hand: Hand, rules: Rules) -> str | None:
    """The yaku for which someone could be liable, judged by the melds alone."""

    def is_fed(kinds: frozenset[int]) -> bool:
        melds = [meld for meld in hand.melds if meld.kind in kinds]
        return len(melds) == len(kinds) and any(meld.is_open for meld in melds)

    kans = [meld.type for meld in hand.melds if meld.is_kan]
    causes = {
        "daisangen": is_fed(DRAGONS),
        "daisuushii": is_fed(WINDS),
        "suukantsu": len(kans) == 4 and MeldType.OPEN_KAN in kans,
        "rinshan": Condition.RINSHAN in hand.conditions and MeldType.OPEN_KAN in kans,
    }
    return next((name for name, holds in causes.items() if holds and name in rules.pao), None)


def under_pao(hand: Hand, win: Score, rules: Rules) -> Score:
    """The win with one player liable, who also owes any share that is theirs as a payer."""
    cause = pao_cause(hand, rules)
    if cause is None:
        return win
    part = liable_base(cause, win.yaku.get(cause, 1), win.base, rules)
    liable, discarder = split(part, rules, dealer=hand.is_dealer, tsumo=hand.tsumo)
    honba = hand.honba * rules.honba_value
    liable_honba = honba if liable_pays_honba(rules, tsumo=hand.tsumo) else 0
    rest = payments(win.base - part, dealer=hand.is_dealer, tsumo=hand.tsumo, rules=rules)
    others = (
        each._replace(points=each.points + discarder, honba=honba - liable_honba) for each in rest
    )
    paid = (Payment(Payer.LIABLE, 1, liable, liable_honba), *(p for p in others if p.points))
    return win._replace(payments=paid)
