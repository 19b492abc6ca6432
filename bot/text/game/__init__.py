"""A game in words, for Discord and the terminal alike.

Lines hold no Markdown. `names` run by seat, and are already escaped for wherever they are going.
"""

from bot.text.game.advice import hint, second_opinion, verdict
from bot.text.game.choices import action_done, action_in_full, action_label, question
from bot.text.game.endings import Section, ending, ending_alt, outcome, shown_hands, standings
from bot.text.game.moves import last_moves, moves_since
from bot.text.game.table import (
    computer_name,
    dora_line,
    former_name,
    hand_line,
    header_line,
    round_name,
    seat_lines,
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
    "computer_name",
    "dora_line",
    "ending",
    "ending_alt",
    "former_name",
    "hand_line",
    "header_line",
    "hint",
    "last_moves",
    "moves_since",
    "outcome",
    "question",
    "round_name",
    "seat_lines",
    "second_opinion",
    "shown_hands",
    "standings",
    "table_alt",
    "table_lines",
    "turn_alt",
    "turn_line",
    "verdict",
    "wait_lines",
]
