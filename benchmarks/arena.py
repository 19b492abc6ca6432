"""One computer player against a table of another: `python -m benchmarks.arena strong jansou`.

Each seed is played once with the challenger in each seat, on the same walls. Those games share
their luck, so the interval is taken over seeds. Against itself a level would only repeat one game,
so unless it plays ahead, every game then has its own seed and all seats are counted.
"""

import statistics
import time
from collections import Counter
from functools import lru_cache
from random import Random

import click

from benchmarks.peer_player import PeerPlayer
from bot.riichi.game.actions import PASS, RON
from bot.riichi.game.ahead import MOST_TURNS, Plan, usual_reach
from bot.riichi.game.events import Discarded, HandEnded, HandStarted, Melded, Won
from bot.riichi.game.game import Game
from bot.riichi.game.wall import Wall
from bot.riichi.players import Level, decide
from bot.riichi.rules import PRESETS

PEER = "jansou"
RATES = ("win", "deal-in", "riichi", "call")
_PLAYERS = click.Choice([*(level.value for level in Level), PEER])


# The games of one seed are alike until they part, and a view always gets the same answer.
_decide = lru_cache(maxsize=512)(decide)


class OurPlayer:
    def __init__(self, level):
        self._level = level

    def observe(self, game, events):
        """The view holds all that it needs."""

    def choose(self, game, decision):
        return _decide(game.view(decision.seat), self._level).action


class AheadPlayer(OurPlayer):
    """Plans as many turns as it may whenever it is needed. It marks no call.

    With no number of `turns`, it has as many as a game gives by default.
    """

    def __init__(self, level, seat, turns=None):
        super().__init__(level)
        self._seat, self._turns = seat, turns
        self.plan, self._present, self._table = Plan(), False, None

    def observe(self, game, events):
        if any(isinstance(event, HandStarted) for event in events):
            self.plan, self._present = Plan(), True
        plan, seat, pile = self.plan, self._seat, game.pile(self._seat)
        before, self._table = self._table, game.table_view()
        if plan.seen and self.heeds(plan.follow(seat, events, before, self._table, pile)):
            plan.clear()
            self._present = True
        if self._present and seat not in game.decisions:
            self._present, view = False, game.view(seat)
            while plan.has_room(view, pile, self._turns or usual_reach(view)):
                plan.look(len(view.events))
                foreseen = plan.foresee(view, pile, next_draw=True)
                plan.choose(_decide(foreseen, self._level).action, len(view.events))

    def heeds(self, reopening):
        return reopening is not None

    def is_asked(self, view):
        return self.plan.asks_about(view, view.decision.offer.tile.kind)

    def choose(self, game, decision):
        plan, view = self.plan, game.view(self._seat)
        if decision.offer is None:
            if plan.goes_now(view):
                return plan.take()[0]
            plan.clear()
            self._present = True
        elif plan.seen and RON not in decision.actions and not self.is_asked(view):
            return PASS
        return super().choose(game, decision)


def seat_player(name, seat, seed, ahead=0):
    if name == PEER:
        return PeerPlayer(seat, 4 * seed + seat)
    return AheadPlayer(Level(name), seat, ahead) if ahead else OurPlayer(Level(name))


def play(players, seed, rules=PRESETS["tenhou"], *, piles=False, single=False):
    """A game's standings and events. The nth deal of a seed always has the same wall.

    With `single` it stops after one hand, and there are no standings.
    """
    game, walls, log = Game(rules), Random(seed), []
    while game.standings is None and not (single and log and game.needs_deal):
        if game.needs_deal:
            events = game.deal(Wall.shuffled(rules, walls, piles=piles))
        else:
            seat, decision = next(iter(game.decisions.items()))
            events = game.act(seat, players[seat].choose(game, decision))
        for player in players:
            player.observe(game, events)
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


def points_won(events, seat, rules):
    """Against the table's average, so that sticks left on the table are shared out."""
    scores = [event for event in events if isinstance(event, HandEnded)][-1].scores
    return scores[seat] - sum(scores) / rules.players


def challenge(challenger, field, seeds, rules, ahead=0, single=False):
    """The challenger's average place for each seed, or its points if `single`, and its tally."""
    results, counts = [], Counter()
    for seed in seeds:
        taken = []
        for own in range(rules.players):
            players = [seat_player(field, seat, seed) for seat in range(rules.players)]
            players[own] = seat_player(challenger, own, seed, ahead)
            standings, events = play(players, seed, rules, piles=bool(ahead), single=single)
            taken.append(points_won(events, own, rules) if single else standings[own].place)
            counts += tally(events, [own])
        results.append(statistics.mean(taken))
    return results, counts


def self_play(name, seeds, rules):
    counts = Counter()
    for seed in seeds:
        _, events = play(
            [seat_player(name, seat, seed) for seat in range(rules.players)], seed, rules
        )
        counts += tally(events, range(rules.players))
    return counts


@click.command(help=__doc__)
@click.argument("challenger", type=_PLAYERS)
@click.argument("field", type=_PLAYERS)
@click.option("--games", type=click.IntRange(8), default=1000, show_default=True)
@click.option("--seed", default=1_000_000, show_default=True, help="Tune on seeds below this.")
@click.option("--players", type=click.IntRange(3, 4), default=4, show_default=True)
@click.option("--ahead", type=click.IntRange(0, MOST_TURNS), default=0, help="For the challenger.")
@click.option("--single", is_flag=True, help="Play only East 1 of each game, and compare points.")
def main(challenger, field, games, seed, players, ahead, single):
    if PEER in (challenger, field) and (players == 3 or ahead):
        raise click.UsageError(f"{PEER} sits only at a table of four that does not play ahead.")
    rules = PRESETS["tenhou" if players == 4 else "tenhou3"]
    start = time.process_time()
    if challenger == field and not (ahead or single):
        counts = self_play(challenger, range(seed, seed + games), rules)
        print(f"{challenger} in all seats, {games:,} hanchan from seed {seed}")
    else:
        seeds = range(seed, seed + games // players)
        results, counts = challenge(challenger, field, seeds, rules, ahead, single)
        mean = statistics.mean(results)
        margin = 1.96 * statistics.stdev(results) / len(results) ** 0.5
        played = f"{len(results) * players:,} {'hands' if single else 'hanchan'} from seed {seed}"
        print(f"{challenger}{f', {ahead} ahead,' * bool(ahead)} against {field}, {played}")
        if single:
            print(f"points a hand {mean:+.0f} ± {margin:.0f} (95%)")
        else:
            print(f"average rank {mean:.3f} ± {margin:.3f} (95%)")
    rates = ", ".join(f"{what} {counts[what] / counts['hands']:.1%}" for what in RATES)
    print(f"{rates} over {counts['hands']:,} hands; {time.process_time() - start:.0f} CPU seconds")


if __name__ == "__main__":
    main()
