"""A game in words, for Discord and the terminal alike.

Lines hold no Markdown. `names` run by seat, and are already escaped for wherever they are going.
"""

from bot.text.game.advice import hint
from bot.text.game.choices import (
    action_done,
    action_in_full,
    action_label,
    lost_claim,
    question,
    short_label,
    summons,
    timed_out,
    win_question,
)
from bot.text.game.endings import (
    Section,
    brief_ending,
    ending,
    ending_alt,
    outcome,
    own_hand,
    result_alt,
    standings,
)
from bot.text.game.moves import played_for, recap, recent_moves, riichi_draws
from bot.text.game.plans import plan_outcome
from bot.text.game.playback import open_hands, position_alt, position_lines, position_name
from bot.text.game.rows import dotted, placed_names
from bot.text.game.table import (
    comeback_lines,
    computer_name,
    dora_line,
    former_name,
    hand_line,
    header_line,
    round_name,
    seat_lines,
    seats_line,
    table_alt,
    table_lines,
    turn_alt,
    turn_line,
)
from bot.text.game.waits import wait_lines

__all__ = [
    "Section",
    "action_done",
    "action_in_full",
    "action_label",
    "brief_ending",
    "comeback_lines",
    "computer_name",
    "dora_line",
    "dotted",
    "ending",
    "ending_alt",
    "former_name",
    "hand_line",
    "header_line",
    "hint",
    "lost_claim",
    "open_hands",
    "outcome",
    "own_hand",
    "placed_names",
    "plan_outcome",
    "played_for",
    "position_alt",
    "position_lines",
    "position_name",
    "question",
    "recap",
    "recent_moves",
    "result_alt",
    "riichi_draws",
    "round_name",
    "seat_lines",
    "seats_line",
    "short_label",
    "standings",
    "summons",
    "table_alt",
    "table_lines",
    "timed_out",
    "turn_alt",
    "turn_line",
    "wait_lines",
    "win_question",
]
