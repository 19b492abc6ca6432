"""Games at real tables that were kept hand by hand.

They are read from the club's results each time, and so follow every correction, void and link.
"""

from collections import Counter
from functools import reduce

from bot.club.careers import add_play
from bot.club.score_sheet import PlayRecord
from bot.club.store import results, roster
from bot.club.store.results import KeptSeat
from bot.logbook.model import Summary, Tally, Win
from bot.store import Tx


async def seats_of(tx: Tx, user_id: int) -> list[KeptSeat]:
    own = [player.id for player in await roster.memberships(tx, user_id)]
    return await results.kept_by_hand(tx, await roster.alias_ids(tx, own))


def including(summary: Summary, seats: list[KeptSeat], most_wins: int) -> Summary:
    placings = [each.placing for each in seats if each.players == summary.players]
    plays = [each.play for each in placings if each.play]
    total, places = reduce(add_play, plays, PlayRecord()), Counter(each.place for each in placings)
    wins = [*summary.best, *(Win(None, 0, *play.best, None) for play in plays if play.best)]
    return summary._replace(
        games=summary.games + len(placings),
        places=[count + places[place] for place, count in enumerate(summary.places, start=1)],
        tally=Tally(*(n + getattr(total, name) for name, n in summary.tally._asdict().items())),
        best=sorted(wins, key=lambda win: -win.points)[:most_wins],
        real_hands=total.real_hands,
    )
