import pytest
from discord import Permissions
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.games import records
from bot.riichi.game.events import Discarded, Melded
from tests.support.club import press
from tests.support.games import force_click
from tests.support.narration import begin_in, end_early, finished_in
from tests.support.server import DISCORD_LOCALES, controls_of, id_of, text_of


async def open_replay(server, member):
    return await press(member, await member.slash(server.channel, "play history"), "Replay")


def menu_of(page, ending):
    (menu,) = (item for item in controls_of(page, "replay-") if item.custom_id.endswith(ending))
    return menu


async def pick(member, page, menu, option):
    return await member.select(page.response, [option.value], custom_id=menu.custom_id)


def labels(page):
    return [getattr(item, "label", None) for item in controls_of(page)]


async def events_of(server, game):
    record = await records.Records(server.db).open(game, user_id=0, guild_id=server.guild.id)
    return record.hands[0].read_events()


async def test_anyone_in_the_server_can_step_privately_through_every_move(server):
    ann, bo = server.member("ann"), server.member("bo")
    events = await events_of(server, await finished_in(server, ann))

    page = await open_replay(server, bo)
    assert page.ephemeral
    assert "Post to channel" not in labels(page)
    first, pictures = page.response.id, [await page.response.attachments[0].read()]
    assert "The deal" in text_of(page)
    while "Next" in labels(page):
        page = await press(bo, page, "Next")
        pictures.append(await page.response.attachments[0].read())

    assert page.response.id == first
    assert len(set(pictures)) == 2 + sum(isinstance(each, Discarded | Melded) for each in events)
    assert "Scores after East 1" in text_of(page)


async def test_a_replay_jumps_by_turn_by_hand_and_to_each_riichi_call_and_win(server):
    ann = server.member("ann")
    events = await events_of(server, await finished_in(server, ann, length="east"))
    page = await press(ann, await press(ann, await open_replay(server, ann), "Turn »"), "Turn »")
    assert "East 1 · Turn 2" in text_of(page)
    await server.restart()

    turns = menu_of(page, "turn")
    assert "Turn 5" in text_of(await pick(ann, page, turns, turns.options[4]))

    moments = menu_of(page, "moment")
    _, *moves, end = moments.options
    notable = [e for e in events if isinstance(e, Melded) or getattr(e, "riichi", False)]
    assert len(moves) == len(notable) > 0
    for option in (*moves, end):
        page = await pick(ann, page, moments, option)
        assert option.label in text_of(page)

    (hands,) = controls_of(page, "replay-hand:")
    page = await press(ann, page, "Next")
    assert f"{hands.options[1].label}**\nThe deal" in text_of(page)
    assert "Scores after East 1*" in text_of(await press(ann, page, "Back"))
    page = await pick(ann, page, hands, hands.options[-1])
    assert "Hand »" not in labels(page)


async def test_without_pictures_all_four_hands_are_in_words(server):
    ann = server.member("ann")
    dealt = (await events_of(server, await finished_in(server, ann)))[0].hands
    await ann.slash(server.channel, "preferences", pictures=False)

    page = await open_replay(server, ann)

    assert not page.response.attachments
    rows = [line.split(": ")[1].split() for line in text_of(page).splitlines()[3:7]]
    assert [len(row) for row in rows] == [len(hand) for hand in dealt]


async def test_a_player_posts_a_win_and_its_button_opens_the_replay_there(server):
    ann, bo = server.member("@everyone"), server.member("bo")
    await finished_in(server, ann, seed=1)
    page = await press(ann, await open_replay(server, ann), "End")

    posted = await press(ann, page, "Post to channel")

    assert not posted.ephemeral
    assert "Shared by @\u200beveryone" in text_of(posted)
    assert [file.filename for file in posted.response.attachments] == ["ending.png"]
    opened = await press(bo, posted, "Replay")
    assert opened.ephemeral
    assert "Scores after East 1" in text_of(opened)
    refused = await force_click(bo, opened.response, id_of(page, "Post to channel"))
    assert "Only those who played" in text_of(refused)


async def test_from_a_dm_a_position_goes_to_the_game_s_channel_if_the_player_may_write(server):
    ann = server.member("ann")
    await finished_in(server, ann)
    page = await press(ann.user, await ann.user.slash("play history"), "Replay")

    assert f"<#{server.channel.id}>" in text_of(await press(ann.user, page, "Post to channel"))
    posted = server.channel.last_message
    assert "Shared by ann" in text_of(posted)

    muted = Overwrite(ann.id, OverwriteType.MEMBER, deny=Permissions(send_messages=True).value)
    server.discord.set_overwrite(server.channel.id, muted)
    await server.env.settle()
    assert "cannot be posted" in text_of(await press(ann.user, page, "Post to channel"))
    in_server = await open_replay(server, ann)
    assert "cannot be posted" in text_of(await press(ann, in_server, "Post to channel"))
    assert server.channel.last_message.id == posted.id


@pytest.mark.parametrize(
    "control", ["replay:{}:0:0:open", "replay:{}:0:9:01", "replay-post:{}:0:0", "review-game:{}"]
)
async def test_nothing_of_a_running_game_or_another_server_s_can_be_reached(server, control):
    ann, elsewhere = server.member("ann"), server.env.create_guild()
    over, running = await finished_in(server, ann), await begin_in(server, ann)
    stranger = server.member("cy", guild=elsewhere)
    theirs = await stranger.slash(elsewhere.create_text_channel("c"), "play history")
    own = await ann.slash(server.channel, "play history")

    for member, shown, game in ((ann, own, running), (stranger, theirs, over)):
        refused = await force_click(member, shown.response, control.format(game))
        assert "once the game is over" in text_of(refused)
        assert not refused.response.attachments


async def test_a_game_with_no_finished_hand_says_so(server):
    ann = server.member("ann")
    game = await end_early(server.bot.games, await begin_in(server, ann))
    shown = await ann.slash(server.channel, "play history")

    assert not controls_of(shown, "replay")
    for control in (f"replay:{game}:0:0:open", f"review-game:{game}"):
        assert "before any hand" in text_of(await force_click(ann, shown.response, control))


@pytest.mark.parametrize("locale", DISCORD_LOCALES[1:])
async def test_a_replay_of_three_players_is_in_the_reader_s_language(server, locale):
    ann = server.member("安", locale=locale)
    await finished_in(server, ann, preset="tenhou3")
    shown = await ann.slash(server.channel, "play history")

    page = await ann.click(shown.response, custom_id=controls_of(shown, "replay:")[0].custom_id)

    assert "配牌" in text_of(page)
    assert [arrow in text_of(page) for arrow in "⬇➡⬆⬅"] == [True, True, False, True]
