"""Discord's limits. Lengths are in characters.

Those on names and alt text are in `bot.text.markup`, since sentences are written to fit them.
"""

LONGEST_CONTENT = 2000
LONGEST_EMBED = 4096
LONGEST_EMBEDS = 6000
"""All the text in all of a message's embeds."""
LONGEST_THREAD_NAME = 100

LONGEST_ID = 100
LONGEST_BUTTON_LABEL = 80
ROW_WIDTH = 5
LAST_ROW = 4

LONGEST_OPTION = 100
MOST_OPTIONS = 25
LONGEST_SUGGESTION = 100
MOST_SUGGESTIONS = 25

LONGEST_FORM_LABEL = 45
LONGEST_FORM_TEXT = 4000

MOST_PINGS = 100
