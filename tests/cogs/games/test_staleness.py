"""No message keeps saying what is no longer so."""

import re

import pytest

from tests.support.games import NAMES, labels, said, start_game
from tests.support.server import controls_of

HOUR, DAY = 3600, 86400


def everything(party):
    dms = [dm for member in party.people for dm in party.all_dms(member)]
    return "\n".join(map(said, [*dms, *party.channel.history()]))


async def end_by_a_manager(server, party):
    await server.member("Eve", manager=True).slash(server.channel, "play end", game=party.id)


async def test_a_plan_is_followed_as_it_is_played(server, contested):
    party = await start_game(server, ahead=1)
    ann, _, cat, _ = party.people
    await party.plan_ahead(cat)
    dm = party.all_dms(cat)[-1]
    assert "⏩ Planned" in said(dm)
    await party.tap(ann, "discard.1z")
    assert "Discards: East" in dm.attachments[0].description
    await party.discard_draw()
    assert "⏩ Planned" not in everything(party)
    assert "Played for you" in said(dm)


@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_an_ended_game_asks_and_promises_nothing(server, contested, pace):
    people = [server.member(name) for name in NAMES]
    server.discord.close_dms(people[1])
    party = await start_game(server, people, ahead=2, pace=pace)
    await party.plan_ahead(people[3])
    await party.tap(people[0], "discard.1z")
    await people[0].slash(server.channel, "play pause")
    claims = "⏩ Planned", "next to play", "pause it?", "That is all for now"
    assert all(each in everything(party) for each in claims)

    await end_by_a_manager(server, party)

    assert not any(each in everything(party) for each in (*claims, "<t:", "will take days"))
    assert "I cannot DM you" in everything(party)
    assert not any(labels(dm) for member in people for dm in party.all_dms(member)[:-1])


@pytest.mark.parametrize("is_answered", [True, False])
async def test_a_reminder_goes_with_its_turn(server, party, is_answered):
    ann = party.people[0]
    await server.env.advance_time(19 * HOUR)
    assert "still waiting" in party.all_dms(ann)[-1].content
    await (party.tap(ann, "discard.1z") if is_answered else server.env.advance_time(6 * HOUR))
    assert ("You discarded" if is_answered else "Time ran out") in party.all_dms(ann)[-1].content


async def test_a_warning_of_expiry_goes_once_the_game_is_kept(server, contested):
    party = await start_game(server, pace="none")
    await server.env.advance_time(12 * DAY)
    warning = party.all_dms(party.people[1])[-1]
    await party.people[1].user.click(warning, custom_id=controls_of(warning)[0].custom_id)
    assert "has been idle" not in everything(party)


async def test_deadlines_are_put_right_after_downtime(server, party):
    async def deadlines():
        shown = party.prompt(party.people[0]), await party.board()
        return [int(re.search(r"<t:(\d+)", said(each))[1]) for each in shown]

    before = await deadlines()
    await server.restart(down_for=2 * DAY)
    assert await deadlines() == pytest.approx([at + 2 * DAY for at in before], abs=60)


async def test_someone_who_leaves_keeps_no_screen(party):
    bob = party.people[1]
    await bob.user.slash("play leave")
    assert not any(dm.attachments or labels(dm) for dm in party.all_dms(bob))
