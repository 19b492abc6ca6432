from bot.games.match import Status
from bot.store import files
from tests.support.games import button_for, force_click, mend_discord, seeded_walls, start_game
from tests.support.server import controls_of, text_of


def messages_touched(server, since):
    calls = server.env.http_requests[since:]
    return [call for call in calls if "/messages" in call.path]


async def test_a_restart_at_every_decision_changes_nothing_and_sends_nothing(server):
    with seeded_walls(5):
        steady = await start_game(server, 2, length="hand", level="normal")
        undisturbed = (await steady.play_out()).standings
    with seeded_walls(5):
        party = await start_game(server, steady.people, length="hand", level="normal")
        restarts = 0
        while await party.step():
            calls = len(server.env.http_requests)
            await server.restart()
            assert messages_touched(server, calls) == []
            restarts += 1

    assert restarts > 10
    assert (await party.table()).standings == undisturbed


async def test_a_claim_that_was_made_outlives_a_restart(server, party):
    ann, bob, cat, dan = party.people
    await party.tap(ann, "discard.3m")
    await party.tap(cat, "pon.3m.33m")
    await server.restart()
    assert await party.waiting() == ["Bob", "Dan"]

    await party.tap(dan, "pass")

    assert await party.waiting() == ["Cat"]
    assert party.prompt(bob) is None
    assert len((await party.table()).game.view(2).me.melds) == 1


async def test_a_move_made_before_a_restart_cannot_be_made_again_after_it(server, party):
    ann = party.people[0]
    prompt = party.prompt(ann)
    discard = button_for(prompt, "discard.1z")
    server.env.inject_error("*", "*", status=503, times=None)
    await ann.user.click(prompt, custom_id=discard)
    mend_discord(server.env)
    await server.restart()

    assert await party.rivers() == ["1z", "", "", ""]
    assert party.prompt(ann) is None
    assert party.prompt(party.people[1])
    assert "Bob" in text_of(await party.board()).splitlines()[-2]


async def test_a_lobby_orders_and_a_vote_outlive_a_restart(server, contested):
    ann, bob = server.member("Ann"), server.member("Bob")
    lobby = await ann.slash(server.channel, "play new", computers=2)
    await ann.slash(server.channel, "play orders", auto_win=True)
    await server.restart()
    await bob.click(lobby.response, custom_id=controls_of(lobby, "join:")[0].custom_id)
    await ann.slash(server.channel, "play end")
    question = server.channel.threads[0].last_message
    await server.restart()
    await bob.click(question, label="Agree")

    table = await server.bot.games.get(1)
    assert table.status is Status.ENDED
    assert table.seat_of(ann.id).orders.auto_win


async def test_a_prompt_from_the_future_that_a_restore_lost_plays_nothing(server, party, tmp_path):
    ann, bob, *_ = party.people
    files.back_up(server.config.database, tmp_path / "copy")
    await party.tap(ann, "discard.1z")
    lost = party.prompt(bob)
    await server.restart(restoring=tmp_path / "copy")
    await party.tap(ann, "discard.2z")
    await force_click(bob.user, lost, button_for(lost, "discard.2m"))
    assert not (await party.rivers())[1]
    await party.tap(bob, "discard.2m")
    assert (await party.rivers())[1]
