"""Choosing the daily deal, and scoring a day."""

from datetime import date
from unittest.mock import patch

from bot import worker
from bot.games.daily import deals, store
from bot.games.daily.model import Field, date_of, day_of, week_of
from bot.games.lobby import Person
from bot.riichi.players import Level
from tests.support.daily import short_deal
from tests.support.narration import NOW, unwatched_tables


def test_a_day_scores_the_share_of_the_others_beaten():
    field = Field({8000: 1, 0: 2}, {Level.EASY: -1000, Level.NORMAL: 0, Level.STRONG: 3900})
    assert (field.score(8000), field.score(0), field.place(0)) == (100, 40, 2)


def test_a_week_runs_from_monday():
    week = week_of(day_of(NOW))
    assert (date_of(week[0]), date_of(week[-1])) == (date(2027, 1, 11), date(2027, 1, 17))


def test_a_deal_that_every_level_wins_at_once_is_of_no_interest():
    deal, interest = deals.try_out(short_deal().wall, 0)
    assert min(deal.levels.values()) > 0
    assert interest <= 1 / 8


async def test_the_first_player_waits_for_one_wall_and_the_next_day_gets_the_best_of_several(db):
    games, interests, walls = unwatched_tables(db), [0.1, 0.3, 1, 0.9], []

    async def run(_worker, _owner, _job, wall, seat):
        walls.append(wall)
        return deals.Candidate(deals.Deal(deals.RULES, wall, seat, {}), interests.pop(0))

    with patch.object(worker.Worker, "run", run):
        await games.daily.play(Person(1, "Ann", "en-US"), None, "Ann")
        await games.daily._drawing

    async with db.reading() as tx:
        today, spare = await store.deal(tx, day_of(NOW)), await store.deal(tx, None)
    assert (today.wall, spare.wall, len({*walls})) == (walls[0], walls[2], 3)
    assert today.wall.piles
