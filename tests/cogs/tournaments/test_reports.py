"""A table's scores wait in the ledger, and so do those that 0.2.0 left unconfirmed."""

from pathlib import Path

import pytest

from bot.reading.dates import DAY
from tests.support.club import press
from tests.support.games import force_click
from tests.support.saved import same_club
from tests.support.server import text_of
from tests.support.tournaments import Cup

# Made by 0.2.0. Alice has a /record waiting as proposal 1, and has entered her table twice.
SAVED = Path(__file__).parents[2] / "store/saved/0.2.0-reports.db"
REPLACED, CONFIRM, REJECT = "event-answer:1:1:1", "event-answer:1:2:1", "event-answer:1:2:0"
AS_0_2_RECORDED_IT = """\
1st Substitute 1 (East) · 42,000 · **+53.0**
2nd Bob (South) · 31,000 · **-9.0** · chombo ×1 · adjusted by -20.0
3rd Carol (West) · 18,000 · **-22.0**
4th Alice (North) · 8,000 · **-42.0**
"""


@pytest.fixture
async def upgraded(server):
    club = same_club(server)
    await server.restart(down_for=3600, restoring=SAVED)
    return club


async def tap(club, person, custom_id):
    """Gives the text of the answer, and of the message that the button was under."""
    under = (await club.run("season list")).response
    answer = await force_click(person, under, custom_id)
    return text_of(answer) + text_of(under)


async def waiting(server):
    async with server.bot.db.reading() as tx:
        return await tx.value("SELECT count(*) FROM proposals WHERE report_id IS NOT NULL")


async def test_a_report_from_before_the_upgrade_is_confirmed_by_its_old_button(server, upgraded):
    alice, bob, _, dave = upgraded.players
    for person, button in (bob, REPLACED), (alice, CONFIRM), (dave, CONFIRM), (bob, "result-yes:2"):
        assert "Recorded" not in await tap(upgraded, person, button)
    assert await waiting(server) == 1

    told = await tap(upgraded, bob, CONFIRM)
    assert AS_0_2_RECORDED_IT in told and "riichi sticks left over: 1" in told
    assert "**Recorded as result #1.** Entered by Alice." in told
    assert "Bob · **-9.0**" in text_of(await upgraded.run("event show"))
    assert await upgraded.board() == []
    assert "Recorded" not in await tap(upgraded, bob, CONFIRM)
    assert "#2" in await tap(upgraded, bob, "result-yes:1")


async def test_a_report_from_before_the_upgrade_is_rejected_by_its_old_button(server, upgraded):
    _, bob, carol, _ = upgraded.players
    assert AS_0_2_RECORDED_IT in await tap(upgraded, bob, REJECT)
    assert "Recorded" not in await tap(upgraded, carol, CONFIRM)
    assert await waiting(server) == 0


async def test_a_report_outlasts_the_time_that_other_proposals_wait(server):
    cup = await Cup(server).open(4)
    await cup.seat()
    entered = await cup.enter("P1")
    await server.restart(down_for=20 * DAY)
    await press(cup.members["P2"], entered, "Confirm")
    assert len(cup.standings) == 4


@pytest.mark.parametrize("command", ["event unseat", "event swap", "event close"])
async def test_a_reports_proposal_goes_with_its_table(server, command):
    cup = await Cup(server).open(4)
    await cup.seat()
    await cup.enter("P1")
    await cup.enter("P2")
    assert await waiting(server) == 1
    if command == "event close":
        await cup.close()
    else:
        await cup.run(command, **{"player": "P1"} if command == "event swap" else {})
    assert await waiting(server) == 0
