"""Which picture goes with a question, and with its answer."""

from bot import render
from bot.riichi.outlook import outlooks
from bot.riichi.quiz.question import Question
from bot.riichi.quiz.skills import Topic
from bot.riichi.quiz.steps import Step
from bot.riichi.scoring import score
from bot.riichi.tiles import tiles
from bot.text import quiz as text
from bot.text.quiz_explanations import DISCARDS_SHOWN
from cogs.common import Picture, Reader


def question_picture(question: Question, step: Step | None, reader: Reader) -> Picture:
    hand, index = question.hand, reader.tile_index
    if hand.winning is None:
        png = render.tiles_picture(hand.concealed, index=index)
    elif step and step.group is not None:
        reading = score(hand, question.rules).reading
        png = render.group_picture(hand, reading, step.group, index=index)
    else:
        png = render.question_picture(hand, index=index)
    return Picture(png, reader.say("quiz-alt-question", hand=text.hand_text(question)))


def answer_picture(question: Question, reader: Reader) -> Picture:
    hand, index = question.hand, reader.tile_index
    if question.topic is Topic.WAITS:
        waits = [each.kind for each in tiles(question.answers[0])]
        png = render.waits_picture(hand, waits, index=index)
    elif question.topic is Topic.DISCARD:
        best = outlooks(hand, question.rules)[:DISCARDS_SHOWN]
        png = render.efficiency_picture(hand, best, index=index)
    elif question.topic is Topic.HAN:
        png = render.group_picture(hand, score(hand, question.rules).reading, None, index=index)
    else:
        png = render.fu_picture(hand, score(hand, question.rules), index=index)
    return Picture(png, reader.say("quiz-alt-answer", hand=text.hand_text(question)))
