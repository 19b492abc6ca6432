from dataclasses import replace

import pytest

from bot.club.calendar import will_count
from bot.club.games import hand_played
from bot.club.ledger import Correction
from bot.club.score_sheet import BigHand, PlayRecord
from bot.club.store import results
from bot.errors import RefusalError
from bot.games.finished import FinishedInServer
from bot.games.ranked import solo_terms
from bot.games.seat import Role, Seat
from bot.reading.hands import read_hand
from bot.riichi.game.events import Discarded, Melded, Won
from bot.riichi.hand import Meld, MeldType
from bot.riichi.options import RuleChoice
from bot.riichi.rules import PRESETS, Rules
from bot.riichi.scoreboard.standings import final_results
from bot.riichi.scoring import score
from bot.riichi.tiles import tile, tiles
from tests.support.club import NOW, SCORES, Club, member

HAND = read_hand("234m567m345p678s5s 5s ron riichi")
SCORE = score(HAND, Rules())
DOUBLE_RON = (
    Discarded(0, tile("1z"), riichi=True),
    Melded(2, Meld(MeldType.PON, tiles("111z"))),
    Melded(3, Meld(MeldType.CLOSED_KAN, tiles("2222z"))),
    Won(0, 2, HAND, SCORE, ()),
    Won(1, 2, HAND, SCORE, ()),
)


def finished(computer_turns=(0, 0, 0, 0), rules=PRESETS["classic"], **changes):
    seats = tuple(
        Seat(
            role=Role.PLAYER, user_id=number, name=member(number)[1], turns=90, computer_turns=turns
        )
        for number, turns in enumerate(computer_turns, start=1)
    )
    standings = final_results(SCORES, Rules())
    hands = (DOUBLE_RON, ())
    terms = replace(solo_terms(4, "en-US"), rules=rules)
    game = FinishedInServer(7, terms, True, False, NOW, seats, standings, SCORES, hands, 1)
    return replace(game, **changes)


async def club_after(db, game):
    club = Club(db)
    async with db.transaction() as tx:
        await club.ledger.add_game(tx, game)
    return club


def test_a_hand_gives_each_seat_its_riichi_call_win_or_deal_in():
    winner, _, discarder, bystander = (hand_played(DOUBLE_RON, seat) for seat in range(4))
    assert (winner.wins, winner.riichis, winner.won_points) == (1, 1, 2600)
    assert winner.best == BigHand(2600, ("riichi", "tanyao"))
    assert discarder == PlayRecord(hands=1, deal_ins=1, calls=1)
    assert bystander == PlayRecord(hands=1)


async def test_a_counted_game_reaches_the_standings_with_its_hands(db):
    career = (await (await club_after(db, finished())).careers())["Player 1"]
    assert (career.points, career.play.hands, career.play.wins) == (520, 2, 1)


async def test_a_seat_gains_nothing_once_a_computer_played_over_a_third(db):
    club = await club_after(db, finished(computer_turns=(31, 30, 90, 0)))
    assert list((await club.points()).values()) == [0, 11, -22, -41]
    assert (await club.careers())["Player 1"].play.best is None
    await club.ledger.correct(club.manager, 1, Correction(scores={0: 43000, 3: 8000}))
    assert list((await club.points()).values()) == [0, 11, -22, -42]


@pytest.mark.parametrize("changes", [{"counted": False}, {"standings": ()}])
async def test_other_games_are_personal_history_only(db, changes):
    club = await club_after(db, finished(**changes))
    assert await club.careers() == {}
    async with db.reading() as tx:
        assert await results.latest(tx, 1, 0, 9) == []
        assert [each.status for each in await results.latest_of(tx, 1, [1], 0, 9)] == ["casual"]
    with pytest.raises(RefusalError, match="results-is-casual"):
        await club.ledger.void(club.manager, 1)


async def test_the_players_of_a_game_in_the_bot_cannot_be_rewritten(db):
    club = await club_after(db, finished())
    with pytest.raises(RefusalError, match="results-played-here"):
        await club.ledger.correct(club.manager, 1, Correction(people={0: member(9)}))


async def test_an_uncounted_game_can_be_corrected_once_a_tournament_books_it(db):
    club = Club(db)
    async with db.transaction() as tx:
        number = await club.ledger.add_game(tx, finished(counted=False), seated=[1, 2, 3, 4])
    await club.ledger.correct(club.manager, number, Correction(scores={0: 43000, 3: 8000}))
    async with db.reading() as tx:
        assert (await results.get(tx, 1, number)).sheet.seats[0].points == 530
    assert await club.points() == {}


async def test_a_game_of_three_counts_under_the_three_player_form_of_the_rules(db):
    rules, scores = RuleChoice().for_players(3).rules, (50000, 35000, 20000)
    async with db.reading() as tx:
        assert await will_count(tx, 1, rules) and not await will_count(tx, 1, PRESETS["majsoul3"])
    standings, seats = final_results(scores, rules), finished().seats[:3]
    game = finished(rules=rules, seats=seats, standings=standings, scores=scores)
    club = await club_after(db, game)
    assert list((await club.points(players=3)).values()) == [45, -5, -40]
    assert await club.points() == {}
