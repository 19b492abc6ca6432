"""Hands played up to the moment of interest, under whatever options a test gives."""

from tests.support.engine import Scene

# Each wins on 2s by ron with tanyao and nothing else.
WAITING = {1: "222m456m333p678p2s", 2: "333m678m444p678p2s", 3: "444m678m222p678p2s"}
# Closed, and tenpai without a yaku, on 3s.
NO_YAKU = "123m567m789p12s99s"
THIRTEEN_WAITS = "19m19p19s1234567z"
ORPHAN_DRAWS = [f"{number}z" for number in range(1, 8)] * 2 + ["1m", "9m", "1p", "9p"]


def ron(hand, tile, **options):
    """South wins on the dealer's first discard."""
    return Scene({1: hand}, tile, **options).go().claim(1, "ron")


def rons(seats, **options):
    """These seats all declare ron on the dealer's second discard."""
    scene = Scene({seat: WAITING[seat] for seat in seats}, "? ? ? ? 2s", **options).go(5)
    for seat in reversed(seats):
        scene.do(seat, "ron")
    return scene


def dealer_wins(**options):
    dealer = options.get("header", {}).get("rotation", 0) % 4
    return Scene({dealer: WAITING[1]}, "? 2s", **options).go(2).claim(dealer, "ron")


def big_dragons(rest, tile, *, tsumo=False, **options):
    """South pons three dragons, the last from North, and wins from West or by tsumo."""
    draws = f"5z 6z ? 7z ? ? ? {tile}" if tsumo else f"5z 6z ? 7z {tile}"
    scene = Scene({1: f"556677z{rest}258m"}, draws, **options)
    scene.go().claim(1, "pon.5z.55z").do(1, "discard.2m")
    scene.go().claim(1, "pon.6z.66z").do(1, "discard.5m")
    scene.go(2).claim(1, "pon.7z.77z").do(1, "discard.8m")
    return scene.go(3).do(1, "tsumo") if tsumo else scene.go().claim(1, "ron")


def nagashi(hands=None, **options):
    """South is about to draw, and discard, nothing but terminals and honors."""
    return Scene(hands, dict(zip(range(1, 70, 4), ORPHAN_DRAWS, strict=True)), **options)


def open_kan(**options):
    """South has called the dealer's 2m for a kan, and drawn the 2s that completes the hand."""
    return (
        Scene({1: WAITING[1]}, "2m", replacements="2s", **options).go().claim(1, "open_kan.2m.222m")
    )


def added_kan(robber, *, riichi=False, **options):
    """South adds a 2s to a pon, and North holds `robber`."""
    scene = Scene({1: "22s1z", 3: robber}, "2s 6z 6z 6z 2s", **options)
    scene.go().claim(1, "pon.2s.22s").do(1, "discard.1z").go()
    (scene.riichi() if riichi else scene.go()).go()
    return scene.do(1, "added_kan.2s")


def four_kans(hands=None, **options):
    """The dealer and South have made two kans each, and South has drawn a 5s."""
    hands = {0: "1111m2222m", 1: "1111p2222p", **(hands or {})}
    scene = Scene(hands, replacements="1z2z3z5s", **options)
    scene.do(0, "closed_kan..1111m").do(0, "closed_kan..2222m").go()
    return scene.do(1, "closed_kan..1111p").do(1, "closed_kan..2222p")


def riichi_draws(hand, tile, **options):
    """The dealer, in riichi on this hand, draws this tile."""
    return Scene({0: hand}, f"4z ? ? ? {tile}", **options).riichi().go(3).all_pass()


def chi_offered(hand, tile, **options):
    """The dealer discards a tile while South holds these, and as many pons as that implies."""
    size = sum(character.isdigit() for character in hand)
    honors = range(1, (13 - size) // 3 + 1)
    pairs = "".join(f"{honor}{honor}z9s" for honor in honors)
    draws = " ".join(f"{honor}z ? ?" for honor in honors)
    scene = Scene({1: hand + pairs}, f"{draws} {tile}", **options)
    for honor in honors:
        scene.go().claim(1, f"pon.{honor}z.{honor}{honor}z").do(1, "discard.9s").go(2)
    return scene.go()


def false_ron(**options):
    """South declares ron without a yaku."""
    return ron(NO_YAKU, "3s", **{"fouls": "penalised", **options})
