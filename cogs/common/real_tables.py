"""What an event's messages and a scorecard share: the buttons that open one, and the timer."""

from bot.text import Words

KEEP_SCORE = "table-keep"
"""Its fields are an event, a round and, unless it is the presser's own, a table's number."""
START_TABLE = "table-free"
"""An event and, for those who sit it out, a round."""
SAME_AGAIN = "table-same"
"""An event, and the players from East."""


def time_line(say: Words, ends_at: float) -> str:
    """Discord counts down by itself, in each reader's time zone."""
    return say("event-ends", time=f"<t:{int(ends_at)}:t>", left=f"<t:{int(ends_at)}:R>")
