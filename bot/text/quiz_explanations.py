"""Why a quiz answer is what it is, and where a wrong one came from."""

from collections.abc import Sequence
from dataclasses import replace

from bot.quiz.questions.mistakes import MISTAKES, Mistake
from bot.quiz.questions.question import Question
from bot.quiz.questions.skills import Skill, Topic
from bot.quiz.questions.steps import Step, StepKind
from bot.quiz.questions.wrong_answers import Miscount
from bot.riichi.outlook import Outlook, outlooks
from bot.riichi.scoring import Shape, score
from bot.riichi.scoring.readings import find_readings
from bot.riichi.tiles import Tile, dora_of, tile, tiles
from bot.text.efficiency import outlook_line
from bot.text.quiz import choice_label, mark, skill_name, step_group, step_label, tiles_label
from bot.text.report import Passage
from bot.text.score import (
    dora_lines,
    fu_lines,
    fu_matter,
    fu_reason,
    group_text,
    payment_lines,
    value_line,
    wait_name,
    yaku_lines,
    yaku_name,
)
from bot.text.words import Words

DISCARDS_SHOWN = 4
_SAME_WORDS = {
    **dict.fromkeys(MISTAKES[Skill.PATTERNS], Mistake.PATTERN_MISSED),
    **dict.fromkeys(MISTAKES[Skill.VALUE_TRIPLETS], Mistake.VALUE_TRIPLET_MISSED),
    Mistake.CONCEALED_TRIPLET_FORGOTTEN: Mistake.OPEN_TRIPLET_FORGOTTEN,
    Mistake.CLOSED_KAN_FORGOTTEN: Mistake.OPEN_KAN_FORGOTTEN,
}


def diagnosis(
    say: Words, question: Question, given: str, causes: Sequence[Sequence[Miscount]]
) -> list[str]:
    """What went wrong, as far as the answer shows. Nothing for a right one."""
    if given in question.answers:
        return []
    if question.topic is Topic.WAITS:
        return _wrong_waits(say, set(tiles(question.answers[0])), set(tiles(given)))
    if question.topic is Topic.DISCARD:
        return [_wrong_discard(say, outlooks(question.hand, question.rules), tile(given))]
    if not causes:
        return [say("quiz-unexplained")]
    first, *others = (_cause(say, question, given, each) for each in causes)
    return [first, *(say("quiz-or-else", mistake=line) for line in others)]


def doubt(say: Words, causes: Sequence[Sequence[Miscount]], *, is_last: bool) -> list[str]:
    """Says so while more than one mistake fits a person's answers."""
    return [say("quiz-undecided" if is_last else "quiz-undecided-yet")] if len(causes) > 1 else []


def _cause(say: Words, question: Question, given: str, made: Sequence[Miscount]) -> str:
    label, rules = choice_label(say, question, given), question.rules
    if len(made) > 1:
        skills = dict.fromkeys(skill_name(say, each.mistake.skill) for each in made)
        return say("quiz-mistakes-together", given=label, skills=list(skills))
    mistake, _, _, groups, yaku, wait, _ = made[0]
    return say(
        f"quiz-mistake-{_SAME_WORDS.get(mistake, mistake)}",
        given=label,
        groups=[group_text(say, group) for group in groups],
        yaku=yaku_name(say, yaku) if yaku else "",
        wait=wait_name(say, wait) if wait else "",
        fu=rules.double_wind_fu,
        other=2 if rules.double_wind_fu == 4 else 4,
        dora=[Tile(dora_of(each.kind, rules.players)) for each in question.hand.indicators],
        kiriage=rules.kiriage,
        honba=rules.honba_value,
    )


def _wrong_waits(say: Words, waits: set[Tile], given: set[Tile]) -> list[str]:
    faults = {"quiz-waits-missed": waits - given, "quiz-waits-false": given - waits}
    return [say(fault, tiles=sorted(row)) for fault, row in faults.items() if row]


def _wrong_discard(say: Words, discards: Sequence[Outlook], given: Tile) -> str:
    best = discards[0]
    chosen = next(each for each in discards if each.discard == given)
    if chosen.shanten > best.shanten:
        return say("quiz-discard-backward", tile=given)
    lost = tiles_label(say, [Tile(kind) for kind in best.useful if kind not in chosen.useful])
    return say("quiz-discard-narrower", tile=given, live=chosen.live, best=best.live, lost=lost)


def working(say: Words, question: Question) -> list[Passage]:
    """How the right answer is reached."""
    hand, rules = question.hand, question.rules
    if question.topic is Topic.WAITS:
        return [Passage("", [_wait_line(say, question, w) for w in tiles(question.answers[0])])]
    if question.topic is Topic.DISCARD:
        best = outlooks(hand, rules)[:DISCARDS_SHOWN]
        lines = [outlook_line(say, each) for each in best if each.shanten == best[0].shanten]
        return [Passage(say("efficiency-shanten", shanten=best[0].shanten), lines)]
    result = score(hand, rules)
    if question.topic is Topic.FU:
        notes = [say("quiz-note-readings")] if Skill.READINGS in question.skills else []
        return [Passage("", [*fu_lines(say, result), *notes])]
    passages = [Passage("", [*yaku_lines(say, result), *dora_lines(say, hand, rules.players)])]
    if question.topic is Topic.POINTS:
        if fu_matter(result):
            passages.append(Passage(say("score-title-fu"), fu_lines(say, result)))
        passages.append(Passage(value_line(say, result), payment_lines(say, result)))
    return passages


def _wait_line(say: Words, question: Question, wait: Tile) -> str:
    won = replace(question.hand, winning=wait, tsumo=True)
    reading = find_readings(won, wait.kind, question.rules)[0]
    groups = " · ".join(group_text(say, group) for group in reading.groups)
    return say("quiz-wait-line", tile=wait, groups=groups)


def step_result(say: Words, question: Question, step: Step, given: int) -> str:
    """One answered step, with the right answer and, for fu, its reason."""
    line = say(
        "quiz-step-right" if given == step.answer else "quiz-step-wrong",
        subject=_step_subject(say, question, step),
        answer=step_label(say, step, step.answer),
        given=step_label(say, step, given),
    )
    return f"{mark(given == step.answer)} {line}"


def _step_subject(say: Words, question: Question, step: Step) -> str:
    if step.item:
        return fu_reason(say, step.item)
    if step.kind not in (StepKind.GROUP, StepKind.WAIT, StepKind.WIN):
        return say(f"quiz-step-{step.kind}")
    reading = score(question.hand, question.rules).reading
    if step.skill is Skill.SEVEN_PAIRS:
        return say(f"quiz-step-seven-pairs-{step.kind}")
    if step.kind is StepKind.WAIT:
        return wait_name(say, reading.wait).capitalize()
    if step.group is None:
        return say("quiz-step-pinfu-tsumo" if question.hand.tsumo else "quiz-step-open-ron")
    is_run = reading.groups[step.group].shape is Shape.RUN
    return say(
        "quiz-step-run" if is_run else "quiz-step-pair", group=step_group(say, question, step)
    )
