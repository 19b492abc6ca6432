import discord
import pytest

from bot.riichi.options import OPTIONS
from bot.riichi.rules import PRESETS
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of


async def test_a_servers_rules_survive_a_restart_and_stay_its_own(server):
    admin = server.member("admin", manager=True)
    await admin.slash(server.channel, "settings", preset="ema", option="Kiriage", value="off")
    await server.restart()
    sheet = text_of(await admin.slash(server.channel, "rules"))
    assert "EMA with 1 change\n" in sheet
    assert "**Round up to mangan: no**" in sheet
    assert "## Classic\n" in text_of(await admin.user.slash("rules"))


async def test_a_new_preset_says_which_changes_it_replaced(server):
    admin = server.member("admin", manager=True)
    await admin.slash(server.channel, "settings", option="uma", value="30,10")
    reply = text_of(await admin.slash(server.channel, "settings", preset="tenhou"))
    assert "Rules: **Tenhou**\nReplaced by the preset:\n- Uma: 30 / 10" in reply


async def test_a_bad_value_is_refused_privately_and_changes_nothing(server):
    admin = server.member("admin", manager=True)
    refused = await admin.slash(
        server.channel, "settings", preset="wrc", option="min_han", value="**9**"
    )
    assert refused.ephemeral
    assert text_of(refused) == r"min\_han cannot be “\*\*9\*\*”. Choose one of 1, 2, 3, 4."
    assert "**Classic**" in text_of(await admin.slash(server.channel, "settings"))


async def test_settings_need_manage_server_even_where_the_command_is_opened_to_all(server):
    command = discord.utils.get(await server.bot.tree.fetch_commands(), name="settings")
    server.guild.set_command_permissions(command, {server.guild.default_role: True})
    refused = await server.member("guest").slash(server.channel, "settings", preset="ema")
    assert "Manage Server" in text_of(refused)


async def test_every_option_suggests_values_that_it_accepts(server):
    admin = server.member("admin", manager=True, locale="ja")
    found = await admin.autocomplete(server.channel, "settings", "option", "喰い")
    assert [choice["offered"] for choice in found] == ["open_tanyao", "kuikae"]
    for name, option in OPTIONS.items():
        found = await admin.autocomplete(server.channel, "settings", "value", "", option=name)
        assert len({option.read(name, choice["offered"]) for choice in found}) == len(found) > 0


@pytest.mark.parametrize(
    ("locale", "option", "value", "shown"),
    [
        ("en-US", "several ron", "All win", "- Several ron: all win"),
        ("en-US", "length", "Tonpuusen", "- Length: East"),
        ("ja", "切り上げ満貫", "あり", "- 切り上げ満貫：あり"),
        ("zh-TW", "uma", "30 / 10", "- 順位馬：30 / 10"),
    ],
)
async def test_an_option_can_be_typed_as_it_is_shown(server, locale, option, value, shown):
    admin = server.member("admin", manager=True, locale=locale)
    reply = await admin.slash(server.channel, "settings", option=option, value=value)
    assert shown in text_of(reply)


async def test_ones_own_language_comes_before_the_servers_and_that_before_discords(server):
    admin = server.member("admin", manager=True, locale="zh-TW")
    assert "快速上手" in text_of(await admin.slash(server.channel, "help"))
    await admin.slash(server.channel, "settings", language="ja")
    assert "はじめに" in text_of(await admin.slash(server.channel, "help"))
    await admin.slash(server.channel, "preferences", language="en")
    assert "Getting started" in text_of(await admin.slash(server.channel, "help"))


async def test_preference_buttons_work_after_a_restart(server):
    ann = server.member("ann")
    panel = await ann.slash(server.channel, "preferences")
    assert "Corner index on tiles: **yes**" in text_of(panel)
    await server.restart()
    await ann.click(panel.response, custom_id=id_of(panel, "Use plain text"))
    await ann.select(panel.response, ["ja"], custom_id=controls_of(panel)[0].custom_id)
    saved = text_of(await ann.user.slash("preferences"))
    assert "牌の隅の表示：**なし**" in saved
    assert "文字のみ" in saved


async def test_a_comparison_lists_only_what_differs(server):
    reply = await server.member("ann").slash(
        server.channel, "rules", rules="mleague", compare="wrc"
    )
    assert "**Uma**: 30 / 10 → 15 / 5" in text_of(reply)
    assert "Open tanyao" not in text_of(reply)
    assert "second-hand" in text_of(reply)


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_the_rules_fit_a_message_in_every_language(server, locale):
    admin = server.member("admin", manager=True, locale=locale)
    for option in ("local_yaku", "pao", "aborts"):
        await admin.slash(server.channel, "settings", option=option, value="all")
    replies = [await admin.slash(server.channel, "rules")]
    for preset in PRESETS:
        replies.append(await admin.slash(server.channel, "rules", rules=preset))
        replies.append(await admin.slash(server.channel, "rules", compare=preset))
    for reply in replies:
        assert text_of(reply).startswith("## ")
        assert len(text_of(reply)) <= 2000


async def test_the_daily_quiz_follows_a_new_time_zone(server):
    ann = server.member("Ann", manager=True)
    await ann.slash(server.channel, "quiz-daily", post=True)
    assert "do not know" in text_of(await ann.slash(server.channel, "settings", timezone="Mars"))
    shown = await ann.slash(server.channel, "settings", timezone="tokyo")
    assert "**Asia/Tokyo** (now 09:00)" in text_of(shown)
    posts = len(server.channel.history())
    await server.env.advance_time(14 * 3600)
    assert len(server.channel.history()) == posts
    await server.env.advance_time(3601)
    assert len(server.channel.history()) == posts + 1
