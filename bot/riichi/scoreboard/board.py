"""The score of a game, from one hand's ending to the next."""

from collections.abc import Collection, Sequence
from typing import Self, TypeAlias

from bot.riichi.rules import Rules
from bot.riichi.scoreboard import payments
from bot.riichi.scoreboard.endings import Abort, Chombo, Draw, Ending, Win
from bot.riichi.scoreboard.payments import Deltas
from bot.riichi.scoreboard.schedule import Header, Outcome, ends_game, following
from bot.riichi.scoreboard.standings import Standing, final_results
from bot.riichi.scoring.points import MANGAN, STICK

_Ending: TypeAlias = list[Win] | Draw | Abort | Chombo
MOST_WINNERS = {"head_bump": 1, "double": 2, "all": 3}


class Scoreboard:
    """A game between two hands, or taken up at a `header`. `after` gives the next scoreboard.

    >>> board = Scoreboard(Rules()).after(Win(2, 0, 960), riichi=[1])
    >>> board.header.scores, board.header.number, board.is_over
    ((21100, 24000, 29900, 25000), 2, False)
    """

    def __init__(self, rules: Rules, header: Header | None = None) -> None:
        self.rules = rules
        self.header = header or Header(scores=(rules.start_points,) * rules.players)
        self.is_over = False
        self.paid: Sequence[Deltas] = ()
        """What the last hand paid: a row for each win, nagashi or chombo, or one for a draw."""

    @property
    def standings(self) -> tuple[Standing, ...]:
        """By seat: the final ones once it `is_over`, and until then as if play stopped now."""
        header = self.header
        return final_results(
            header.scores,
            self.rules,
            sticks=header.sticks,
            chombos=header.chombos,
            yakitori=header.yakitori,
            first_dealer=header.first_dealer,
        )

    def after(
        self, ending: Ending, *, riichi: Collection[int] = (), fines: Sequence[int] = ()
    ) -> Self:
        """Raises `ValueError` for an ending that cannot be.

        `riichi` are the seats whose riichi stood. `fines` names a seat once for each stick fined.
        """
        header, rules, seats = self.header, self.rules, range(self.rules.players)
        ending = [ending] if isinstance(ending, Win) else ending
        self._check(ending, [*riichi, *fines])
        deposit = 0 if isinstance(ending, Chombo) else rules.deposit
        staked = [deposit * (seat in riichi) + fines.count(seat) for seat in seats]
        sticks = header.sticks + sum(staked)
        paid, outcome = self._settle(ending, sticks)
        scores = payments.total([header.scores, tuple(-STICK * each for each in staked), *paid])
        left = 0 if outcome.winners else sticks
        board = type(self)(rules, following(header, outcome, scores, left, rules))
        board.paid, board.is_over = paid, ends_game(header, outcome, scores, rules)
        return board

    def _settle(self, ending: _Ending, sticks: int) -> tuple[list[Deltas], Outcome]:
        rules, dealer, honba = self.rules, self.header.dealer, self.header.honba
        match ending:
            case Abort():
                return [(0,) * rules.players], Outcome(dealer_stays=True, aborted=True)
            case Chombo(offenders):
                paid = [payments.for_chombo(seat, dealer, rules) for seat in offenders]
                return paid, Outcome(dealer_stays=True, offenders=offenders)
            case Draw(tenpai, nagashi):
                wins = [Win(seat, seat, MANGAN) for seat in sorted(nagashi, key=self.header.wind)]
                if not wins or rules.nagashi == "draw":
                    paid = [payments.for_win(win, dealer, rules) for win in wins]
                    paid = paid or [payments.for_tenpai(tenpai, rules.players)]
                    return paid, Outcome(dealer_stays=dealer in tenpai)
            case _:
                wins = sorted(ending, key=lambda win: (win.seat - win.source) % rules.players)
        paid = [
            payments.for_win(win, dealer, rules, *payments.extras(place, honba, sticks, rules))
            for place, win in enumerate(wins)
        ]
        winners = [win.seat for win in wins]
        return paid, Outcome(dealer_stays=dealer in winners, winners=winners)

    def _check(self, ending: _Ending, others: list[int]) -> None:
        if self.is_over:
            raise ValueError("The game is over.")
        if isinstance(ending, list):
            sources = {win.source for win in ending}
            groups = [[win.seat for win in ending]]
            most = 1 if sources & {*groups[0]} else MOST_WINNERS[self.rules.multiple_ron]
            if len(sources) != 1 or len(ending) > most:
                raise ValueError("A win is one tsumo, or as many ron on a tile as the rules allow.")
            others = [*others, *sources, *(e.seat for win in ending for e in win.liabilities)]
        else:
            groups = [[*group] for group in ending]
        if isinstance(ending, Draw) and ending.nagashi and self.rules.nagashi == "off":
            raise ValueError("These rules have no nagashi mangan.")
        if isinstance(ending, Chombo) and not ending.offenders:
            raise ValueError("A chombo needs an offender.")
        for group in (*groups, [*{*others}]):
            if len({*group} & {*range(self.rules.players)}) < len(group):
                raise ValueError(f"{group} are not different seats at this table.")
