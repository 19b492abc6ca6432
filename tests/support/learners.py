"""Learners with one mistake each, who count by the `mahjong` package and sit `tenbou quiz`.

They share no code with Tenbou: they read the hand and the choices from the terminal, and type an
answer. One whose own answer is not offered picks at random.
"""

import io
import re
from collections import Counter
from contextlib import redirect_stdout
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from mahjong.hand_calculating.divider import HandDivider
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.scores import ScoresCalculator
from mahjong.meld import Meld
from mahjong.tile import TilesConverter

from bot.cli import main

QUESTIONS = 15
WAITS = ("penchan", "kanchan", "pair_wait")


class Win(NamedTuple):
    """A hand as the package values it. `items` are (reason, fu), and `yaku` han by name."""

    items: list
    yaku: dict
    fu: int
    tsumo: bool
    is_open: bool
    seat: int
    honba: int
    pair: int
    winning: int
    groups: list
    kinds: list
    indicators: list

    @property
    def han(self):
        return sum(self.yaku.values())

    def has(self, *reasons):
        return any(reason in reasons for reason, _ in self.items)

    @property
    def wait(self):
        """Which of the waits that earn no fu it had, if either."""
        if self.has(*WAITS, "seven_pairs"):
            return None
        in_run = any(self.winning in each and each[0] != each[1] for each in self.groups)
        return "two_sided" if in_run else "two_pairs"


def value(text):
    used = Counter()

    def numbers(row):
        for digits, suit in re.findall(r"(\d+)([mpsz])", row):
            for digit in map(int, digits):
                kind = "mpsz".index(suit) * 9 + (digit or 5) - 1
                used[kind] += digit > 0
                yield kind * 4 + (4 - used[kind] if digit else 0)

    held, calls, how, last, rest = re.fullmatch(r"(\w+)(.*) (ron|tsumo) (\w+)(.*)", text).groups()
    said = dict(re.findall(r"([\w-]+):(\w+)", rest))
    tiles, melds = [*numbers(held + last)], []
    for bracket, row in re.findall(r"([(\[])(\w+)", calls):
        own = sorted(numbers(row))
        shape = Meld.KAN if len(own) == 4 else Meld.CHI if own[0] // 4 < own[1] // 4 else Meld.PON
        melds.append(Meld(shape, own, opened=bracket == "("))
    indicators, ura = ([*numbers(said.get(key, ""))] for key in ("indicator", "ura-indicator"))
    seat, round_wind = (27 + "ESWN".index(said[key]) for key in ("seat", "round"))
    config = HandConfig(
        is_tsumo=how == "tsumo",
        is_riichi="riichi" in rest,
        player_wind=seat,
        round_wind=round_wind,
        options=OptionalRules(has_open_tanyao=True, has_aka_dora=True),
    )
    every = tiles + [each for meld in melds for each in meld.tiles]
    result = HandCalculator.estimate_hand_value(
        every, tiles[-1], melds, indicators, config, ura_dora_indicators=ura
    )
    is_open = any(meld.opened for meld in melds)
    items = [(each["reason"], each["fu"]) for each in result.fu_details]
    if result.fu == 25:
        items = [("seven_pairs", 25)]
    groups = [*map(list, HandDivider.divide_hand(TilesConverter.to_34_array(every), melds)[0])]
    for meld in melds:
        groups.remove(list(meld.tiles_34))
    return Win(
        items,
        {each.name: each.han_open if is_open else each.han_closed for each in result.yaku},
        result.fu,
        how == "tsumo",
        is_open,
        seat,
        int(said.get("honba", 0)),
        next(each[0] for each in groups if len(each) == 2),
        tiles[-1] // 4,
        groups,
        [each // 4 for each in every],
        [each // 4 for each in indicators],
    )


def rounded(fu):
    return fu if fu == 25 else -(-fu // 10) * 10


def total(win):
    return sum(fu for _, fu in win.items)


def scaled(share, pattern):
    """Counts only this share of each fu item whose reason matches."""

    def count(win):
        kept = (fu * share if re.fullmatch(pattern, reason) else fu for reason, fu in win.items)
        return {"fu": rounded(int(sum(kept)))}

    return count


def adding(fu, where):
    def count(win):
        applies = where(win) and not win.has("seven_pairs")
        earned = sum(each for reason, each in win.items if reason != "hand_without_fu")
        return {"fu": rounded(earned + fu)} if applies else {}

    return count


def without(pattern):
    """Leaves out each yaku or dora whose name matches."""
    return lambda win: {"han": sum(h for n, h in win.yaku.items() if not re.fullmatch(pattern, n))}


def indicator_as_dora(win):
    return {"han": win.han - win.yaku.get("Dora", 0) + sum(map(win.kinds.count, win.indicators))}


def closed_values(win):
    lowered = {"Sanshoku Doujun", "Ittsu", "Chantai", "Junchan", "Honitsu", "Chinitsu"}
    return {"han": win.han + win.is_open * len(lowered & win.yaku.keys())}


def ron_triplet_as_concealed(win):
    is_simple = win.winning < 27 and 0 < win.winning % 9 < 8
    return adding(2 if is_simple else 4, lambda w: w.wait == "two_pairs" and not w.tsumo)(win)


def is_guest_pair(win):
    return 27 <= win.pair <= 30 and not win.has("valued_pair", "double_valued_pair")


def is_closed_ron(win):
    return not win.is_open and not win.tsumo


# By name: how the learner counts, and the skills that are true names for the mistake.
FU = {
    "forgets the wait": (scaled(0, "|".join(WAITS)), "Edge waits, Closed waits, Pair waits"),
    "forgets the tsumo": (scaled(0, "tsumo"), "Tsumo"),
    "forgets the value pair": (scaled(0, ".*valued_pair"), "Value pairs"),
    "forgets edge waits": (scaled(0, "penchan"), "Edge waits"),
    "forgets closed waits": (scaled(0, "kanchan"), "Closed waits"),
    "forgets pair waits": (scaled(0, "pair_wait"), "Pair waits"),
    "forgets the closed ron": (adding(-10, is_closed_ron), "Closed ron"),
    "gives an open ron 10": (adding(10, lambda w: w.is_open and not w.tsumo), "Open ron"),
    "gives a closed tsumo 10": (adding(10, lambda w: w.tsumo and not w.is_open), "Tsumo"),
    "gives a pinfu tsumo 2": (adding(2, lambda w: w.fu == 20), "Pinfu tsumo"),
    "leaves an open pinfu at 20": (scaled(0, "hand_without_fu"), "Open pinfu"),
    "rounds seven pairs": (lambda w: {"fu": 30} if w.fu == 25 else {}, "Seven pairs"),
    "rounds down": (lambda w: {"fu": total(w) // 10 * 10} if w.fu != 25 else {}, "Rounding"),
    "rounds to the nearest": (lambda w: {"fu": round(total(w), -1)}, "Rounding"),
    "halves the double wind": (scaled(0.5, "double_valued_pair"), "The double wind"),
    "counts a guest wind pair": (adding(2, is_guest_pair), "Guest wind pairs"),
    "counts a two-sided wait": (adding(2, lambda w: w.wait == "two_sided"), "Two-sided waits"),
    "counts a two-pair wait": (adding(2, lambda w: w.wait == "two_pairs"), "Two-pair waits"),
    "does not double terminals": (scaled(0.5, ".*terminal.*"), "Terminals and honors"),
    "halves concealed triplets": (scaled(0.5, "closed.*pon"), "Concealed triplets"),
    "forgets concealed triplets": (scaled(0, "closed.*pon"), "Concealed triplets"),
    "doubles open triplets": (scaled(2, "open.*pon"), "Open triplets, Triplets completed by ron"),
    "conceals a ron triplet": (ron_triplet_as_concealed, "Triplets completed by ron"),
    "forgets open triplets": (scaled(0, "open.*pon"), "Open triplets"),
    "counts kans as triplets": (scaled(0.25, ".*_kan"), "Open kans, Closed kans"),
    "halves closed kans": (scaled(0.5, "closed.*kan"), "Closed kans"),
    "doubles open kans": (scaled(2, "open.*kan"), "Open kans"),
}
HAN = {
    "forgets riichi": (without("Riichi"), "Riichi"),
    "forgets dora": (without("Dora"), "Dora"),
    "takes the indicator for dora": (indicator_as_dora, "Dora"),
    "forgets red fives": (without("Aka Dora"), "Red fives"),
    "forgets ura dora": (without("Ura Dora"), "Ura dora"),
    "misses the closed tsumo": (without("Menzen Tsumo"), "Closed tsumo"),
    "misses pinfu": (without("Pinfu"), "Pinfu"),
    "misses value triplets": (without("Yakuhai.*"), "Value triplets"),
    "misses tanyao": (without("Tanyao"), "Spotting yaku"),
    "misses sanshoku": (without("Sanshoku Doujun"), "Spotting yaku"),
    "keeps closed values": (closed_values, "Yaku worth less when open"),
}
POINTS = {
    "forgets honba": (lambda _: {"honba": 0}, "Honba"),
    "forgets who deals": (
        lambda _: {"seat": 28},
        "Dealer ron payments, Dealer tsumo payments",
    ),
    **{name: HAN[name] for name in list(HAN)[:7]},
    **{name: FU[name] for name in (*list(FU)[:3], "forgets the closed ron", "rounds down")},
}
LEARNERS = {"fu": FU, "han": HAN, "points": POINTS}


def own_answer(kind, count, text):
    win = value(text)
    seen = {"fu": win.fu, "han": win.han, "honba": win.honba, "seat": win.seat} | count(win)
    if kind != "points" or seen["han"] < 1:
        return [seen.get(kind, 0)]
    config = HandConfig(is_tsumo=win.tsumo, player_wind=seen["seat"], tsumi_number=seen["honba"])
    cost = ScoresCalculator.calculate_scores(seen["han"], seen["fu"], config)
    main_share = cost["main"] + cost["main_bonus"]
    if win.tsumo and not config.is_dealer:
        return [cost["additional"] + cost["additional_bonus"], main_share]
    return [main_share]


def sit(kind, count, seed, stray=0.0, questions=QUESTIONS):
    """All that `tenbou quiz` prints in a round. `stray` is the share of answers given at random."""
    rng, screen = Random(f"learner {seed}"), io.StringIO()

    def type_answer(_prompt):
        text, *_, offered = screen.getvalue().rpartition("\nQuestion ")[2].splitlines()[1:]
        labels = re.findall(r"\[(.*?)\]", offered)
        own = own_answer(kind, count, text)
        numbers = ([*map(int, re.findall(r"\d+", each.replace(",", "")))] for each in labels)
        matching = [label for label, each in zip(labels, numbers, strict=True) if each == own]
        return rng.choice(labels if rng.random() < stray else matching or labels)

    level = "advanced" if kind == "points" else "intermediate"
    options = f"quiz --kind {kind} --level {level} --count {questions} --seed {seed}"
    with redirect_stdout(screen), patch("builtins.input", type_answer):
        main(options.split(), standalone_mode=False)
    return screen.getvalue()


def is_told(kind, name, seed, stray=0.0):
    """Whether the round's last line names the learner's mistake, and nothing else."""
    count, names = LEARNERS[kind][name]
    last = sit(kind, count, seed, stray).splitlines()[-1]
    told = re.fullmatch(r"To practise: (.*)\.", last)
    return bool(told) and set(told[1].split(", ")) <= set(names.split(", "))
