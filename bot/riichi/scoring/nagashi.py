"""What a nagashi mangan pays, which takes no tiles to say."""

from bot.riichi.hand import Hand
from bot.riichi.rules import Rules
from bot.riichi.scoring.errors import NoYakuError
from bot.riichi.scoring.points import MANGAN, STICK, payments
from bot.riichi.scoring.possible import check_players, check_table
from bot.riichi.scoring.result import Limit, Reading, Score, Wait

NAGASHI = "nagashi_mangan"
_MANGAN_HAN = 5


def score_nagashi(table: Hand, rules: Rules) -> Score:
    """A mangan by tsumo. It takes honba and sticks only under rules that make it a win."""
    check_table(table)
    check_players(table, rules)
    if rules.nagashi == "off":
        raise NoYakuError("score-nagashi-off")
    honba, sticks = (table.honba, table.sticks) if rules.nagashi == "win" else (0, 0)
    paid = payments(MANGAN, dealer=table.is_dealer, tsumo=True, honba=honba, rules=rules)
    points = sum(each.count * each.points for each in paid)
    return Score(
        Reading((), 0, Wait.PAIR),
        {NAGASHI: _MANGAN_HAN},
        dora=0,
        red=0,
        ura=0,
        han=_MANGAN_HAN,
        fu=0,
        fu_items=(),
        yakuman=0,
        limit=Limit.MANGAN,
        base=MANGAN,
        payments=paid,
        points=points,
        total=points + honba * rules.honba_value + sticks * STICK,
    )
