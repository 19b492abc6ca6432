"""One computer player against three of another: `python -m benchmarks.arena strong jansou`.

Each seed is played four times on the same walls, with the challenger in each seat. Those four
games share their luck, so the interval is taken over seeds. Against itself a level would only
repeat one game, so there every game has its own seed and all four seats are counted.
"""

import statistics
import time
from collections import Counter
from random import Random

import click

from benchmarks.peer_player import PeerPlayer
from bot.riichi.game.events import Discarded, HandEnded, Melded, Won
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS
from bot.riichi.tiles import SEATS

PEER = "jansou"
RATES = ("win", "deal-in", "riichi", "call")
_PLAYERS = click.Choice([*(level.value for level in Level), PEER])


class OurPlayer:
    def __init__(self, level):
        self._level = level

    def observe(self, event):
        """The view holds all that it needs."""

    def choose(self, game, decision):
        return decide(game.view(decision.seat), self._level).action


def seat_player(name, seat, seed):
    return PeerPlayer(seat, seed * SEATS + seat) if name == PEER else OurPlayer(Level(name))


def play(players, seed, rules=PRESETS["tenhou"]):
    """A whole game's standings and events. The nth deal of a seed always has the same wall."""
    game, walls, log = Game(rules), Random(seed), []
    while game.standings is None:
        if game.needs_deal:
            events = game.deal(Wall.shuffled(rules, walls))
        else:
            seat, decision = next(iter(game.decisions.items()))
            events = game.act(seat, players[seat].choose(game, decision))
        for event in events:
            for player in players:
                player.observe(event)
        log += events
    return game.standings, log


def tally(events, seats):
    """How many hands those seats played, and in how many each of `RATES` happened."""
    counts, this_hand = Counter(), set()
    for event in events:
        match event:
            case Won(seat, source):
                this_hand.add((seat, "win"))
                if source != seat:
                    this_hand.add((source, "deal-in"))
            case Discarded(seat, riichi=True):
                this_hand.add((seat, "riichi"))
            case Melded(seat, meld) if meld.is_open:
                this_hand.add((seat, "call"))
            case HandEnded():
                counts["hands"] += len(seats)
                counts.update(what for seat, what in this_hand if seat in seats)
                this_hand = set()
    return counts


def challenge(challenger, field, seeds):
    """The challenger's average place for each seed, and its tally."""
    places, counts = [], Counter()
    for seed in seeds:
        taken = []
        for own in range(SEATS):
            names = [challenger if seat == own else field for seat in range(SEATS)]
            players = [seat_player(name, seat, seed) for seat, name in enumerate(names)]
            standings, events = play(players, seed)
            taken.append(standings[own].place)
            counts += tally(events, [own])
        places.append(statistics.mean(taken))
    return places, counts


def self_play(name, seeds):
    counts = Counter()
    for seed in seeds:
        _, events = play([seat_player(name, seat, seed) for seat in range(SEATS)], seed)
        counts += tally(events, range(SEATS))
    return counts


@click.command(help=__doc__)
@click.argument("challenger", type=_PLAYERS)
@click.argument("field", type=_PLAYERS)
@click.option("--games", type=click.IntRange(2 * SEATS), default=1000, show_default=True)
@click.option("--seed", default=1_000_000, show_default=True, help="Tune on seeds below this.")
def main(challenger, field, games, seed):
    start = time.process_time()
    if challenger == field:
        counts = self_play(challenger, range(seed, seed + games))
        print(f"{challenger} in all seats, {games:,} hanchan from seed {seed}")
    else:
        places, counts = challenge(challenger, field, range(seed, seed + games // SEATS))
        margin = 1.96 * statistics.stdev(places) / len(places) ** 0.5
        print(f"{challenger} against {field}, {len(places) * SEATS:,} hanchan from seed {seed}")
        print(f"average rank {statistics.mean(places):.3f} ± {margin:.3f} (95%)")
    rates = ", ".join(f"{what} {counts[what] / counts['hands']:.1%}" for what in RATES)
    print(f"{rates} over {counts['hands']:,} hands; {time.process_time() - start:.0f} CPU seconds")


if __name__ == "__main__":
    main()
