"""Runs one hand: takes each choice, and plays out what follows until the next."""

from collections.abc import Sequence
from dataclasses import replace

from bot.riichi.game import claims, draws, events
from bot.riichi.game.actions import CLAIMS, DISCARDS, Action, Decision, Move, Offer
from bot.riichi.game.choices import decision_for, meld_of
from bot.riichi.game.events import DrawReason, Event, Foul, Fouled, HandStarted, Penalty
from bot.riichi.game.legality import IllegalActionError, objection
from bot.riichi.game.state import HandState, Phase, SeatState
from bot.riichi.game.wall import LiveWall, Wall
from bot.riichi.game.wins import declare_win
from bot.riichi.rules import Rules
from bot.riichi.scoreboard import payments
from bot.riichi.scoreboard.board import Scoreboard
from bot.riichi.scoreboard.endings import Abort, Chombo, Draw, Ending
from bot.riichi.scoring.points import STICK


class Referee:
    def __init__(self, rules: Rules, wall: Wall, start: HandStarted) -> None:
        self.wall = wall
        self.live = LiveWall(wall, start.header.dealer)
        self.state = HandState(rules, start)
        self.events = self.state.events
        self.decisions: dict[int, Decision] = {}
        self.answers: dict[int, claims.Claim] = {}
        """Those given on the latest tile offered."""
        self.settled: Scoreboard | None = None
        """Where the hand left the game, once it is over."""

    def record(self, event: Event) -> None:
        self.state.apply(event)

    def recall(self, event: Event) -> None:
        """Go over an event that has happened before, without judging it."""
        if isinstance(event, events.Drew):
            self.live.draw(event.seat, replacement=event.replacement)
        self.record(event)

    def begin(self) -> None:
        self._draw()

    def act(self, seat: int, action: Action) -> None:
        decision = self.decisions.get(seat)
        if decision is None or action not in decision.actions:
            raise self.refusal(seat, action)
        del self.decisions[seat]
        is_foul = action in decision.fouls
        if decision.offer:
            self.answers[seat] = claims.Claim(action, is_foul)
            self._settle(decision.offer)
        else:
            self._play(self.state.players[seat], action, is_foul)

    def refusal(self, seat: int, action: Action) -> IllegalActionError:
        """Why the seat may not do this, given that it was not offered."""
        if action.move in CLAIMS and self.state.offer and seat in self.answers:
            return IllegalActionError("illegal-already-answered")
        if found := objection(self.state, seat, action):
            return found
        if self.state.phase is Phase.OVER:
            return IllegalActionError("illegal-hand-over")
        return IllegalActionError("illegal-nothing-to-claim")

    def fine(self, seat: int) -> None:
        """Take a stick for running out of time."""
        paid = tuple(-STICK * (other == seat) for other in self.state.seats)
        self.record(Fouled(seat, Foul.TIMEOUT, Penalty.STICK, paid))

    def _draw(self) -> None:
        seat = self.state.turn
        self.record(events.Drew(seat, self.live.draw(seat)))
        self._ask([seat])

    def _draw_replacement(self) -> None:
        state = self.state
        kan = state.players[state.turn].last_kan
        waits_for_discard = state.rules.kan_dora == "before_discard" and kan and kan.is_open
        self._turn_indicators(
            state.completed_kans + (not (waits_for_discard or state.follows_kita))
        )
        self.record(events.Drew(state.turn, self.live.draw(state.turn, replacement=True), True))
        self._ask([state.turn])

    def _turn_indicators(self, kans: int) -> None:
        for index in range(len(self.state.indicators), kans + 1):
            self.record(events.IndicatorTurned(self.wall.indicator(index)))

    def _ask(self, seats: Sequence[int]) -> None:
        self.decisions = {
            seat: asked for seat in seats if (asked := decision_for(self.state, seat))
        }

    def _play(self, player: SeatState, action: Action, is_foul: bool) -> None:
        seat = player.seat
        if action.move in DISCARDS and action.tile:
            self._turn_indicators(self.state.completed_kans)
            is_riichi = action.move is Move.RIICHI
            self.record(events.Discarded(seat, action.tile, action.tsumogiri, is_riichi))
            if is_foul and not is_riichi:
                self.record(Fouled(seat, Foul.SWAP_CALL, Penalty.DEAD_HAND, self.state.no_payments))
            self._invite_claims()
        elif action.move is Move.NINE_TERMINALS:
            self._end_drawn(draws.abort(self.state, DrawReason.NINE_TERMINALS, [seat]))
        elif action.move is Move.KITA:
            self.record(events.Extracted(seat))
            self._invite_claims()
        elif action.move is not Move.TSUMO:
            self.record(events.Melded(seat, meld_of(self.state, seat, action)))
            self._invite_claims()
        elif is_foul:
            self._punish_false_wins([seat], Foul.FALSE_TSUMO)
            self._ask([seat])
        else:
            self._end_won([seat], None)

    def _invite_claims(self) -> None:
        assert self.state.offer
        self.answers = {}
        self._ask(self.state.seats)
        if not self.decisions:
            self._go_on(self.state.offer, None)

    def _settle(self, offer: Offer) -> None:
        rules = self.state.rules
        awaited = self.decisions.values()
        if awaited and not claims.is_settled(offer.seat, self.answers, awaited, rules):
            return
        self.decisions = {}
        winners, false_winners, call = claims.ruling(offer.seat, self.answers, rules)
        if len(winners) > 2 and rules.multiple_ron == "double":
            self._end_drawn(draws.abort(self.state, DrawReason.TRIPLE_RON, winners))
        elif winners:
            self._end_won(winners, offer)
        else:
            self._punish_false_wins(false_winners, Foul.FALSE_RON)
            if not self.settled:
                self._go_on(offer, call)

    def _go_on(self, offer: Offer, call: tuple[int, Action] | None) -> None:
        """Nobody has won on the tile."""
        state = self.state
        if offer.move is not Move.DISCARD:
            self._draw_replacement()
            return
        if state.players[offer.seat].river[-1].riichi:
            self.record(events.RiichiAccepted(offer.seat))
        if call:
            self._call(*call)
        elif reason := state.due_abort():
            self._end_drawn(draws.abort(state, reason))
        elif state.tiles_left:
            self._draw()
        else:
            self._end_drawn(draws.exhaustive_draw(state))

    def _call(self, seat: int, action: Action) -> None:
        self.record(events.Melded(seat, meld_of(self.state, seat, action)))
        if action.move is Move.OPEN_KAN:
            self._draw_replacement()
        else:
            self._ask([seat])

    def _punish_false_wins(self, seats: Sequence[int], foul: Foul) -> None:
        state = self.state
        if state.rules.chombo == "deferred":
            for seat in seats:
                self.record(Fouled(seat, foul, Penalty.DEAD_HAND, state.no_payments))
        elif seats:
            self._end_void(dict.fromkeys(seats, foul))

    def _end_won(self, seats: Sequence[int], offer: Offer | None) -> None:
        state = self.state
        declared = [declare_win(state, self.wall, seat, offer, at) for at, seat in enumerate(seats)]
        board = self._board_after([win for *_, win in declared])
        for (hand, value, win), deltas in zip(declared, board.paid, strict=True):
            liable = dict.fromkeys(seat for seat, _ in payments.liable_parts(win, state.rules))
            self.record(events.Won(win.seat, win.source, hand, value, deltas, tuple(liable)))
        self._end(board)

    def _end_drawn(self, drawn: events.HandDrawn) -> None:
        is_abort = drawn.reason.is_abort
        if fouls := draws.chombos_due(self.state, drawn):
            # A chombo also cancels a nagashi that would be paid as a draw.
            self.record(
                drawn if is_abort else replace(drawn, reason=DrawReason.EXHAUSTIVE, seats=())
            )
            self._end_void(fouls)
            return
        board = self._board_after(Abort() if is_abort else Draw(drawn.tenpai, drawn.seats))
        self.record(replace(drawn, deltas=payments.total(board.paid)))
        self._end(board)

    def _end_void(self, fouls: dict[int, Foul]) -> None:
        board = self._board_after(Chombo([*fouls]))
        for (seat, foul), deltas in zip(fouls.items(), board.paid, strict=True):
            shown = tuple(self.state.players[seat].held)
            self.record(Fouled(seat, foul, Penalty.CHOMBO, deltas, shown))
        self._end(board)

    def _board_after(self, ending: Ending) -> Scoreboard:
        state = self.state
        riichi = [player.seat for player in state.players if player.deposited]
        fouls = (each for each in self.events if isinstance(each, Fouled))
        fines = [each.seat for each in fouls if each.penalty is Penalty.STICK]
        return Scoreboard(state.rules, state.header).after(ending, riichi=riichi, fines=fines)

    def _end(self, board: Scoreboard) -> None:
        self.record(events.HandEnded(board.header.scores, board.header.sticks))
        if board.is_over:
            self.record(events.GameEnded(board.standings))
        self.settled = board
