"""The result of a game played in the bot, and what its hands add to each player's statistics."""

from collections.abc import Sequence
from functools import reduce
from typing import Protocol

from bot.club.careers import add_play
from bot.club.entries import forfeit
from bot.club.model import Participant
from bot.club.score_sheet import BigHand, Placing, PlayRecord, ScoreSheet
from bot.club.store import roster
from bot.club.terms import terms_of
from bot.riichi.game.events import Discarded, Event, Melded, Won
from bot.riichi.rules import Rules
from bot.riichi.scoreboard.standings import Standing, ranking
from bot.riichi.scoring.points import STICK
from bot.store import Tx


class EndedSeat(Protocol):
    @property
    def user_id(self) -> int | None: ...
    @property
    def name(self) -> str: ...
    @property
    def is_person(self) -> bool: ...
    @property
    def was_stood_in_for(self) -> bool: ...


class EndedGame(Protocol):
    """What the club needs to know of a game. `standings` is empty unless it was played out."""

    @property
    def id(self) -> int: ...
    @property
    def guild_id(self) -> int: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def counted(self) -> bool: ...
    @property
    def ended_at(self) -> float: ...
    @property
    def seats(self) -> Sequence[EndedSeat]: ...
    @property
    def scores(self) -> Sequence[int]: ...
    @property
    def standings(self) -> Sequence[Standing]: ...
    @property
    def hands(self) -> Sequence[Sequence[Event]]: ...


async def sheet_of(
    tx: Tx,
    game: EndedGame,
    seated: Sequence[int | None],
    played_at: float,
) -> ScoreSheet:
    """`seated` gives a tournament's players by seat, which identifies one who was erased since."""
    seats = []
    for index, participant in enumerate(game.seats):
        seat = _seat(game, index)
        if participant.is_person:
            user_id = participant.user_id
            if seated and not user_id:
                player = seated[index]
            else:
                person = Participant(user_id, participant.name if user_id else None)
                player = await roster.enrol(tx, game.guild_id, person)
            seat = seat._replace(player=player)
            if participant.was_stood_in_for:
                seat = forfeit(seat)
        seats.append(seat)
    sticks = (len(seats) * game.rules.start_points - sum(seat.score for seat in seats)) // STICK
    return ScoreSheet(played_at, None, terms_of(game.rules), sticks, tuple(seats))


def _seat(game: EndedGame, index: int) -> Placing:
    if not game.standings:
        return Placing(None, game.scores[index], ranking(game.scores).index(index) + 1, 0)
    standing = game.standings[index]
    play = reduce(add_play, (hand_played(events, index) for events in game.hands), PlayRecord())
    adjustment = standing.yakitori + standing.chombo
    return Placing(None, standing.score, standing.place, standing.result, adjustment, play=play)


def hand_played(events: Sequence[Event], seat: int) -> PlayRecord:
    """One hand from one seat. Dealing in to two winners at once is one deal-in."""
    play = PlayRecord(hands=1)
    for event in events:
        match event:
            case Discarded(riichi=True) if event.seat == seat:
                play = play._replace(riichis=1)
            case Melded() if event.seat == seat and event.meld.is_open:
                play = play._replace(calls=1)
            case Won(score=score) if event.seat == seat:
                by_value = sorted(score.yaku, key=lambda yaku: -score.yaku[yaku])
                play = play._replace(
                    wins=1,
                    won_points=score.points,
                    yaku=tuple((yaku, 1) for yaku in by_value),
                    best=BigHand(score.points, tuple(by_value)),
                )
            case Won() if event.source == seat:
                play = play._replace(deal_ins=1)
    return play
