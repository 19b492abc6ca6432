"""Pictures of hands, tables and charts, as the bytes of a PNG.

Every function is pure and safe to call from any thread. `index` asks for corner indexes on the
tiles, and `locale` is the language of any labels. Pictures carry no names or sentences, and
the caller supplies alt text.
"""

from bot.render.bars import bars_picture
from bot.render.calculator import calculator_picture
from bot.render.chart import LINE_KEYS, chart_picture
from bot.render.ending import ending_picture
from bot.render.groups import fu_picture, group_picture
from bot.render.hands import (
    efficiency_picture,
    hand_picture,
    held_picture,
    question_picture,
    tiles_picture,
    waits_picture,
)
from bot.render.laid_open import replay_picture, result_picture
from bot.render.logbook import Figures, logbook_picture
from bot.render.pieces import emoji_picture
from bot.render.points import points_picture
from bot.render.season import season_picture
from bot.render.table import table_picture, turn_picture

__all__ = [
    "LINE_KEYS",
    "Figures",
    "bars_picture",
    "calculator_picture",
    "chart_picture",
    "efficiency_picture",
    "emoji_picture",
    "ending_picture",
    "fu_picture",
    "group_picture",
    "hand_picture",
    "held_picture",
    "logbook_picture",
    "points_picture",
    "question_picture",
    "replay_picture",
    "result_picture",
    "season_picture",
    "table_picture",
    "tiles_picture",
    "turn_picture",
    "waits_picture",
]
