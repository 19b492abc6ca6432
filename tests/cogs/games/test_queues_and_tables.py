"""Those who queue and those who sit in a lobby find one another."""

from tests.support.finding import games_of, last_dm, matched, party_of, strangers
from tests.support.games import NAMES
from tests.support.server import controls_of, id_of, text_of


async def press(member, message, label):
    return await member.click(message, custom_id=id_of(message, label))


async def place_of(server, member):
    return await server.bot.matchmaking.status_of(member.id)


async def test_someone_who_queues_beside_a_fitting_table_can_move_there(server):
    ann, bob, cat = map(server.member, NAMES[:3])
    await ann.slash(server.channel, "play new")
    assert not (await cat.slash(server.channel, "play find", pace="hours")).followups

    (offer,) = (await bob.slash(server.channel, "play find")).followups
    assert offer.ephemeral and "Ann, waiting for 3 more" in text_of(offer)
    await press(bob, offer, "Move to Game 1")

    assert await games_of(server, bob) == [1] and not await place_of(server, bob)
    assert "left the queue" in text_of(last_dm(server, bob))


async def test_a_host_beside_a_fitting_queue_can_complete_it(server):
    *waiting, dan = people = [*map(server.member, NAMES)]
    for each in waiting:
        await each.slash(server.channel, "play find")
    assert not (await server.member("Eve").slash(server.channel, "play new", players=3)).followups

    (offer,) = (await dan.slash(server.channel, "play new")).followups
    assert "3 waiting" in text_of(offer) and "Ann" not in text_of(offer)
    await press(dan, offer, "Move to the queue")

    table = await (await party_of(server, people)).table()
    assert table.is_playing and await games_of(server, dan) == [table.id]


async def test_the_list_shows_the_servers_fullest_queue_and_ones_own_place(server):
    ann, bob, cat, dan = map(server.member, NAMES)
    assert id_of(await dan.slash(server.channel, "play list"), "Find people")
    await ann.slash(server.channel, "play find")
    for each in (bob, cat):
        await each.slash(server.channel, "play find", pace="hours")
    (outsider,) = strangers(server, 1)
    assert "waiting" not in text_of(await outsider.slash(outsider.home, "play list"))

    listed = (await dan.slash(server.channel, "play list")).response
    assert "2 waiting" in text_of(listed) and "4 h a turn" in text_of(listed)
    await press(dan, listed, "Join the queue")

    listed = (await dan.user.slash("play list")).response
    assert "You have a place" in text_of(listed)
    assert "3 waiting" in text_of(await press(dan.user, listed, "Show my place"))
    assert "left the queue" in text_of(await dan.user.slash("play leave"))
    assert (await place_of(server, bob)).waiting == 2


async def test_a_servers_queue_widens_only_after_the_warning(server):
    (ann,) = strangers(server, 1)
    await ann.slash(ann.home, "play find", players=3)

    warning = (await press(ann.user, last_dm(server, ann), "Look in every server")).response
    assert "global display name" in text_of(warning)
    assert (await place_of(server, ann)).ticket.wish.place
    await press(ann.user, warning, "Join the queue")

    ticket = (await place_of(server, ann)).ticket
    assert (ticket.wish.place, ticket.wish.players, ticket.person.name) == (None, 3, "Ann")
    assert not controls_of(last_dm(server, ann), "find-wider:")


async def test_whoever_says_not_anywhere_in_a_dm_is_not_put_among_strangers(server):
    ann, *_ = people = strangers(server, 3)
    await matched(server, people, players=3)
    assert "no server" in text_of(await ann.user.slash("play find", anywhere=False))
    assert not await place_of(server, ann)
