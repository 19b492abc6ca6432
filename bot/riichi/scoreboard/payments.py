"""Who pays whom. Each payment is the change to every seat's score."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from bot.riichi.rules import Rules
from bot.riichi.scoreboard.endings import Win
from bot.riichi.scoring import MANGAN, Payer, pao, payments
from bot.riichi.scoring.points import STICK

TENPAI_POT = {3: 2000, 4: 3000}
_FLAT_CHOMBO = 3000

Deltas: TypeAlias = tuple[int, ...]


def extras(place: int, honba: int, sticks: int, rules: Rules) -> tuple[int, int]:
    """The honba and sticks of the winner at this place, from 0, among several."""
    return (honba * rules.honba_to_each, 0) if place else (honba, sticks)


def for_win(win: Win, dealer: int, rules: Rules, honba: int = 0, sticks: int = 0) -> Deltas:
    is_dealer, tsumo = win.seat == dealer, win.source == win.seat
    parts = liable_parts(win, rules)
    rest = win.base - sum(base for _, base in parts)
    due = payments(rest, dealer=is_dealer, tsumo=tsumo, honba=0 if parts else honba, rules=rules)
    amounts = {each.payer: each.points + each.honba for each in due}
    owed = [0] * rules.players
    if tsumo:
        for seat in set(range(rules.players)) - {win.seat}:
            owed[seat] = amounts[Payer.DEALER if seat == dealer else Payer.NON_DEALER]
    else:
        owed[win.source] = amounts[Payer.DISCARDER]
    for liable, base in parts:
        by_liable, by_discarder = pao.split(base, rules, dealer=is_dealer, tsumo=tsumo)
        owed[liable] += by_liable
        owed[win.source] += by_discarder
    if parts:
        payer = parts[0][0] if pao.liable_pays_honba(rules, tsumo=tsumo) else win.source
        owed[payer] += honba * rules.honba_value
    return _collected(owed, win.seat, sticks)


def liable_parts(win: Win, rules: Rules) -> list[tuple[int, int]]:
    """Who is liable under these rules, each with the part of the base that they answer for."""
    parts, left = [], win.base
    for seat, yaku, yakuman in win.liabilities:
        if left and yaku in rules.pao:
            parts.append((seat, pao.liable_base(yaku, yakuman, left, rules)))
            left -= parts[-1][1]
    return parts


def for_tenpai(tenpai: Collection[int], players: int) -> Deltas:
    if len(tenpai) in (0, players):
        return (0,) * players
    gain, loss = (TENPAI_POT[players] // each for each in (len(tenpai), players - len(tenpai)))
    return tuple(gain if seat in tenpai else -loss for seat in range(players))


def for_chombo(offender: int, dealer: int, rules: Rules) -> Deltas:
    if rules.chombo == "result":
        return (0,) * rules.players
    if rules.chombo == "flat":
        owed = [-_FLAT_CHOMBO * (seat != offender) for seat in range(rules.players)]
        return _collected(owed, offender)
    return tuple(-each for each in for_win(Win(offender, offender, MANGAN), dealer, rules))


def total(rows: Sequence[Deltas]) -> Deltas:
    return tuple(map(sum, zip(*rows, strict=True)))


def _collected(owed: Sequence[int], winner: int, sticks: int = 0) -> Deltas:
    prize = sum(owed) + sticks * STICK
    return tuple(prize if seat == winner else -debt for seat, debt in enumerate(owed))
