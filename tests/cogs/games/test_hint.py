from bot.riichi.players import decide
from bot.text import Locale, Words
from bot.text.game import action_in_full
from tests.support.games import force_click, start_game
from tests.support.server import controls_of, id_of, text_of


async def alone(server):
    ann = server.member("ann")
    await ann.slash(server.channel, "play new", computers=3)
    return ann, ann.user.dm_channel.last_message


async def test_a_hint_privately_gives_the_computer_s_move_and_makes_none(server):
    ann, prompt = await alone(server)
    (table,) = await server.bot.games._tables_of(ann.id)
    advice = decide(table.game.view(table.seat_of(ann.id).number))
    assert not id_of(prompt, "Hint").startswith("move:")

    hint = await ann.user.click(prompt, custom_id=id_of(prompt, "Hint"))

    assert hint.ephemeral
    assert f"Hint: {action_in_full(Words(Locale.EN), advice.action)}**" in text_of(hint)
    assert text_of(hint).count("• ") == len(advice.reasons)
    assert "heuristic's opinion" in text_of(hint)
    assert (await server.bot.games._table(table.id)).game.events == table.game.events


async def test_a_hint_for_a_move_already_made_says_so(server):
    ann, prompt = await alone(server)
    copy = await ann.slash(server.channel, "play hand")
    await ann.user.click(prompt, custom_id=controls_of(prompt, "move:")[-1].custom_id)

    hint = await ann.click(copy.response, custom_id=id_of(copy, "Hint"))

    assert "already been made" in text_of(hint)


async def test_there_is_no_hint_against_people(server):
    ann, bo = server.member("ann"), server.member("bo")
    lobby = await ann.slash(server.channel, "play new", computers=2)
    await bo.click(lobby.response, custom_id=controls_of(lobby, "join:")[0].custom_id)

    hands = [await member.slash(server.channel, "play hand") for member in (ann, bo)]

    assert any(controls_of(hand, "move:") for hand in hands)
    assert not any(controls_of(hand, "hint:") for hand in hands)


async def test_a_hint_that_is_asked_for_anyway_is_refused_against_people(server, party):
    ann = party.people[0]
    decision = (await party.table()).game.decisions[0]

    hint = await force_click(ann.user, party.prompt(ann), f"hint:{party.id}:{decision.id}")

    assert text_of(hint) == "Hints are only for games in which all the others are computers."


async def test_someone_else_gets_no_hint_about_a_player_s_hand(server):
    party = await start_game(server, 1)
    prompt, board = party.prompt(party.people[0]), await party.board()

    hint = await force_click(server.member("eve"), board, id_of(prompt, "Hint"))

    assert "no seat" in text_of(hint)


async def test_a_coach_speaks_in_the_first_games_alone_until_switched(server):
    ann = server.member("ann")
    coached = []
    for _ in range(4):
        await ann.user.slash("play new", computers=3, level="easy")
        coached.append("🎓" in text_of(ann.user.dm_channel.last_message))
    assert coached == [True, True, True, False]
    await ann.user.slash("play orders", game=4, coach=True)
    assert "🎓" in text_of(await ann.user.slash("play hand", game=4))
    await ann.user.slash("play orders", game=4, coach=False)
    assert "🎓" not in text_of(await ann.user.slash("play hand", game=1))


async def test_there_is_no_coach_against_people(party):
    await party.people[0].user.slash("play orders", coach=True)
    assert "🎓" not in text_of(await party.people[0].user.slash("play hand"))
