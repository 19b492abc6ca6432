import json

import pytest

from bot.learn.course import LESSONS
from bot.text.legend import MARKS
from tests.support.server import DISCORD_LOCALES, controls_of, text_of

# What each task asks for, in the order of the course. A lone tile is discarded or picked.
RIGHT = {
    "suits": "1s",
    "winds": "1z",
    "dragons": "5z 7z",
    "groups": "1z",
    "tsumo": "tsumo",
    "ron": "ron",
    "two_sided": "3s 6s",
    "one_sided": "5s",
    "wider": "4s",
    "wider_win": "ron",
    "pon": "pon.7z.77z",
    "after_pon": "1z",
    "chi": "chi.4m.23m",
    "after_chi": "6z",
    "open_win": "ron",
    "rash_pon": "pon.9m.99m",
    "no_yaku": "1z",
    "pass": "pass",
    "tanyao": "1m",
    "riichi": "riichi.1z",
    "locked": "6m",
    "riichi_win": "ron",
    "early_discard": "1z",
    "blocked": "3s",
    "still_waiting": "9p",
    "furiten_tsumo": "tsumo",
    "indicator": "4p",
    "wrapping": "1s",
    "keep_dora": "7p",
    "points": "ron",
    "their_discard": "4p",
    "passed_tile": "3s",
    "last_honor": "5z",
}


def answers(shown, *, right):
    def is_written(custom_id):
        _, exercise, code = custom_id.split(":")
        return code.removeprefix("discard.").removesuffix("..drawn") in RIGHT[exercise].split()

    ids = [each.custom_id for each in controls_of(shown, "learn-answer:")]
    return [each for each in ids if is_written(each) == right]


async def go_on(person, shown):
    onward = answers(shown, right=True) or [controls_of(shown, "learn-open:")[0].custom_id]
    return await person.click(shown.response, custom_id=onward[-1])


def ticked(shown):
    (menu,) = controls_of(shown, "learn-lesson")
    return [option.value for option in menu.options if option.emoji]


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_the_whole_course_in_a_dm_with_wrong_taps_at_every_step(server, locale):
    ann, pictures = server.member("ann", locale=locale).user, locale == "en-US"
    await ann.slash("preferences", pictures=pictures)
    shown = await ann.slash("learn")
    assert not shown.ephemeral
    solved = []
    while not controls_of(shown, "play-easy:"):
        if asked := answers(shown, right=True):
            solved.append(asked[0].split(":")[1])
            assert solved == list(RIGHT)[: len(solved)]
        # Every wrong answer in one language, and one in the others.
        for wrong in answers(shown, right=False)[: None if locale == "ja" else 1]:
            shown = await ann.click(shown.response, custom_id=wrong)
            assert "❌" in text_of(shown) and answers(shown, right=True) == asked
        assert bool(shown.response.attachments) == pictures
        assert ("\n> " in text_of(shown)) or pictures
        shown = await go_on(ann, shown)
    assert solved == list(RIGHT) and ticked(shown) == list(LESSONS)
    assert len(ann.dm_channel.history()) == 1


async def test_ones_place_and_old_buttons_outlive_a_restart(server):
    ann = server.member("ann")
    shown = await ann.slash(server.channel, "learn")
    assert shown.ephemeral
    for _ in range(5):
        shown = await go_on(ann, shown)
    await server.restart()
    again = await ann.slash(server.channel, "learn")
    assert "2. A complete hand · 2/3" in text_of(again) and ticked(again) == ["tiles"]
    assert "you win" in text_of(await go_on(ann, shown))
    assert "1/3" in text_of(await server.member("bob").slash(server.channel, "learn"))


async def test_any_lesson_can_be_opened_and_skipping_finishes_none(server):
    ann = server.member("ann")
    shown = await ann.slash(server.channel, "learn", lesson="furiten")
    assert "7. Furiten · 1/4" in text_of(shown)
    shown = await ann.select(shown.response, ["calls"], custom_id="learn-lesson:")
    assert "Call pon" in text_of(await ann.slash(server.channel, "learn"))
    assert ticked(shown) == []


async def test_the_last_button_starts_a_game(server):
    ann = server.member("ann")
    shown = await ann.slash(server.channel, "learn", lesson="defence")
    for _ in range(3):
        shown = await go_on(ann, shown)
    await ann.click(shown.response, custom_id="play-easy:")
    async with server.db.reading() as tx:
        assert await tx.value("SELECT count(*) FROM seats WHERE user_id = ?", ann.id) == 1


async def test_ones_place_is_exported_and_erased(server):
    ann, privacy = server.member("ann"), server.bot.privacy
    await go_on(ann, await ann.slash(server.channel, "learn"))
    exported = json.loads(json.dumps(await privacy.export(ann.id)))
    assert exported["lessons"] == {"next_exercise": "winds", "finished": []}
    await privacy.erase(ann.id, 0)
    assert "1. The tiles · 1/3" in text_of(await ann.slash(server.channel, "learn"))


@pytest.mark.parametrize("locale", DISCORD_LOCALES)
async def test_the_legend_is_private_and_explains_the_marks_that_the_reader_sees(server, locale):
    ann = server.member("ann", locale=locale)
    table = await ann.slash(server.channel, "learn", lesson="calls")
    legend = await ann.click(table.response, custom_id="legend:")
    assert legend.ephemeral and legend.response.attachments
    assert f"\n{len(MARKS)}. " in text_of(legend)
    await ann.slash(server.channel, "preferences", pictures=False)
    legend = await ann.click(table.response, custom_id="legend:")
    assert "★" in text_of(legend) and not legend.response.attachments


async def test_yaku_lists_meanings_commonest_first_and_others_get_their_own_page(server):
    ann, bob = server.member("ann"), server.member("bob")
    shown = await ann.slash(server.channel, "yaku")
    riichi, tanyao = text_of(shown).splitlines()[1:3]
    assert "Riichi" in riichi and "Only tiles from 2 to 8" in tanyao
    (menu,) = controls_of(shown)
    theirs = await bob.select(shown.response, ["hand"], custom_id=menu.custom_id)
    assert theirs.ephemeral and "Furiten" in text_of(theirs)
    turned = await ann.select(shown.response, ["yakuman"], custom_id=menu.custom_id)
    assert turned.response.id == shown.response.id and "thirteen orphans" in text_of(turned)


async def test_a_picked_suggestion_opens_its_entry(server):
    ann = server.member("ann")
    assert "Tsumo is still allowed" in text_of(await server.pick(ann, "yaku", "name", "furi"))
    shown = await server.pick(ann, "yaku", "name", "一氣通貫")
    assert "Ittsu" in text_of(shown) and shown.response.attachments
    assert (await ann.slash(server.channel, "yaku", name="zzzz")).ephemeral
