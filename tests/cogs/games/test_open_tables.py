"""Finding a table that is already open, and being told of a new one."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.alerts import service
from cogs.games import alerts
from tests.support.games import latest_dms
from tests.support.server import controls_of, id_of, text_of

HOUR = 3600
ASK = "Tell me when a table opens"


@pytest.fixture
def people(server):
    return [server.member(name) for name in ("Ann", "Bob", "Cat")]


def hide(server, channel, member):
    deny = discord.Permissions(view_channel=True).value
    server.discord.set_overwrite(channel.id, Overwrite(member.id, OverwriteType.MEMBER, deny=deny))


async def listed(server, member, channel=None):
    page = await member.slash(channel or server.channel, "play list")
    return [int(each.custom_id.split(":")[1]) for each in controls_of(page, "table-join:")]


async def ask(server, member):
    page = (await member.slash(server.channel, "play list")).response
    await member.click(page, label=ASK)


def told(server, member):
    return [dm for dm in latest_dms(server.env, member) if "has opened" in dm.content]


def pings(server, role):
    sent = (each.json or {} for each in server.env.http_requests if each.method == "POST")
    return sum(
        str(role.id) in map(str, body.get("allowed_mentions", {}).get("roles", ())) for body in sent
    )


async def test_the_list_offers_the_fullest_table_first_and_join_seats(server, people):
    ann, bob, cat = people
    await ann.slash(server.channel, "play new")
    await ann.slash(server.channel, "play new", computers=2, level="easy")
    await ann.slash(server.channel, "play new", computers=2, invite=f"<@{cat.id}>")
    assert await listed(server, ann) == []
    assert await listed(server, cat) == [2, 3, 1]
    assert await listed(server, bob) == [2, 1]
    page = (await bob.slash(server.channel, "play list")).response
    assert "has begun" in text_of(await bob.click(page, label="Join Game 2"))
    assert bob.id in (await server.bot.games.get(2)).by_user_id


async def test_a_table_is_offered_only_to_those_who_can_see_it(server, people):
    ann, bob, cat = people
    staff = server.guild.create_text_channel("staff")
    private = server.discord.thread(server.channel, ann, cat, private=True, with_bot=True)
    hide(server, staff, bob)
    await ask(server, bob)
    for place in (staff, server.discord.thread(staff), private):
        await ann.slash(place, "play new")
    assert await listed(server, bob) == []
    assert not told(server, bob)
    assert not (await bob.slash(server.channel, "play new")).followups
    assert await listed(server, cat) == [1, 2, 3, 4]

    page = (await cat.slash(server.channel, "play list")).response
    hide(server, staff, cat)
    assert "no longer open" in text_of(await cat.click(page, label="Join Game 1"))


async def test_a_host_is_offered_a_table_that_fits_and_moving_closes_their_own(server, people):
    ann, bob, cat = people
    await ann.slash(server.channel, "play new")
    assert not (await cat.slash(server.channel, "play new", pace="live")).followups
    opened = await bob.slash(server.channel, "play new")
    (notice,) = opened.followups
    assert notice.ephemeral
    await bob.click(notice, label="Move to Game 1")
    assert [match.id for match in await server.bot.games.games_of(bob.id)] == [1]
    assert "closed" in opened.response.content


async def test_alerts_come_once_a_day_across_restarts_and_lapse_unanswered(server, people):
    ann, bob, _ = people
    await ask(server, bob)
    await ann.slash(server.channel, "play new", computers=2, invite="<@1>")
    assert not told(server, bob)
    await ann.slash(server.channel, "play new")
    await server.restart(down_for=23 * HOUR)
    await ann.slash(server.channel, "play new")
    (first,) = told(server, bob)
    assert "have a seat" in text_of(await bob.user.click(first, label="Join Game 2"))

    for _ in range(service.UNANSWERED_DMS + 1):
        await server.env.advance_time(24 * HOUR)
        await ann.slash(server.channel, "play new")
    last, *earlier = told(server, bob)
    assert len(earlier) == service.UNANSWERED_DMS
    await bob.user.click(last, custom_id=id_of(last, ASK))
    assert await server.bot.alerts.has_asked(server.guild.id, bob.id)
    await bob.user.click(first, label="Stop table alerts")
    assert not await server.bot.alerts.has_asked(server.guild.id, bob.id)


async def test_a_table_tells_only_so_many_and_closed_dms_end_a_request(server, people, monkeypatch):
    monkeypatch.setattr(alerts, "DMS_PER_TABLE", 1)
    ann, bob, cat = people
    for each in people:
        await ask(server, each)
    await ann.slash(server.channel, "play new")
    assert sorted(len(told(server, each)) for each in people) == [0, 0, 1]
    untold = cat if told(server, bob) else bob
    server.discord.close_dms(untold)
    await ann.slash(server.channel, "play new")
    assert not await server.bot.alerts.has_asked(server.guild.id, untold.id)


async def test_a_manager_s_role_is_mentioned_once_in_six_hours(server, people):
    ann, boss = people[0], server.member("Boss", manager=True)
    role = server.guild.create_role("players", mentionable=True)
    assert not controls_of(await ann.slash(server.channel, "play alerts"), "alerts-role")
    panel = (await boss.slash(server.channel, "play alerts")).response
    refused = await boss.select(
        panel, [server.guild.create_role("quiet")], custom_id="alerts-role:"
    )
    assert "cannot mention" in text_of(refused)
    await boss.select(panel, [role], custom_id="alerts-role:")

    private = server.discord.thread(server.channel, ann, private=True, with_bot=True)
    await ann.slash(private, "play new")
    assert pings(server, role) == 0
    await ann.slash(server.channel, "play new")
    await boss.click(panel, label="Mention no role")
    await boss.select(panel, [role], custom_id="alerts-role:")
    await server.restart(down_for=5 * HOUR)
    await ann.slash(server.channel, "play new")
    assert pings(server, role) == 1
    await server.env.advance_time(HOUR)
    await ann.slash(server.channel, "play new")
    assert pings(server, role) == 2


async def test_requests_are_exported_erased_and_expired(server, people):
    ann, bob, _ = people
    privacy, guild_id = server.bot.privacy, server.guild.id
    for each in (ann, bob):
        await ask(server, each)
    await server.bot.alerts.set_role(guild_id, 1)
    assert [each["server"] for each in (await privacy.export(ann.id))["alerts"]] == [guild_id]
    await privacy.erase(ann.id, 0)
    assert (await privacy.export(ann.id))["alerts"] == []
    assert await server.bot.alerts.has_asked(guild_id, bob.id)
    for day in (0, 31):
        await privacy.sweep(lambda _: False, day * 24 * HOUR)
    assert not await server.bot.alerts.has_asked(guild_id, bob.id)
    assert await server.bot.alerts.role(guild_id) is None
