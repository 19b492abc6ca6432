from functools import partial

from benchmarks.arena import OurPlayer, play, seat_player, tally
from bot.riichi.game.events import HandStarted
from bot.riichi.players import Level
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


def test_playing_ahead_changes_nothing_for_a_player_who_ignores_the_table():
    def events(first):
        return play([first, *[OurPlayer(Level.EASY)] * 3], seed, piles=True, single=True)[1]

    for seed in range(3):
        ahead, asked = seat_player("easy", 0, seed, ahead=5), []
        ahead.choose = partial(counting, ahead.choose, ahead, asked)
        assert events(ahead) == events(OurPlayer(Level.EASY))
        assert max(asked) == 5


def counting(choose, player, planned, game, decision):
    planned.append(len(player.plan.turns))
    return choose(game, decision)
