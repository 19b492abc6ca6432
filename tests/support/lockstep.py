"""Plays seeded games in our engine and in riichienv at once, comparing them at every decision.

python -m tests.support.lockstep 2000
python -m tests.support.lockstep 1000 tenhou3
"""

import json
import sys
from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import riichienv

from bot.riichi.game.actions import CALLS, PASS, Action, Move
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.mjai.names import MELD_MOVES, TILES
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import COPIES, FIVES, Tile
from tests.support.engine import eager_choice

TENHOU = PRESETS["tenhou"]
TYPES = riichienv.ActionType
PLAIN_MOVES = {
    int(TYPES.RON): Move.RON,
    int(TYPES.TSUMO): Move.TSUMO,
    int(TYPES.KITA): Move.KITA,
    int(TYPES.PASS): Move.PASS,
    int(TYPES.KYUSHU_KYUHAI): Move.NINE_TERMINALS,
}


def face(number):
    kind, copy = divmod(number, COPIES)
    return Tile(kind, plain=bool(copy) or kind not in FIVES)


@dataclass(frozen=True)
class TheirWall(Wall):
    """With three players riichienv keeps eight replacement tiles apart from the live wall.

    Its last draws and its last indicators are then the same tiles, as no hand reaches both.
    """

    kept_apart: tuple = ()

    @property
    def replacements(self):
        return self.kept_apart


def wall_of(env, rules):
    """The wall of the hand that riichienv has just dealt, whose first tile is already drawn."""
    start = next(each for each in reversed(env.mjai_log) if each["type"] == "start_kyoku")
    hands = [[TILES[name] for name in hand] for hand in start["tehais"]]
    dealt = Wall.arranged(rules, dealer=start["oya"], hands=hands).tiles[: 13 * rules.players]
    rest = tuple(face(number) for number in env.wall)
    apart = 4 if rules.players == 4 else 8
    markers = rest[apart : apart + 10]
    live = (face(env.drawn_tile), *rest[:13:-1])
    tiles = (*dealt, *live, *rest[:4], *markers[::2], *markers[1::2])
    return TheirWall(tiles, kept_apart=rest[:apart])


def their_choices(env, seat):
    """Our action for each that riichienv offers, with the steps that it takes there."""
    choices = {}
    for action in env.get_observation(seat).legal_actions():
        if action.action_type == TYPES.RIICHI:
            declared = env.clone()
            for discard in declared.step({seat: action})[seat].legal_actions():
                ours = translated(env, discard)._replace(move=Move.RIICHI)
                choices[ours] = [action, discard]
        else:
            choices[translated(env, action)] = [action]
    return choices


def translated(env, action):
    if move := PLAIN_MOVES.get(int(action.action_type)):
        return Action(move)
    if action.action_type == TYPES.DISCARD:
        return Action(Move.DISCARD, face(action.tile), tsumogiri=action.tile == env.drawn_tile)
    move = MELD_MOVES[json.loads(action.to_mjai())["type"]]
    consumed = tuple(sorted(map(face, action.consume_tiles)))
    if move is Move.ADDED_KAN:
        return Action(move, face(action.tile))
    return Action(move, face(action.tile) if move in CALLS else None, consumed)


def play(seed, rules, tally):
    """Raises `AssertionError` at any difference."""
    length = ("east", "south")[seed % 2]
    rules = replace(rules, length=length)
    mode = f"{rules.players}p-red-{'east' if length == 'east' else 'half'}"
    # riichienv deals hand n from seed + n.
    env = riichienv.RiichiEnv(mode, seed=seed * 1000, rule=riichienv.GameRule.default_tenhou())
    asked = env.reset()
    game, rng = Game(rules), Random(seed)
    while not (game.standings or env.done()):
        if game.needs_deal:
            compare_headers(game, env)
            game.deal(wall_of(env, rules))
            tally["hands"] += 1
        theirs = {seat: their_choices(env, seat) for seat in asked}
        compare_choices(game, theirs)
        decisions = game.decisions
        chosen = {seat: eager_choice(game, seat, rng) for seat in decisions}
        for seat, action in chosen.items():
            tally["decisions"] += 1
            tally[action.move.value] += 1
            if game.decisions.get(seat) is decisions[seat]:
                game.act(seat, action)
        steps = {seat: theirs[seat][chosen.get(seat, PASS)] for seat in asked}
        for index in range(max(map(len, steps.values()))):
            asked = env.step({seat: each[index] for seat, each in steps.items()})
    compare_endings(game, env)


def compare_headers(game, env):
    header = game.upcoming
    ours = (list(header.scores), header.dealer, header.honba, header.sticks, header.round)
    theirs = (env.scores(), env.oya, env.honba, env.riichi_sticks, env.round_wind)
    assert ours == theirs, (ours, theirs, game.events[-4:])


def compare_choices(game, theirs):
    decisions = game.decisions
    for seat in {*decisions, *theirs}:
        ours = set(decisions[seat].actions) if seat in decisions else set()
        differing = (ours ^ set(theirs.get(seat, ()))) - {PASS}
        assert not differing, (
            differing,
            ours & differing,
            game.state.players[seat],
            game.events[-3:],
        )


def compare_endings(game, env):
    assert game.standings and env.done(), (game.upcoming, env.done(), game.events[-3:])
    assert [each.score for each in game.standings] == env.scores(), (env.scores(), game.events[-4:])


def run(seeds, rules=TENHOU):
    tally = Counter()
    for seed in seeds:
        play(seed, rules, tally)
        tally["games agreed"] += 1
    return tally


if __name__ == "__main__":
    seeds, preset = range(1, int(sys.argv[1]) + 1), (sys.argv[2:] or ["tenhou"])[0]
    for name, count in sorted(run(seeds, PRESETS[preset]).items()):
        print(f"{name}: {count:,}")
