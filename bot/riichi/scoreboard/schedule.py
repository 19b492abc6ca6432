"""Which hand comes next, and when a game is over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.riichi.rules import Length, Rules
from bot.riichi.scoreboard.standings import ranking
from bot.riichi.tiles import Wind

MAX_DEALS = 64
"""No game has more hands than this, repeats and redeals included, whatever its rules."""

_WINDS = tuple(Wind)
_ROUNDS: dict[Length, tuple[Wind, ...]] = {
    "hand": (Wind.EAST,),
    "east": (Wind.EAST,),
    "south": (Wind.EAST, Wind.SOUTH),
    "full": tuple(Wind),
    "east_north": (Wind.EAST, Wind.NORTH),
    "east_east": (Wind.EAST, Wind.EAST),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    """All that a hand inherits from those before it."""

    scores: tuple[int, ...]
    deal: int = 0
    """How many hands were dealt before this one."""
    rotation: int = 0
    """How many times the deal has passed on."""
    round: Wind = Wind.EAST
    number: int = 1
    honba: int = 0
    sticks: int = 0
    streak: int = 1
    """Which of this dealer's consecutive deals it is."""
    yakitori: tuple[bool, ...] = ()
    """Who has yet to win: everyone, unless given."""
    chombos: tuple[int, ...] = ()
    """Those to be taken off the final result."""
    first_dealer: int = 0
    """Only another program's game begins with any other seat."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "yakitori", self.yakitori or (True,) * len(self.scores))
        object.__setattr__(self, "chombos", self.chombos or (0,) * len(self.scores))

    @property
    def dealer(self) -> int:
        return (self.first_dealer + self.rotation) % len(self.scores)

    def wind(self, seat: int) -> Wind:
        return _WINDS[(seat - self.dealer) % len(self.scores)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """What the end of a hand means for the game."""

    dealer_stays: bool
    winners: Sequence[int] = ()
    aborted: bool = False
    offenders: Sequence[int] = ()
    """Those whose chombo made the hand void."""


def scheduled_hands(rules: Rules) -> int:
    """How many dealerships a game has, leaving out any extension."""
    return 1 if rules.length == "hand" else rules.players * len(_ROUNDS[rules.length])


def is_all_last(header: Header, rules: Rules) -> bool:
    """Whether play may stop when this dealer's turn is over."""
    if _is_last_deal(header):
        return True
    beyond = _beyond(header, rules)
    return beyond >= 0 and (rules.extension != "rounds" or beyond % rules.players == 0)


def rotation_of(wind: Wind, number: int, rules: Rules) -> int:
    """How many times the deal has passed on when a game first reaches this hand."""
    found = (each for each in range(MAX_DEALS) if _hand_name(each, rules) == (wind, number))
    return next(found, wind * rules.players + number - 1)


def following(
    header: Header, outcome: Outcome, scores: tuple[int, ...], sticks: int, rules: Rules
) -> Header:
    """The header of the next deal, should there be one."""
    carried = replace(
        header,
        deal=header.deal + 1,
        scores=scores,
        sticks=sticks,
        yakitori=tuple(
            marker and seat not in outcome.winners for seat, marker in enumerate(header.yakitori)
        ),
        chombos=tuple(
            count + (rules.chombo == "result" and seat in outcome.offenders)
            for seat, count in enumerate(header.chombos)
        ),
    )
    if outcome.offenders:
        return carried
    honba = 0 if outcome.winners and not outcome.dealer_stays else header.honba + 1
    if _repeats(header, outcome, rules):
        return replace(carried, honba=honba, streak=header.streak + 1)
    rotation = header.rotation + 1
    wind, number = _hand_name(rotation, rules)
    return replace(carried, honba=honba, streak=1, rotation=rotation, round=wind, number=number)


def ends_game(header: Header, outcome: Outcome, scores: Sequence[int], rules: Rules) -> bool:
    if _is_last_deal(header) or (rules.bust and min(scores) < 0):
        return True
    if outcome.offenders or not is_all_last(header, rules):
        return False
    if rules.length == "hand":
        return True

    reached = max(scores) >= rules.target_points
    in_sudden_death = rules.extension == "sudden_death" and _beyond(header, rules) > 0
    if _repeats(header, outcome, rules):
        may_stop = in_sudden_death or rules.last_dealer == "stops_if_first"
        dealer_leads = reached and ranking(scores, header.first_dealer)[0] == header.dealer
        return may_stop and dealer_leads and not outcome.aborted
    return reached or _cannot_extend(header, rules)


def _is_last_deal(header: Header) -> bool:
    return header.deal + 1 >= MAX_DEALS


def _repeats(header: Header, outcome: Outcome, rules: Rules) -> bool:
    barred = rules.last_dealer == "never_repeats" and _closes_round(header, rules)
    return outcome.dealer_stays and not barred


def _closes_round(header: Header, rules: Rules) -> bool:
    """Whether this is the last hand of the schedule, or of a round of the extension."""
    beyond = _beyond(header, rules)
    return beyond >= 0 and beyond % rules.players == 0


def _cannot_extend(header: Header, rules: Rules) -> bool:
    if rules.extension == "sudden_death":
        return _beyond(header, rules) >= rules.players
    return rules.extension == "none"


def _beyond(header: Header, rules: Rules) -> int:
    """How far past the last scheduled hand this one is."""
    return header.rotation + 1 - scheduled_hands(rules)


def _hand_name(rotation: int, rules: Rules) -> tuple[Wind, int]:
    winds = _ROUNDS[rules.length]
    index, dealer = divmod(rotation, rules.players)
    extra_rounds = index + 1 - len(winds)
    if extra_rounds <= 0:
        return winds[index], dealer + 1
    if rules.length == "east_east":
        return Wind.EAST, extra_rounds * rules.players + dealer + 1
    return Wind((winds[-1] + extra_rounds) % len(Wind)), dealer + 1
