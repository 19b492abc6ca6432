"""The strong player's move: the worth of each kind of move, and the choice among them."""

from functools import cached_property

from bot.riichi.efficiency import TENPAI, useful_bits
from bot.riichi.game.actions import NINE_TERMINALS, PASS, Action, Move
from bot.riichi.game.view import SeatView
from bot.riichi.players.kindsets import ORPHANS, kind_set
from bot.riichi.players.reasons import Advice, Reason, Why, because
from bot.riichi.players.routes import distance, open_routes
from bot.riichi.players.situation import (
    Situation,
    after_call,
    after_kan,
    calls,
    discards,
    follow_ups,
    without,
)
from bot.riichi.players.strong import explanations
from bot.riichi.players.strong.discards import Discards
from bot.riichi.players.strong.judge import Candidate, Judge
from bot.riichi.players.strong.prospects import Holding
from bot.riichi.tiles import count_kinds

_ORPHANS_WORTH_TRYING = 11
_CALL_MARGIN = 25
_SIDEWAYS_MARGIN = 0.12
"""A call that brings the hand no nearer must be better by this share."""
_KEEPS_SHAPE = 0.95


def play(view: SeatView, actions: tuple[Action, ...]) -> Advice:
    return Moves(view, actions).best()


class Moves:
    """Those of one decision. Each is weighed when it is first asked about."""

    def __init__(self, view: SeatView, actions: tuple[Action, ...]) -> None:
        self._view, self._actions = view, actions
        self._plain, self._riichi = discards(actions), discards(actions, Move.RIICHI)
        self._calls: dict[Action, Candidate | None] = {}

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._situation)

    @cached_property
    def _situation(self) -> Situation:
        return Situation(self._view)

    def best(self) -> Advice:
        orphans = kind_set(each.kind for each in self._view.held) & ORPHANS
        if NINE_TERMINALS in self._actions and orphans.bit_count() < _ORPHANS_WORTH_TRYING:
            return because(NINE_TERMINALS, Reason(Why.NINE_TERMINALS))
        if PASS in self._actions:
            return self._claim()
        if kan := next(filter(self._is_good_kan, self._actions), None):
            return because(kan, Reason(Why.KAN))
        return explanations.for_discard(self.judge, self.action(self.likeliest[0]), self.likeliest)

    @cached_property
    def _discards(self) -> Discards:
        view = self._view
        return Discards(
            self.judge, view.held, view.me.melds, self._plain or self._riichi, self._riichi
        )

    @cached_property
    def likeliest(self) -> list[Candidate]:
        """The discards that could be the best, best first."""
        return self._legal(self._discards.likeliest(closely=True))

    def every_discard(self) -> list[Candidate]:
        if not (self._plain or self._riichi):
            return []
        return self._legal(self._discards.every(self.likeliest))

    def _legal(self, weighed: list[Candidate]) -> list[Candidate]:
        """Another program's arena may ask for the discard of a riichi that is already declared."""
        if self._plain:
            return weighed
        declaring = [each for each in weighed if each.prospect.riichi]
        return declaring or [
            each._replace(prospect=each.prospect._replace(riichi=True)) for each in weighed
        ]

    def action(self, discard: Candidate) -> Action:
        assert discard.tile
        return (self._riichi if discard.prospect.riichi else self._plain)[discard.tile]

    def call(self, action: Action) -> Candidate | None:
        """A chi or a pon by the best discard that could follow it, if any could."""
        if action not in self._calls:
            row, melds = after_call(self._view, action)
            choices = follow_ups(row, action)
            weighed = Discards(self.judge, row, melds, choices).likeliest() if choices else [None]
            self._calls[action] = weighed[0]
        return self._calls[action]

    @cached_property
    def stay(self) -> Candidate:
        """Letting the offered tile go by."""
        view = self._view
        offer = view.decision and view.decision.offer
        before = (view.seat - offer.seat - 1) % view.table.rules.players if offer else 0
        return self.judge.standing_pat(view.concealed, view.me.melds, before)

    def kan(self, action: Action) -> Candidate:
        """With its draw, its new dora for everyone, and the chance of being robbed."""
        judge, after = self.judge, self._after_kan(action)
        holding = Holding(judge.appraiser, *after_kan(self._view, action))
        new_dora = judge.appraiser.new_dora
        richer = after.prospect.scaled(new_dora(after.prospect.legs[-1].riichi))
        worth = judge.weigh(holding, None, [richer], 0).worth
        worth -= judge.race.new_dora_cost(new_dora(riichi=0.5))
        risk = cost = 0.0
        if action.move is Move.ADDED_KAN and action.tile:
            risk, cost = judge.race.danger(action.tile)
        return after._replace(worth=worth * (1 - risk) - cost, risk=risk)

    def _after_kan(self, action: Action) -> Candidate:
        row, melds = after_kan(self._view, action)
        is_closed = not any(meld.is_open for meld in melds)
        riichi = is_closed and (self._view.me.riichi or self.likeliest[0].prospect.riichi)
        return self.judge.standing_pat(row, melds, 0, riichi=riichi)

    def _is_good_kan(self, action: Action) -> bool:
        """It costs the hand nothing, and the hand is near enough for new dora to suit it."""
        if action.move not in (Move.CLOSED_KAN, Move.ADDED_KAN):
            return False
        judge, best = self.judge, self.likeliest[0]
        if judge.threat and action.move is Move.ADDED_KAN:
            return False
        if not best.prospect.points or best.prospect.shanten > (TENPAI if judge.threat else 1):
            return False
        after = self._after_kan(action)
        if after.prospect.shanten > best.prospect.shanten:
            return False
        promise = best.promise
        if best.prospect.shanten and best.tile:
            if after.prospect.live < _KEEPS_SHAPE * best.prospect.live:
                return False
            # A kan is only glanced at, and the discard may have had a closer look.
            rest = without(self._view.held, best.tile)
            promise = judge.standing_pat(rest, self._view.me.melds, 0).promise
        return after.promise >= _KEEPS_SHAPE * promise

    def _claim(self) -> Advice:
        offered = calls(self._actions)
        hopeful = [*filter(self._could_win, offered)]
        helpful = filter(self._could_help, hopeful)
        weighed = {action: call for action in helpful if (call := self.call(action))}
        if not weighed:
            no_yaku = offered and not hopeful
            return because(PASS, Reason(Why.PASS_NO_YAKU if no_yaku else Why.PASS_NO_GAIN))
        action = max(weighed, key=lambda each: weighed[each].worth)
        call = weighed[action]
        if self._is_worth_calling(action, call):
            return explanations.for_call(self.judge, action, call)
        return because(PASS, explanations.against_call(self.judge, call, self.stay))

    def _could_win(self, call: Action) -> bool:
        row, melds = after_call(self._view, call)
        situation = self._situation
        return situation.draw_is_near or bool(open_routes(situation, count_kinds(row), melds))

    def _could_help(self, call: Action) -> bool:
        """Whether some yaku is then near enough for the call to be worth weighing."""
        situation, (row, melds) = self._situation, after_call(self._view, call)
        counts, now = count_kinds(row), useful_bits(count_kinds(self._view.held))[0]
        return situation.draw_is_near or any(
            distance(route, count_kinds(without(row, tile))).shanten <= now + (route.han > 1)
            for route in open_routes(situation, counts, melds)
            for tile in follow_ups(row, call)
        )

    def _is_worth_calling(self, action: Action, call: Candidate) -> bool:
        situation, prospect = self._situation, call.prospect
        now = useful_bits(count_kinds(self._view.held))[0]
        if not prospect.points and not (situation.draw_is_near and prospect.shanten < now):
            return False
        if self.judge.threat and prospect.shanten > 1:
            return False
        margin = 0.0
        if not (action.tile and action.tile.kind in situation.yakuhai):
            is_sideways = prospect.shanten >= self.stay.prospect.shanten
            margin = _CALL_MARGIN + is_sideways * _SIDEWAYS_MARGIN * abs(self.stay.promise)
        return call.worth > self.stay.worth + margin
