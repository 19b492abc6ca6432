"""The baseline for `tenbou score - --json`: `mahjong` behind a plain regular-expression reader.

It reads only the canonical form, and checks nothing.
"""

import json
import re
import sys

from mahjong.constants import EAST
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

LINE = re.compile(r"(\S+)((?: [(\[]\w+[)\]])*) (ron|tsumo) (\w+)(.*)")
GROUP = re.compile(r"(\d+)([mpsz])")
OPTIONS = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)
FLAGS = {"double-riichi": "daburu_riichi"}


def answer(line):
    used = [0] * 34

    def numbers(text):
        found = []
        for digits, suit in GROUP.findall(text):
            for digit in digits:
                kind = "mpsz".index(suit) * 9 + (int(digit) or 5) - 1
                # Copy 0 of a five is the red one, so plain tiles count down.
                used[kind] += digit != "0"
                found.append(kind * 4 + (4 - used[kind] if digit != "0" else 0))
        return found

    concealed, called, how, winning, rest = LINE.match(line).groups()
    held, melds = numbers(concealed + winning), []
    for text in called.split():
        row = numbers(text)
        call = Meld.KAN if len(row) == 4 else Meld.PON if row[0] // 4 == row[1] // 4 else Meld.CHI
        melds.append(Meld(call, sorted(row), text[0] == "("))
    values = dict(word.split(":") for word in rest.split() if ":" in word)
    config = HandConfig(
        is_tsumo=how == "tsumo",
        player_wind=EAST + "ESWN".index(values["seat"]),
        round_wind=EAST + "ESWN".index(values["round"]),
        tsumi_number=int(values.get("honba", 0)),
        kyoutaku_number=int(values.get("sticks", 0)),
        options=OPTIONS,
        **{f"is_{FLAGS.get(word, word)}": True for word in rest.split() if ":" not in word},
    )
    result = HandCalculator.estimate_hand_value(
        held + [each for meld in melds for each in meld.tiles],
        held[-1],
        melds,
        numbers(values.get("indicator", "") + values.get("ura-indicator", "")),
        config,
    )
    if result.error:
        return {"error": result.error}
    yaku = [each.name for each in result.yaku]
    return {"yaku": yaku, "han": result.han, "fu": result.fu, "total": result.cost["total"]}


if __name__ == "__main__":
    for typed in sys.stdin:
        print(json.dumps(answer(typed)))
