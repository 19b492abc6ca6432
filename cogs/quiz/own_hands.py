"""The form in which a teacher sets hands for a race.

A command's options can be read by anyone in the channel, and a form's cannot.
"""

from typing import Any

import discord

from bot.errors import RefusalError
from bot.quiz.model import LineError
from bot.quiz.questions.skills import Topic
from bot.text import Words
from cogs.common import Interaction, Reply, button, custom_id, forms, typed_boxes
from cogs.common.limits import LONGEST_FORM_TEXT
from cogs.common.replies import ACCENT

_FENCE = "```"
_EXAMPLES = {
    Topic.WAITS: "2345677m234p456s\n3334567p123s (555z)",
    Topic.DISCARD: "23468m2335p45677s\n1245m3457p233688s",
}
_EXAMPLE_WINS = "234m456p79s11s345s ron 8s riichi\n234m99p55s (777z) (222s) ron 9p seat:E"


def form(
    say: Words, topic: Topic, preset: str, pressed: discord.Message | None
) -> discord.ui.Modal:
    """It holds the hands again if the button `pressed` is under a refusal of them."""
    kept = (
        pressed.embeds[0].description
        if pressed and pressed.flags.ephemeral and pressed.embeds
        else None
    )
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="hands",
        style=discord.TextStyle.paragraph,
        placeholder=_EXAMPLES.get(topic, _EXAMPLE_WINS),
        default=kept and kept.removeprefix(f"{_FENCE}\n").removesuffix(f"\n{_FENCE}"),
        max_length=LONGEST_FORM_TEXT,
    )
    title = f"{say(f'quiz-title-{topic}')} · {say('quiz-own-hands')}"
    name = custom_id("quiz-hands-set", topic, preset)
    return forms.form(title, name, (say("quiz-hands-label"), field))


def typed_in(interaction: Interaction) -> str:
    return typed_boxes(interaction).get("hands", "")[:LONGEST_FORM_TEXT].replace("`", "")


def handed_back(say: Words, refusal: RefusalError, typed: str, topic: Topic, preset: str) -> Reply:
    """The refusal, with all that was typed and a button to mend it."""
    lines = [say.refusal(refusal, markdown=True)]
    if isinstance(refusal, LineError):
        lines.append(say.refusal(refusal.cause, markdown=True))
    hands = discord.Embed(description=f"{_FENCE}\n{typed}\n{_FENCE}", colour=ACCENT)
    edit = button(say("quiz-edit-hands"), "quiz-hands", topic, preset)
    return Reply("\n".join(lines), controls=[edit], embeds=[hands])
