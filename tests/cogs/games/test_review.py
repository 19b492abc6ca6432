import re
from itertools import cycle
from unittest.mock import patch

import pytest

from bot.games import records
from bot.games.seat import Submission
from bot.games.turns import Mover, advance, submit
from bot.riichi.game.actions import TSUMO
from bot.riichi.game.events import Discarded
from bot.riichi.review import moments
from tests.support.club import press
from tests.support.games import arranged_walls, force_click, seeded_walls, start_game
from tests.support.narration import begin_in, changing, end_early, finished_in, move
from tests.support.server import controls_of, text_of

THINKING, UPDATING = 5, 6


async def open_review(server, member, hand=0):
    shown = await member.slash(server.channel, "play history")
    (menu,) = controls_of(shown, "review-hand:")
    return await member.select(shown.response, [str(hand)], custom_id=menu.custom_id)


async def test_a_hand_can_be_stepped_through_privately_as_pictures(server):
    ann = server.member("ann")
    game = await finished_in(server, ann)
    record = await records.Records(server.db).open(game, user_id=ann.id, guild_id=None)
    seat = record.game.number_of(ann.id)
    discards = [
        each
        for each in record.hands[0].read_events()
        if isinstance(each, Discarded) and each.seat == seat
    ]

    page = await open_review(server, ann)
    assert page.ephemeral
    texts, pictures = [], set()
    while True:
        texts.append(text_of(page))
        pictures.add(await page.response.attachments[0].read())
        if "Next" not in [item.label for item in controls_of(page, "review:")]:
            break
        page = await press(ann, page, "Next")

    assert len(pictures) == len(texts)
    assert sum(bool(re.search("(?m)^Discard .* ← you", text)) for text in texts) == len(discards)
    assert "Scores after East 1" in texts[-1]
    assert text_of(await press(ann, page, "First")) == texts[0]


@pytest.mark.parametrize("preset", ["tenhou", "tenhou3"])
async def test_the_summary_leads_to_the_costliest_moments_and_back(server, preset):
    ann = server.member("ann")
    await finished_in(server, ann, preset=preset)
    summary = await press(ann, await ann.slash(server.channel, "play history"), "Review")
    text, (chart,) = text_of(summary), summary.response.attachments
    costs = re.findall(r"about ([\d,]+) lost", text)
    assert re.search(r"Accuracy \d+%(?s:.*)Luck", text)
    assert chart.filename == "losses.png"
    assert [item.label for item in controls_of(summary, "review:")] == [f"-{n}" for n in costs]
    assert len(costs) == 3
    await server.restart()

    page = await press(ann, summary, f"-{costs[0]}")

    assert f"about {costs[0]} lost" in text_of(page)
    assert len(re.findall(r"· [+\N{MINUS SIGN}][\d,]+ · [\d.]+%", text_of(page))) >= 3
    assert "• " in text_of(page)
    page = await press(ann, await press(ann, page, "First"), "Mistake")
    assert " lost" in text_of(page)
    back = await press(ann, page, "Summary")
    assert (back.response.id, text_of(back)) == (summary.response.id, text)


async def test_a_page_waits_only_for_its_own_hand(server):
    ann = server.member("ann")
    await finished_in(server, ann, length="east")
    with patch("bot.worker.CHORES.run", side_effect=lambda _, job, hand: job(hand)) as judged:
        await press(ann, await open_review(server, ann, hand=1), "Next")
    assert judged.call_count == 1


async def test_the_menu_marks_the_hands_with_mistakes_and_each_is_judged_once(server):
    ann = server.member("ann")
    await finished_in(server, ann, length="east")
    shown = await ann.slash(server.channel, "play history")
    judged = []

    async def judge(owner, job, *hand):
        judged.append(hand)
        return job(*hand) if len(judged) == 2 else job(hand[0]._replace(unchosen=range(10**6)))

    with patch("bot.worker.CHORES.run", judge):
        overview = await press(ann, shown, "Review")
        (menu,) = controls_of(overview, "review-hand:")
        page = await ann.select(overview.response, ["1"], custom_id=menu.custom_id)
        page = await press(ann, page, "Next")

    answers = [call.json for call in server.env.http_requests if call.path.endswith("/callback")]
    assert overview.ephemeral
    assert [answer["type"] for answer in answers[-3:]] == [THINKING, UPDATING, UPDATING]
    assert [option.value for option in menu.options if option.emoji] == ["1"]
    assert "mistakes" in menu.options[1].description
    assert len(judged) == len(menu.options)


async def test_moves_that_a_clock_or_a_computer_made_are_not_blamed(server):
    with seeded_walls(1):
        party = await start_game(server, 1, length="hand", level="easy", pace="daily")
    (ann,) = party.people
    seat = (await party.table()).seat_of(ann.id).number
    async with changing(server.bot.games, party.id) as (_, table):
        for by in cycle([Mover.CLOCK, Mover.COMPUTER]):
            if not table.is_playing:
                break
            decision = min(table.game.decisions.values(), key=lambda each: each.id)
            submit(table, Submission(decision.seat, decision.id, decision.fallback), by)
            advance(table)
    record = await records.Records(server.db).open(party.id, user_id=ann.id, guild_id=None)
    assert (await record.review(0, seat)).verdicts == {}
    assert "Played for you, and not judged" in text_of(await open_review(server, ann))
    summary = await press(ann, await ann.slash(server.channel, "play history"), "Review")
    assert "You made no choice" in text_of(summary)

    own = moments(record.played(0, seat))[2].view.decision.id
    record.game.seats[seat].unchosen.remove(own)
    assert [*(await record.review(0, seat)).verdicts] == [2]


async def test_a_decision_leads_to_the_same_move_in_the_replay(server):
    ann = server.member("ann")
    await finished_in(server, ann)
    page = await open_review(server, ann)
    while not (chose := re.search(r"(?m)^Discard (.+?) ·.*← you", text_of(page))):
        page = await press(ann, page, "Next")

    assert f"ann discards {chose[1]}" in text_of(await press(ann, page, "Replay"))


async def test_another_hand_replaces_the_one_shown(server):
    ann = server.member("ann")
    await finished_in(server, ann, length="east")
    page = await open_review(server, ann)
    (menu,) = controls_of(page, "review-hand:")

    other = await ann.select(page.response, ["2"], custom_id=menu.custom_id)

    assert other.response.id == page.response.id
    assert text_of(other).startswith(f"**{menu.options[2].label} ·")


async def test_without_pictures_the_table_is_in_words(server):
    ann = server.member("ann")
    await finished_in(server, ann)
    await ann.slash(server.channel, "preferences", pictures=False)

    page = await press(ann, await open_review(server, ann), "Next")

    assert not page.response.attachments
    assert "Your hand: " in text_of(page)
    assert "Discards: " in text_of(page)


async def test_every_hand_of_a_long_game_can_be_reached_from_the_menu(server):
    """Ann wins every deal at once, for 50 hands, and then the game is ended."""
    ann = server.member("ann")
    with arranged_walls(["123456789m123p9s"], draws="9s"):
        game = await begin_in(server, ann, length="east", bust=False, last_dealer="continues")
        async with changing(server.bot.games, game) as (_, table):
            for _ in range(50):
                move(table, 0, TSUMO)
    await end_early(server.bot.games, game)

    page, reached = await open_review(server, ann), set()
    (menu,) = controls_of(page, "review-hand:")
    assert menu.options[0].description == "+48,000"
    for way in ("Later hands…", "Later hands…", "Earlier hands…"):
        (hand,) = (option.value for option in menu.options if option.label == way)
        page = await ann.select(page.response, [hand], custom_id=menu.custom_id)
        reached |= {int(option.value) for option in menu.options}
        (menu,) = controls_of(page, "review-hand:")
        assert [option.value for option in menu.options if option.default] == [hand]
    assert reached == set(range(50))


async def test_only_a_game_s_players_can_review_it(server):
    ann, eve = server.member("ann"), server.member("eve")
    game = await finished_in(server, ann)
    shown = await eve.slash(server.channel, "play history")

    refused = await force_click(eve, shown.response, f"review:{game}:0:0:first")

    assert "Only those who played" in text_of(refused)
