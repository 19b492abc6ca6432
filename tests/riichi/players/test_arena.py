from benchmarks.arena import play, seat_player, tally
from bot.riichi.game.events import HandStarted
from tests.support.engine import Scene


def test_the_peer_plays_whole_games_and_a_seed_deals_the_same_walls_whoever_sits_where():
    def first_deals(*names):
        _, events = play([seat_player(name, seat, 3) for seat, name in enumerate(names)], seed=3)
        return [sorted(each.hands) for each in events if isinstance(each, HandStarted)][:3]

    assert first_deals("jansou", "easy", "easy", "easy") == first_deals(*["normal"] * 4)


def test_a_tally_counts_what_the_chosen_seats_did():
    scene = Scene({0: "123m456p678s2355s"}, "7z 1s").riichi().go().claim(0, "ron")
    assert tally(scene.game.events, [0]) == {"hands": 1, "riichi": 1, "win": 1}
    assert tally(scene.game.events, [1, 2]) == {"hands": 2, "deal-in": 1}
