import pytest

from tests.support.games import (
    arranged_walls,
    button_for,
    force_click,
    labels,
    move_ids,
    said,
    start_game,
)
from tests.support.server import id_of

TENPAI = "123m456789p13s99s"


async def test_a_turn_is_one_dm_with_a_picture_a_button_for_each_tile_and_a_link(party):
    ann, *others = party.people
    (prompt,) = party.dms(ann)
    assert prompt.content == "Game 1 · Your turn"
    assert said(prompt).splitlines()[-1].startswith("**You drew 9p. Your move.** ⏱ <t:")
    assert labels(prompt) == [
        *["3", "6", "9★", "1", "4", "7", "1", "4", "7"],
        *["E", "S", "W", "N", "9 (drawn)", "Orders", "Board", "Legend"],
    ]
    assert "Your hand: 3m 6m 9m" in prompt.attachments[0].description
    assert all(party.dms(other) == [] for other in others)

    await party.tap(ann, "discard.1z")

    assert move_ids(party.dms(ann)[0]) == []
    assert "You discarded East." in said(party.dms(ann)[0])
    board, prompt = await party.board(), party.prompt(others[0])
    assert "Ann discards East" not in said(prompt)
    assert "Ann discards East\n**Bob to play**" in said(board)
    assert prompt.message.components[-1].children[1].url.endswith(f"/{board.id}")


async def test_every_claim_is_offered_at_once_with_each_way_of_making_it(party):
    ann, bob, cat, dan = party.people
    await party.tap(ann, "discard.3m")
    assert labels(party.prompt(bob))[:4] == ["Chi 2m 4m", "Chi 4m r5m", "Chi 4m 5m", "Pass"]
    assert labels(party.prompt(cat))[:2] == ["Pon 3m", "Pass"]
    assert labels(party.prompt(dan))[:2] == ["Ron", "Pass"]
    assert "you are furiten" in said(party.prompt(dan))


async def test_a_ron_settles_at_once_and_the_other_prompts_lose_their_buttons(server, party):
    ann, bob, cat, dan = party.people
    await party.tap(ann, "discard.3m")
    await party.tap(dan, "ron")

    assert party.prompt(cat) is None
    assert "Dan wins by ron on 3m from Ann" in said(party.dms(cat)[-2])
    assert move_ids(party.dms(bob)[0]) == []
    old_board, ending, new_board = party.channel.history()[-3:]
    assert old_board.components == []
    for part in ("Dan wins by ron", "1 han 50 fu", "1,600 points", "Dan: 26,600"):
        assert part in said(ending)
    assert ending.attachments
    assert "East 2" in new_board.content
    assert "> The discarder pays 1,600" in said(await bob.user.slash("play hand"))


async def test_passing_a_chi_leads_to_the_draw_in_the_same_message(party):
    ann, bob, *_ = party.people
    await party.tap(ann, "discard.6m")
    await party.tap(bob, "pass")
    (prompt,) = party.dms(bob)
    assert "You drew 9s" in said(prompt)
    await party.tap(bob, "discard.9s..drawn")
    assert await party.rivers() == ["6m", "9s", "", ""]


async def test_a_call_waits_for_a_better_claim_and_then_asks_for_a_discard(party):
    ann, bob, cat, dan = party.people
    await party.tap(ann, "discard.3m")
    await party.tap(cat, "pon.3m.33m")
    assert party.prompt(cat) is None
    await party.tap(dan, "pass")
    assert "Choose a tile to discard" in said(party.prompt(cat))
    assert party.prompt(bob) is None


async def test_confirming_takes_two_taps_and_can_change_its_mind(server, party):
    ann = party.people[0]
    await ann.slash(server.channel, "play orders", confirm=True)
    await party.tap(ann, "discard.1z")
    await party.tap(ann, "discard.2z")
    assert said(party.prompt(ann)).endswith("Tap it again to confirm: Discard South")
    assert await party.rivers() == [""] * 4
    await party.tap(ann, "discard.2z")
    assert (await party.rivers())[0] == "2z"


async def test_riichi_discards_too_many_for_a_row_open_on_their_own(server):
    with arranged_walls(["1112345678999m"], "5m"):
        party = await start_game(server)
    ann = party.people[0]
    assert "Tsumo" in labels(party.prompt(ann))
    await party.tap(ann, "riichi")
    assert said(party.prompt(ann)).endswith("Choose a tile to discard with riichi.")
    await ann.user.click(party.prompt(ann), label="Back")
    await party.tap(ann, "riichi")
    await party.tap(ann, "riichi.2m")
    assert "Ann declares riichi with 2m" in said(await party.board())


@pytest.mark.parametrize(("fouls", "is_warned"), [("prevented", True), ("penalised", False)])
async def test_waits_and_warnings_are_shown_unless_fouls_are_penalised(server, fouls, is_warned):
    with arranged_walls([TENPAI], "1z"):
        party = await start_game(server, option="fouls", value=fouls)
    text = said(party.prompt(party.people[0]))
    assert ("to wait on 2s (4 left): no yaku by ron" in text) is is_warned
    assert ("riichi would give you one" in text) is is_warned


async def test_a_doubled_or_stale_click_changes_nothing_and_is_answered(party):
    ann = party.people[0]
    prompt = party.prompt(ann)
    east, south = button_for(prompt, "discard.1z"), button_for(prompt, "discard.2z")
    await ann.user.click(prompt, custom_id=east)
    for _ in range(3):
        await party.discard_draw()
    for custom_id in (east, south):
        answer = await force_click(ann.user, prompt, custom_id)
        assert "changed nothing" in said(answer)
    assert await party.rivers() == ["1z", "9s", "1p", "1s"]


async def test_of_simultaneous_clicks_one_counts_and_each_is_answered(server, party):
    ann, bob, *_ = party.people
    async with server.simultaneously():
        answers = [await party.tap(ann, f"discard.{tile}") for tile in ("1z", "1z", "2z")]
    assert all(answer.acknowledged for answer in answers)
    assert await party.rivers() == ["1z", "", "", ""]
    assert len(party.dms(bob)) == 1


async def test_of_simultaneous_claims_the_best_wins(server, party):
    ann, bob, cat, dan = party.people
    await party.tap(ann, "discard.3m")
    async with server.simultaneously():
        claims = ((bob, "chi.3m.24m"), (dan, "pass"), (cat, "pon.3m.33m"))
        answers = [await party.tap(*claim) for claim in claims]
    assert all(answer.acknowledged for answer in answers)
    assert await party.waiting() == ["Cat"]
    assert party.prompt(bob) is None
    await party.tap(cat, "discard.1z")


async def test_nobody_else_can_use_a_button_or_see_a_hand(server, party):
    ann, bob, *_ = party.people
    board, stranger = await party.board(), server.member("Eve")
    theirs = button_for(party.prompt(ann), "discard.1z")
    assert "another player's" in said(await force_click(bob, board, theirs))
    assert "no seat" in said(await force_click(stranger, board, theirs))
    assert "no seat" in said(await stranger.click(board, label="Show my hand"))
    assert "no seat" in said(await stranger.slash(server.channel, "play hand", game=party.id))
    assert await party.rivers() == [""] * 4


@pytest.mark.parametrize("code", ["discard.5z", "tsumo", "riichi.1z", "discard.8z", "fly"])
async def test_a_move_that_was_never_offered_is_refused(party, code):
    ann = party.people[0]
    prompt = party.prompt(ann)
    forged = button_for(prompt, "discard.1z").replace("discard.1z", code)
    assert (await force_click(ann.user, prompt, forged)).ephemeral
    assert await party.rivers() == [""] * 4


async def test_show_my_hand_is_private_plays_and_retires_the_dm(party):
    ann = party.people[0]
    shown = await ann.click(await party.board(), label="Show my hand")
    assert shown.ephemeral
    await ann.click(shown.response, custom_id=id_of(shown, "E"))
    assert (await party.rivers())[0] == "1z"
    assert party.prompt(ann) is None


@pytest.mark.parametrize("typed", ["3m", " ３Ｍ ", "discard 3m", "三萬"])
async def test_a_move_can_be_typed(server, party, typed):
    ann, _, cat, _ = party.people
    answer = await ann.slash(server.channel, "play move", move=typed)
    assert answer.ephemeral
    assert "You discarded 3m." in said(answer)
    assert "You declared: Pon 3m" in said(await cat.user.slash("play move", move="pon"))


async def test_a_typed_move_that_is_wrong_or_out_of_turn_says_why(server, party):
    ann, bob, *_ = party.people
    assert "5m" in said(await ann.slash(server.channel, "play move", move="5m"))
    assert "turn" in said(await bob.slash(server.channel, "play move", move="2m"))
    assert await party.rivers() == [""] * 4


async def test_a_typed_move_never_lands_on_a_decision_not_yet_shown(server, party):
    ann, bob, *_ = party.people
    server.env.inject_error("POST", f"/channels/{bob.user.dm_channel.id}/messages", times=None)
    await party.tap(ann, "discard.1z")
    first = await bob.slash(server.channel, "play move", move="2m")
    assert "Nothing was played" in said(first)
    assert "You drew 9s" in said(first)
    await bob.slash(server.channel, "play move", move="2m")
    assert await party.rivers() == ["1z", "2m", "", ""]


async def test_someone_in_two_games_is_never_guessed_at(server, party):
    ann = party.people[0]
    second = await start_game(server, party.people)
    assert "games 1, 2" in said(await ann.slash(server.channel, "play move", move="1z"))
    await ann.slash(server.channel, "play move", move="1z", game=1)
    listed = said(await ann.user.slash("play list"))
    assert listed.index("Game 2") < listed.index("your move") < listed.index("Game 1")
    suggested = await ann.autocomplete(server.channel, "play move", "game", "")
    assert [each["value"] for each in suggested] == [2, 1]
    await ann.slash(server.channel, "play move", move="2z")
    assert [(await each.rivers())[0] for each in (party, second)] == ["1z", "2z"]
