"""Puts the choices of one logged hand to the engine."""

from bot.riichi.game import events
from bot.riichi.game.actions import CALLS, NINE_TERMINALS, PASS, RON, TSUMO, Action, Decision, Move
from bot.riichi.game.events import DrawReason, Event, Foul
from bot.riichi.game.game import Game
from bot.riichi.game.legality import IllegalActionError
from bot.riichi.game.state import Phase
from bot.riichi.game.wall import draws_in_a_hand
from bot.riichi.mjai.logged_wall import LoggedWall
from bot.riichi.mjai.names import KITA_NAMES, MELD_MOVES
from bot.riichi.mjai.read import LogError, Message

_NINE_TERMINALS = (DrawReason.NINE_TERMINALS, "kyushukyuhai", "kyushu_kyuhai", None)
_TRIPLE_RON = (DrawReason.TRIPLE_RON, "sanchaho", "sanchahou")
_NO_CHOICE = ("dora", "reach_accepted", "none")


class HandReplay:
    """The engine runs ahead of the log.

    When nobody can claim a tile it draws the next at once, and that tile is only real if the log
    goes on to name it.
    """

    def __init__(self, game: Game, named: LoggedWall) -> None:
        game.deal(named.wall())
        self.game = game
        self.state = game.state
        self.named = named
        self._players = game.rules.players
        self.declaring: int | None = None
        """Who has said riichi, and has yet to discard."""
        self._draws = 0
        """How many the log has shown so far."""
        self._claims: dict[int, Decision] = {}
        """Those who were asked about the latest tile, and have not been heard."""
        self._claimed = False

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.OVER

    def confirmed(self) -> list[Event]:
        """The engine's events, up to the first that has a tile which the log has not given."""
        draws, indicators = self._draws, len(self.named.indicators) - 1
        known = []
        for event in self.game.events:
            draws -= isinstance(event, events.Drew)
            indicators -= isinstance(event, events.IndicatorTurned)
            if min(draws, indicators) < 0 or self._lacks_ura(event):
                break
            known.append(event)
        return known

    def read(self, message: Message) -> None:
        if self.declaring is not None and message.type not in ("dahai", *_NO_CHOICE):
            raise LogError("replay-riichi-discard", seat=self.declaring)
        steps = {
            "tsumo": self._draw,
            "dahai": self._discard,
            "reach": self._declare,
            "hora": self._win,
            "ryukyoku": self._end_drawn,
            "foul": self._foul,
        }
        if message.type in MELD_MOVES:
            self._meld(message)
        elif message.type in KITA_NAMES:
            self._play(message.seat(self._players), message.kita())
        elif message.type in steps:
            steps[message.type](message)
        elif message.type == "end_kyoku":
            self.close_claims()
        elif message.type not in _NO_CHOICE:
            raise message.bad("type")

    def stop(self, last: str | None) -> None:
        """The log breaks off after a message of this type, which may show that claims are over."""
        if self._claimed or last in ("reach_accepted", "dora"):
            self.close_claims()

    def close_claims(self) -> None:
        """Whoever the log does not show claiming the tile has passed it."""
        self._claimed = False
        for seat, decision in self.game.decisions.items():
            if decision.offer and self.game.decisions.get(seat) == decision:
                self._act(seat, PASS)

    def _draw(self, message: Message) -> None:
        seat = message.seat(self._players)
        self.close_claims()
        if self.is_over:
            raise IllegalActionError("illegal-hand-over")
        if not self._draw_is_unshown() or seat != self.state.turn:
            raise LogError("replay-no-draw-due", seat=seat)
        self._draws += 1
        self._claims = {}

    def _discard(self, message: Message) -> None:
        seat = message.seat(self._players)
        self._play(seat, message.discard(self.state, riichi=self.declaring == seat))
        self.declaring = None
        self._check_indicators()

    def _declare(self, message: Message) -> None:
        seat = message.seat(self._players)
        self._check_turn(seat)
        if not any(action.move is Move.RIICHI for action in self.game.decisions[seat].actions):
            tile = self.state.players[seat].concealed[0]
            raise self.game.refusal(seat, Action(Move.RIICHI, tile))
        self.declaring = seat

    def _meld(self, message: Message) -> None:
        seat, action = message.seat(self._players), message.meld(self.state)
        if action.move in CALLS:
            self._claim(seat, action)
            self.close_claims()
        else:
            self._play(seat, action)

    def _win(self, message: Message) -> None:
        seat = message.seat(self._players)
        on_own_turn = self._is_mid_turn() and self.state.turn == seat
        if message.seat(self._players, "target") == seat if "target" in message else on_own_turn:
            self._play(seat, TSUMO)
        else:
            message.check_target(self.state)
            self._claim(seat, RON)
        self._check_indicators()

    def _end_drawn(self, message: Message) -> None:
        reason, offer = message.get("reason"), self.state.offer
        if reason in _NINE_TERMINALS and (reason or self._is_mid_turn()):
            self._play(message.seat(self._players, "actor", self.state.turn), NINE_TERMINALS)
        elif offer and self._is_triple_ron(reason):
            for player in self.state.others(offer.seat):
                self._claim(player.seat, RON)
        self.close_claims()
        if not self.is_over:
            raise LogError("replay-not-drawn")

    def _foul(self, message: Message) -> None:
        """A false win and a timeout are choices. Any other foul follows from the play."""
        seat, foul = message.seat(self._players), Foul(message.text("foul", list(Foul)))
        if self.game.rules.fouls != "penalised":
            raise LogError("replay-fouls-prevented")
        if foul is Foul.TIMEOUT:
            self._check_turn(seat)
            self.game.fine(seat)
        elif self.state.players[seat].dead and self.is_over:
            return
        elif foul is Foul.FALSE_TSUMO:
            self._play(seat, TSUMO)
        elif foul is Foul.FALSE_RON:
            self._claim(seat, RON)

    def _play(self, seat: int, action: Action) -> None:
        self._check_turn(seat)
        self._act(seat, action)
        self._claims = {each.seat: each for each in self.game.decisions.values() if each.offer}

    def _claim(self, seat: int, action: Action) -> None:
        asked = self._claims.pop(seat, None)
        is_bumped = self.is_over and asked and action == RON and RON in asked.actions
        if not is_bumped:
            self._act(seat, action)
        self._claimed = True

    def _act(self, seat: int, action: Action) -> None:
        for event in self.game.act(seat, action):
            if self._lacks_ura(event):
                raise LogError("replay-missing-ura", count=len(self.state.indicators))

    def _check_turn(self, seat: int) -> None:
        if self._claimed:
            self.close_claims()
        if self.is_over:
            raise IllegalActionError("illegal-hand-over")
        if seat != self.state.turn:
            raise IllegalActionError("illegal-not-your-turn")
        if not self._is_mid_turn():
            raise LogError("replay-missing-draw", seat=seat)

    def _check_indicators(self) -> None:
        if len(self.state.indicators) > len(self.named.indicators):
            raise LogError("replay-missing-indicator")

    def _lacks_ura(self, event: Event) -> bool:
        needed = event.hand.ura_indicators if isinstance(event, events.Won) else ()
        return len(needed) > len(self.named.ura)

    def _is_mid_turn(self) -> bool:
        return self.state.phase is Phase.TURN and not self._draw_is_unshown()

    def _draw_is_unshown(self) -> bool:
        return draws_in_a_hand(self._players) - self.state.tiles_left > self._draws

    def _is_triple_ron(self, reason: object) -> bool:
        if reason is None:
            return sum(RON in each.fair for each in self._claims.values()) == 3
        return reason in _TRIPLE_RON and self._players == 4
