"""Random wins, and the `mahjong` package's opinion of them."""

import json
import random
from collections import Counter
from dataclasses import replace

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld as PeerMeld

from bot.reading.hands import read_hand
from bot.riichi.hand import Condition, Hand, Meld, MeldType
from bot.riichi.options import RuleChoice
from bot.riichi.scoring import HandError, try_score
from bot.riichi.scoring.what_if import refit
from bot.riichi.tiles import EAST, KINDS, ORPHANS, Tile, Wind
from tests.support.reference import ROOT

_POOLS = (
    KINDS,
    KINDS,
    range(27),
    range(9),
    [*range(18, 34)],
    sorted(ORPHANS),
    [0, 1, 2, 9, 10, 18, 19],
)
_PEER_MELDS = {MeldType.CHI: PeerMeld.CHI, MeldType.PON: PeerMeld.PON}
_LUCK = (Condition.IPPATSU, Condition.RINSHAN, Condition.CHANKAN, Condition.HAITEI)


def cases(name):
    path = ROOT / "tests/riichi/cases" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def rules_of(preset="classic", **options):
    choice = RuleChoice(preset)
    for option, value in options.items():
        choice = choice.with_option(option, value)
    return choice.rules


def outcome(text, preset="classic", **options):
    """The score of typed text, or its error."""
    try:
        return try_score(read_hand(text), rules_of(preset, **options))
    except HandError as error:
        return error


def facts(result, keys):
    if isinstance(result, HandError):
        return {"error": result.code}
    return {key: getattr(result, key, None) for key in keys}


def random_wins(seed, count, rules):
    """Complete hands that could occur, with a yaku or without."""
    dice = random.Random(seed)
    hands = []
    while len(hands) < count:
        hand = _random_win(dice, rules)
        if max(Counter(each.kind for each in hand.tiles + hand.indicators).values()) <= 4:
            hands.append(hand)
    return hands


def _random_win(dice, rules):
    pool, calls = dice.choice(_POOLS), dice.choice((0, 0.5))
    held, melds = [Tile(dice.choice(pool))] * 2, []
    if dice.random() < 0.05:
        held = [Tile(kind) for kind in dice.sample(pool, 7)] * 2
    while len(held) + 3 * len(melds) < 14:
        kind = dice.choice(pool)
        is_run = kind < EAST and kind % 9 < 7 and dice.random() < 0.7
        group = tuple(Tile(kind + step * is_run) for step in range(3))
        if not is_run and dice.random() < 0.2:
            kan = MeldType.OPEN_KAN if dice.random() < calls else MeldType.CLOSED_KAN
            melds.append(Meld(kan, (*group, group[0])))
        elif dice.random() < calls:
            melds.append(Meld(MeldType.CHI if is_run else MeldType.PON, group))
        else:
            held += group
    winning = held.pop(dice.randrange(len(held)))
    hand = Hand(
        tuple(sorted(held)),
        tuple(melds),
        winning,
        tsumo=dice.random() < 0.4,
        conditions=frozenset(each for each in _LUCK if dice.random() < 0.08),
        seat=Wind(dice.randrange(4)),
        round=Wind(dice.randrange(4)),
        indicators=(Tile(dice.choice(KINDS)),),
    )
    hand = refit(hand, riichi=dice.random() < 0.4, rules=rules)
    return replace(hand, honba=dice.randrange(3), sticks=dice.randrange(2))


def peer_arguments(hand, rules):
    """What `peer_score` needs, made apart from it so that a benchmark times only the scoring."""
    used = Counter()

    def number(tile):
        # The package takes copy 0 of a five to be the red one, so plain tiles count down.
        used[tile] += 1
        return tile.kind * 4 + (0 if tile.red else 4 - used[tile])

    held = [number(each) for each in hand.held]
    melds = [
        PeerMeld(_PEER_MELDS.get(meld.type, PeerMeld.KAN), [*map(number, meld.tiles)], meld.is_open)
        for meld in hand.melds
    ]
    names = {Condition.DOUBLE_RIICHI: "daburu_riichi"}
    config = HandConfig(
        is_tsumo=hand.tsumo,
        player_wind=hand.seat.kind,
        round_wind=hand.round.kind,
        tsumi_number=hand.honba,
        kyoutaku_number=hand.sticks,
        options=OptionalRules(
            has_open_tanyao=rules.open_tanyao,
            has_aka_dora=any(each.red for each in hand.tiles),
            has_double_yakuman=rules.double_yakuman,
            kiriage=rules.kiriage,
            kazoe_limit=HandConfig.KAZOE_LIMITED
            if rules.counted_yakuman
            else HandConfig.KAZOE_SANBAIMAN,
        ),
        **{f"is_{names.get(each, each)}": True for each in hand.conditions},
    )
    return {
        "tiles": held + [each for meld in melds for each in meld.tiles],
        "win_tile": held[-1],
        "melds": melds,
        "dora_indicators": [*map(number, hand.indicators + hand.ura_indicators)],
        "config": config,
    }


def peer_score(arguments):
    return HandCalculator.estimate_hand_value(**arguments)
