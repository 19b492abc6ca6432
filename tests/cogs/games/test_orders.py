import pytest

from tests.support.games import arranged_walls, labels, said, start_game
from tests.support.server import controls_of

JUNK = ("258m258p258s1234z", "369m369p369s1234z", "147m479p147s2346z")


async def order(party, member, **orders):
    return await member.slash(party.server.channel, "play orders", **orders)


async def until_asked(party, name):
    """The others discard their draws and pass."""
    while name not in await party.waiting():
        await party.discard_draw()


async def test_an_automatic_win_asks_nothing(server, party):
    ann, *_, dan = party.people
    await order(party, dan, auto_win=True)
    await party.tap(ann, "discard.3m")
    assert any("Dan wins by ron" in said(message) for message in party.channel.history())


@pytest.mark.parametrize("calls", ["none", "value_pons"])
async def test_skipping_calls_never_passes_a_win(party, calls):
    for member in party.people:
        await order(party, member, calls=calls)
    await party.tap(party.people[0], "discard.3m")
    assert await party.waiting() == ["Dan"]
    assert party.dms(party.people[1]) == party.dms(party.people[2]) == []


@pytest.mark.parametrize(
    ("tile", "asked"), [("1z", "Cat"), ("3z", "Cat"), ("5z", "Cat"), ("2z", "Bob")]
)
async def test_value_pons_are_dragons_and_ones_own_and_the_round_wind(server, tile, asked):
    hands = ("369m147p147s1235z", "258m258p258s4467z", "19m19p9s11223355z")
    with arranged_walls(hands, "9p9s"):
        party = await start_game(server)
    await order(party, party.people[2], calls="value_pons")
    await party.tap(party.people[0], f"discard.{tile}")
    assert await party.waiting() == [asked]


async def test_an_order_answers_the_claim_that_is_open(party):
    ann, bob, *_ = party.people
    await party.tap(ann, "discard.6m")
    await order(party, bob, calls="none")
    assert "You drew 9s" in said(party.prompt(bob))


@pytest.mark.parametrize(("draw", "choice"), [("7s", "tsumo"), ("1p", "kan")])
async def test_riichi_discards_by_itself_until_a_win_or_a_kan(server, draw, choice):
    with arranged_walls(("234m111p234s89s77z", *JUNK), f"5z5z5z5z6z6z6z1z{draw}"):
        party = await start_game(server, pace="relaxed")
    ann = party.people[0]
    await party.tap(ann, "riichi.5z..drawn")
    await until_asked(party, "Ann")
    assert (await party.rivers())[0] == "5z 6z"
    assert len(party.dms(ann)) == 2
    assert any(choice in label.lower() for label in labels(party.prompt(ann)))


async def queued(server, queue, draws, others=JUNK, indicators="8p"):
    """Ann discards her first draw, and is then left to her queue. The others draw safe tiles."""
    theirs = iter(["5z5z5z", "6z6z6z", "7z7z7z", "1m1m9m"])
    wall = "".join(draw + next(theirs) for draw in ["5z", *draws])
    with arranged_walls(("2346m1116p19s147z", *others), wall, indicators=indicators):
        party = await start_game(server)
    for member in party.people:
        await order(party, member, calls="none")
    await order(party, party.people[0], queue=queue)
    assert await party.waiting() == ["Ann"]
    await party.discard_draw()
    return party


async def test_a_queue_discards_in_order_and_asks_when_it_is_empty(server):
    party = await queued(server, "4z 1z", ["2z", "3z", "9p"])
    await until_asked(party, "Ann")
    assert (await party.rivers())[0] == "5z 4z 1z"
    assert len(party.dms(party.people[0])) == 2
    assert "queue has run out" in said(party.prompt(party.people[0]))


@pytest.mark.parametrize(
    ("draw", "indicator", "why"),
    [("7m", "8p", "improves your hand"), ("1p", "8p", "more than a discard"), ("2z", "3z", "dora")],
)
async def test_a_queue_stops_and_says_why(server, draw, indicator, why):
    party = await queued(server, "4z 1z", [draw], indicators=indicator)
    await until_asked(party, "Ann")
    assert (await party.rivers())[0] == "5z"
    assert why in said(party.prompt(party.people[0]))


async def test_a_queue_stops_for_anyones_riichi(server):
    party = await queued(server, "4z 1z", ["2z"], others=("789m234p234678s3z", *JUNK[1:]))
    await party.tap(party.people[1], "riichi.5z..drawn")
    await until_asked(party, "Ann")
    assert (await party.rivers())[0] == "5z"
    assert "someone declared riichi" in said(party.prompt(party.people[0]))


async def test_a_queue_is_cleared_each_hand(party):
    ann, bob, _, dan = party.people
    await order(party, bob, queue="1z2z")
    await party.tap(ann, "discard.3m")
    await party.tap(dan, "ron")
    assert "Queue: none" in said(await order(party, bob))


async def test_a_tile_that_is_not_held_cannot_be_queued(party):
    assert "9p" in said(await order(party, party.people[1], queue="1z 9p", auto_win=True))
    seat = (await party.table()).seats[1]
    assert (seat.orders.queue, seat.auto_win) == ((), False)


async def test_orders_are_given_from_the_dm_by_tapping(party):
    ann = party.people[0]
    panel = (await ann.user.click(party.prompt(ann), label="Orders")).response
    await ann.user.click(panel, label="Auto win")
    for prefix, value in [("orders-calls", "none"), ("orders-queue", "2z"), ("orders-queue", "1z")]:
        await ann.user.select(panel, [value], custom_id=controls_of(panel, prefix)[0].custom_id)

    seat = (await party.table()).seats[0]
    assert (seat.orders.auto_win, seat.orders.calls, [*map(str, seat.orders.queue)]) == (
        True,
        "none",
        ["2z", "1z"],
    )
    await ann.user.click(panel, label="Clear the queue")
    assert (await party.table()).seats[0].orders.queue == ()


async def test_a_north_is_extracted_by_a_button_or_by_a_standing_order(server):
    with arranged_walls(["19m147p147s12344z"], "5z5z5z4z", replacements="9p9s1p"):
        party = await start_game(server, 3, players=3)
    ann = party.people[0]
    await party.tap(ann, "kita")
    assert "You drew 9p" in said(party.prompt(ann))
    panel = (await ann.user.click(party.prompt(ann), label="Orders")).response
    await ann.user.click(panel, label="Kita")
    await party.discard_draw()
    await until_asked(party, "Ann")
    assert (await party.table()).game.view(0).me.kita == 3


async def test_the_list_puts_the_games_that_wait_for_me_first(server, party):
    ann, bob, *_ = party.people
    await start_game(server, [bob, ann])
    lists = [said(await member.user.slash("play list")).split("\n\n") for member in (ann, bob)]
    assert [[entry[1:7] for entry in entries] for entries in lists] == [
        ["Game 1", "Game 2"],
        ["Game 2", "Game 1"],
    ]
    assert all("your move" in first and "your move" not in second for first, second in lists)
