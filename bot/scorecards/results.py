"""A finished scorecard as a result, with what its hands add to each player's statistics."""

from functools import reduce

from bot.club import entries
from bot.club.careers import add_play
from bot.club.score_sheet import BigHand, PlayRecord, ScoreSheet
from bot.club.terms import terms_of
from bot.riichi.scoreboard.board import Scoreboard
from bot.scorecards.lines import Line
from bot.scorecards.model import Scorecard


def sheet_of(card: Scorecard) -> ScoreSheet:
    header, seats = card.board.header, range(card.rules.players)
    chombos = [sum(seat in line.offenders for line in card.lines) for seat in seats]
    yakitori = [standing.yakitori for standing in card.board.standings]
    settled = entries.settle(header.scores, card.rules, header.sticks, chombos, yakitori)
    placings = tuple(
        placing._replace(player=card.seats[seat], play=_play(card, seat))
        for seat, placing in enumerate(settled)
    )
    return ScoreSheet(card.changed_at, None, terms_of(card.rules), header.sticks, placings)


def _play(card: Scorecard, seat: int) -> PlayRecord:
    hands = zip(card.lines, card.boards, strict=False)
    return reduce(add_play, (_hand(line, board, seat) for line, board in hands), PlayRecord())


def _hand(line: Line, board: Scoreboard, seat: int) -> PlayRecord:
    play = PlayRecord(hands=1, real_hands=1, riichis=int(seat in line.riichi))
    for winner, value, _ in line.winners:
        if winner == seat and value:
            is_dealer = seat == board.header.dealer
            points = value.points(board.rules, dealer=is_dealer, tsumo=line.is_tsumo)
            yaku, best = tuple((name, 1) for name in value.yaku), BigHand(points, value.yaku)
            return play._replace(wins=1, won_points=points, yaku=yaku, best=best)
    return play._replace(deal_ins=int(seat == line.source))
