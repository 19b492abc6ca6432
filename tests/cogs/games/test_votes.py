from bot.games.match import Status
from tests.support.finding import games_of
from tests.support.games import button_for, force_click, start_game
from tests.support.server import controls_of, text_of

DAY = 86400


async def agree(party, *members):
    question = party.channel.last_message
    for member in members:
        await member.click(question, label="Agree")


async def test_a_pause_needs_everyone_stops_the_clock_and_anyone_resumes(server, party):
    ann, bob, cat, dan = party.people
    prompt = party.prompt(ann)
    east = button_for(prompt, "discard.1z")
    await bob.slash(server.channel, "play pause")
    assert {each.id for each in party.channel.last_message.mentions} == {ann.id, cat.id, dan.id}
    await agree(party, ann, cat)
    assert not (await party.table()).paused
    await agree(party, dan)

    await server.env.advance_time(5 * DAY)
    assert "paused" in text_of(await party.board())
    assert prompt.content == "Game 1 · Paused" and party.prompt(ann) is None
    assert "paused" in text_of(await force_click(ann.user, prompt, east))
    assert await party.rivers() == [""] * 4

    await cat.slash(server.channel, "play pause")
    assert len(party.dms(ann)) == 2
    await party.tap(ann, "discard.1z")
    assert await party.waiting() == ["Bob"]


async def test_one_refusal_keeps_the_game_going_and_strangers_have_no_say(server, party):
    ann, bob, *_ = party.people
    eve = server.member("Eve")
    await ann.slash(server.channel, "play end")
    question = party.channel.last_message
    assert "no seat" in text_of(await eve.click(question, label="Agree"))
    assert "no seat" in text_of(await eve.slash(server.channel, "play end", game=party.id))
    await bob.click(question, label="Decline")
    assert "goes on" in party.channel.last_message.content
    assert (await party.table()).is_playing


async def test_a_game_ended_by_agreement_shows_no_hand_and_leaves_only_a_rematch(server, party):
    ann, *others = party.people
    await ann.slash(server.channel, "play end")
    await agree(party, *others)
    assert (await party.table()).status is Status.ENDED
    assert party.prompt(ann) is None
    public = server.channel.history() + party.channel.history()
    assert {each.label for message in public for each in controls_of(message)} == {"Rematch"}
    assert not any("Your hand:" in message.content for message in public)


async def test_a_manager_ends_a_game_here_but_not_in_another_server(server, party):
    guild = server.env.create_guild()
    channel = guild.create_text_channel("elsewhere")
    outsider = server.member("Eve", manager=True, guild=guild)
    await server.env.settle()
    assert "no seat" in text_of(await outsider.slash(channel, "play end", game=party.id))
    await server.member("Fay", manager=True).slash(server.channel, "play end")
    assert (await party.table()).status is Status.ENDED


async def test_a_manager_with_a_game_elsewhere_is_asked_which_to_end(server, party):
    fay = server.member("Fay", manager=True)
    await fay.user.slash("play new", computers=3)
    [own] = await games_of(server, fay)
    asked = text_of(await fay.slash(server.channel, "play end"))
    assert f"any of games {party.id}, {own}" in asked
    assert (await party.table()).is_playing and await games_of(server, fay) == [own]
    await fay.slash(server.channel, "play end", game=party.id)
    assert (await party.table()).status is Status.ENDED


async def test_a_manager_cannot_end_their_own_counted_game_alone(server, contested):
    people = [server.member(name, manager=name == "A") for name in "ABCD"]
    party = await start_game(server, people)
    assert "must agree" in text_of(await people[0].slash(server.channel, "play end"))
    await people[0].slash(server.channel, "play leave")
    await people[0].slash(server.channel, "play end", game=party.id)
    assert (await party.table()).is_playing


async def test_a_computer_takes_the_seat_of_whoever_leaves(server, party):
    ann = party.people[0]
    assert "A computer plays your seat" in text_of(await ann.user.slash("play leave"))
    assert (await party.rivers())[0]
    assert party.prompt(ann) is None
    assert "Ann (left)" in text_of(await party.board())
    assert "no seat" in text_of(await ann.click(await party.board(), label="Show my hand"))


async def test_a_counted_game_that_everyone_leaves_is_played_out(server, party):
    for member in party.people:
        await member.user.slash("play leave")
    assert (await party.table()).status is Status.FINISHED


async def test_someone_alone_needs_nobodys_agreement(server, contested):
    party = await start_game(server, 1)
    await party.people[0].user.slash("play end")
    assert (await party.table()).status is Status.ENDED
