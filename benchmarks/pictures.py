"""Each kind of picture, drawn and encoded, beside merely saving it as a default RGB PNG."""

from functools import partial

from benchmarks.measure import cpu_seconds, default_save, report
from bot import render
from bot.riichi.notation import read_hand
from bot.riichi.rules import Rules
from bot.riichi.scoring import score
from tests.support.engine import Scene
from tests.support.pictures import played_views
from tests.support.scenes import WAITING, ron

ENGLISH = {"index": True, "locale": "en"}
HANDS = (
    "567m77p11s [1111z] (888p) ron 1s seat:W",
    "123406m789p2355s tsumo 1s riichi dora:3p ura:5z",
    "1133m2299p4466s7z ron 7z",
    "5z [2222p] (6666z) (9999s) (333m) tsumo 5z",
)


def compare(name, drawings):
    saves = [default_save(draw()) for draw in drawings]
    ours, baseline = cpu_seconds(
        lambda: [draw() for draw in drawings], lambda: [save() for save in saves]
    )
    report(f"{name}, CPU", ours / len(drawings), baseline / len(drawings))
    sizes = [(len(draw()), len(save())) for draw, save in zip(drawings, saves, strict=True)]
    ours, baseline = max(sizes, key=lambda pair: pair[0] / pair[1])
    report(f"{name}, bytes at worst", ours, baseline, "kB", 1 / 1000)


def main():
    rules = Rules()
    hands = [read_hand(text) for text in HANDS]
    views = [view for seed in range(3) for view in played_views(seed)][::8]
    compare("First turn", [partial(render.turn_picture, views[0], index=True)] * 10)
    compare("Turn", [partial(render.turn_picture, view, index=True) for view in views])
    compare("Board", [partial(render.table_picture, view.table, index=True) for view in views])
    won = ron(WAITING[1], "2s").game
    compare("Ending", [partial(render.ending_picture, won.table_view(), **ENGLISH)] * 10)
    game = Scene().go(40).game
    seats = [game.view(seat) for seat in range(game.rules.players)]
    compare("Replay", [partial(render.replay_picture, seats, index=True)] * 10)
    compare("Hand", [partial(render.hand_picture, hand, **ENGLISH) for hand in hands])
    compare("Fu", [partial(render.fu_picture, h, score(h, rules), **ENGLISH) for h in hands])
    compare("Points", [partial(render.points_picture, rules, dealer=False, locale="en")])
    scores = [[25000 + (seat * 7 + n * n) % 11 * 1300 for n in range(10)] for seat in range(4)]
    compare("Chart", [partial(render.chart_picture, scores, baseline=25000)])


if __name__ == "__main__":
    main()
