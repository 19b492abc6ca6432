import pytest

from bot.quiz import privacy
from bot.quiz.store import records
from bot.text.quiz import hand_text
from tests.support.quiz import asked_in, press
from tests.support.server import text_of

HANDS = "1. 1199m2277p3355s1z ron 1z\r\n\r\n2. `234m456p79s11s345s ron 8s riichi`"


async def set_hands(server, teacher, typed, **options):
    form = await teacher.slash(server.channel, "quiz", mode="hands", **options)
    return await teacher.submit_modal(form, {"hands": typed})


async def test_a_teacher_races_their_own_hands_and_sees_what_was_missed(server, ann, bob):
    cat = server.member("cat")
    first = await set_hands(server, ann, HANDS)
    assert "1199m2277p3355s1z" in text_of(first) and "79s" not in text_of(first)
    for member in (bob, cat):
        await press(server, member, "30")
    await press(server, ann, "Reveal")
    await server.restart()
    await press(server, ann, "Next")
    await press(server, bob, "40")
    await press(server, cat, "30")
    await press(server, ann, "Reveal")
    assert server.channel.last_message.embeds[1].description.splitlines() == [
        "Seven pairs: 2 of 2",
        "Closed ron or Closed waits or Rounding: 1 of 2",
    ]
    async with server.db.reading() as tx:
        assert await records.race_board(tx, server.guild.id) == []


@pytest.mark.parametrize(
    ("kind", "line", "reason"),
    [
        ("fu", "234m456p79s11s345s", "needs a winning hand"),
        ("han", "119m19p19s123456z ron 7z", "yakuman"),
        ("points", "234m456p79s11s (345s) ron 8s", "yaku"),
        ("waits", "147m258p369s1234z", "tenpai"),
        ("discard", "234m456p79s11s345s", "14 tiles"),
        ("fu", "@everyone **hello**", "no tiles"),
    ],
)
async def test_a_bad_line_is_named_and_nothing_typed_is_lost(server, ann, kind, line, reason):
    typed = f"1199m2277p3355s1z ron 1z\n{line}"
    refused = await set_hands(server, ann, typed, kind=kind)
    assert refused.ephemeral and "line 2" in text_of(refused)
    assert reason in refused.response.message.content
    form = await ann.click(refused.response, label="Edit the hands")
    assert form.modal["components"][0]["component"]["value"] == typed


async def test_too_many_hands_are_refused(server, ann):
    assert "that is 51" in text_of(await set_hands(server, ann, "1199m2277p3355s1z ron 1z\n" * 51))


async def test_a_teachers_hands_are_exported_and_erased(server, ann, bob):
    await set_hands(server, ann, HANDS)
    await press(server, bob, "25")
    async with server.db.transaction() as tx:
        (race,) = (await privacy.export_user(tx, ann.id))["own_hands"]
        await privacy.erase_user(tx, ann.id, 0)
        assert await tx.value("SELECT hands FROM quiz_rounds") == "[]"
    assert len(race["hands"]) == 2
    await server.env.advance_time(61)
    assert "Final standings" in text_of(server.channel.last_message)


async def test_the_daily_hand_cannot_be_set_as_a_race_to_see_its_answer(server, ann):
    daily = await asked_in(server, await ann.slash(server.channel, "quiz", mode="daily"))
    refused = await set_hands(server, ann, hand_text(daily.question))
    assert refused.ephemeral and "still open" in text_of(refused)
