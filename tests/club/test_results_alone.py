"""A game that a spreadsheet gave as results alone, with no table scores."""

import pytest

from bot.club.entries import Entry, make_sheet
from bot.club.ledger import Correction, ProposalStage
from bot.club.model import Resettlement
from bot.club.store import results
from bot.errors import RefusalError
from bot.riichi.rules import PRESETS
from tests.support.club import NOW, SCORES, Club, member

POINTS = {"Player 1": 52, "Player 2": 11, "Player 3": -22, "Player 4": -41}


@pytest.fixture
async def club(db):
    club, entry = Club(db), Entry(tuple(map(member, (1, 2, 3, 4))), SCORES)
    async with db.transaction() as tx:
        sheet = await make_sheet(tx, 1, entry, PRESETS["classic"], NOW, None)
        sheet = sheet._replace(seats=tuple(seat._replace(score=0) for seat in sheet.seats))
        await results.add(tx, 1, sheet, "counted")
        await club.keeper.recount_at(tx, 1, [NOW])
    return club


async def test_it_keeps_its_results_until_every_score_is_given(club):
    await club.ledger.correct(club.manager, 1, Correction(note="Finals"))
    for partial in Correction(scores={0: 100_000}), Correction(sticks=1):
        with pytest.raises(RefusalError, match="results-no-scores"):
            await club.ledger.correct(club.manager, 1, partial)
    assert await club.points() == POINTS
    await club.ledger.correct(club.manager, 1, Correction(scores=dict(enumerate(SCORES[::-1]))))
    assert (await club.points())["Player 4"] == 52


async def test_it_is_not_settled_again(club):
    resettler = club.service.resettler
    with pytest.raises(RefusalError, match="results-no-scores"):
        await resettler.preview(club.manager, Resettlement(1, None, "mleague", ()))
    effect, _ = await resettler.preview(club.manager, Resettlement(None, 1, "mleague", ()))
    assert effect.seen == 0


async def test_a_repeat_of_it_is_known_by_its_results(club):
    assert (await club.record()).stage is ProposalStage.REPEAT
    assert (await club.record(scores=SCORES[::-1])).stage is ProposalStage.DONE
