"""Which games move the ladder."""

from bot.games.match import Match, Pace, Terms
from bot.riichi.options import RuleChoice
from bot.riichi.players import Level
from bot.riichi.rules import Length

LADDER_RULES = RuleChoice("tenhou")
"""For three, it is this preset's three-player form."""


def is_for_the_ladder(match: Match) -> bool:
    """Its people could not choose each other, nor make its rules or its computers easier."""
    terms, rules = match.terms, match.rules
    is_standard = rules.length != "hand" and rules == _choice(rules.players, rules.length).rules
    is_fair = terms.has_own_walls and terms.level is Level.STRONG and not match.arranged
    return is_standard and is_fair and (match.is_solo or (terms.matched and not terms.place))


def solo_terms(players: int, locale: str) -> Terms:
    """The shortest ladder game, with no clock and no server."""
    choice = _choice(players, "east")
    return Terms(
        preset=choice.preset, rules=choice.rules, pace=Pace.NONE, level=Level.STRONG, locale=locale
    )


def _choice(players: int, length: Length) -> RuleChoice:
    return LADDER_RULES.for_players(players).with_option("length", length)
