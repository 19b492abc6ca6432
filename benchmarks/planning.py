"""What playing ahead costs `strong`, by its own valuation of each move when it is really played.

One seat always plans as far as it may, among three that do not plan. This is far less noisy than
counting points. Each kind of player is dealt the same hands.
"""

import statistics
from collections import Counter

import click

from benchmarks.arena import AheadPlayer, OurPlayer, play
from bot.riichi.game.actions import CALLS, DISCARDS, PASS
from bot.riichi.game.ahead import USUAL_TURNS, Reopening, valued_honors
from bot.riichi.game.events import Melded
from bot.riichi.game.threats import open_melds
from bot.riichi.players import Level, weigh


def missed_call(view):
    valuation = weigh(view)
    if (best := valuation.best).action.move in CALLS:
        closed = "for tenpai" if best.shanten == 0 else "other"
        kind = closed if view.hand.is_closed else "already open"
        yield f"call missed, {kind}", best.worth - valuation.of(PASS).worth


def planned_discard(view, action):
    """The best tile against the planned one, each with riichi or without as suits it."""
    discards = [each for each in weigh(view).choices if each.action.move in DISCARDS]
    played = next(each for each in discards if each.action.tile == action.tile)
    others = [player for player in view.table.players if player.seat != view.seat]
    quiet = "two melds" if any(len(each.melds) > 1 for each in others) else "no threat"
    kind = "a riichi" if any(each.riichi for each in others) else quiet
    yield f"discard against {kind}", discards[0].worth - played.worth


class ByDefault(AheadPlayer):
    def __init__(self, seat, turns=None):
        super().__init__(Level.STRONG, seat, turns)
        self.losses = []

    def choose(self, game, decision):
        view = game.view(decision.seat)
        is_planned = decision.offer is None and self.plan.goes_now(view)
        action = super().choose(game, decision)
        if action == PASS:
            self.losses += missed_call(view)
        elif is_planned and action.move in DISCARDS:
            self.losses += planned_discard(view, action)
        return action


class MayCall(ByDefault):
    """Taps I may call in every hand."""

    def is_asked(self, view):
        self.plan.may_call = True
        return super().is_asked(view)


class Careful(MayCall):
    """Also taps Stop whenever it is offered."""

    def heeds(self, reopening):
        return super().heeds(reopening) or self.plan.may_stop


class AsIn020(ByDefault):
    """Five ahead, asked only about valued honors, and not stopped by melds before the third."""

    def __init__(self, seat):
        super().__init__(seat, USUAL_TURNS)

    def heeds(self, reopening):
        last = self._table.events[-1]
        if reopening in (Reopening.MELDS, Reopening.HAN):
            return isinstance(last, Melded) and open_melds(self._table.players[last.seat]) == 3
        return super().heeds(reopening)

    def is_asked(self, view):
        return view.decision.offer.tile.kind in valued_honors(view)


PLANNERS = {"0.2.0": AsIn020, "default": ByDefault, "may-call": MayCall, "careful": Careful}


def losses_in_hand(planner, seed):
    players = [OurPlayer(Level.STRONG) for _ in range(4)]
    own = players[seed % 4] = planner(seed % 4)
    play(players, seed, piles=True, single=True)
    return own.losses


@click.command(help=__doc__)
@click.option("--hands", default=300, show_default=True)
@click.option("--seed", default=5000, show_default=True)
@click.option("--planner", "names", type=click.Choice(PLANNERS), multiple=True, default=[*PLANNERS])
def main(hands, seed, names):
    losses = {name: [] for name in names}
    for each in range(seed, seed + hands):
        for name in names:
            losses[name].append(losses_in_hand(PLANNERS[name], each))
    for name, by_hand in losses.items():
        totals = [sum(loss for _, loss in hand) for hand in by_hand]
        margin = 1.96 * statistics.stdev(totals) / hands**0.5
        click.echo(f"{name}: {statistics.mean(totals):.0f} ± {margin:.0f} points a hand")
        every = [each for hand in by_hand for each in hand]
        for kind, times in sorted(Counter(kind for kind, _ in every).items()):
            points = sum(loss for each, loss in every if each == kind)
            click.echo(f"  {kind:28} {times / hands:5.2f} a hand, {points / hands:4.0f} points")


if __name__ == "__main__":
    main()
