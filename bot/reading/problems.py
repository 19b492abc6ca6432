"""What a what-would-you-discard problem says beside its hand: the question, and the turn."""

import re

from bot.reading.hands.values import spelt_number
from bot.riichi.scoring import NotationError

_SHOULD = "(?:should|shall|would|do|can|must) (?:i|you|we)|to"
_QUESTION = re.compile(
    rf"(?:(?<![a-z])(?:(?:what|which)(?: tile| one)? (?:{_SHOULD}) (?:discard|cut|throw|drop)"
    r"|(?:what(?:['’]?s| is) (?:the |my )?)?best discard|wwyd|nani ?kiru)"
    r"(?: here| now| next)?(?: from| with)?(?![a-z])"
    r"|(?:何|なに|どれ|どの牌)を?(?:切|捨て|きる)(?:る|り|れば|ったら|たら|ります|ます)?"
    r"(?:べき|いい|良い|問題|問题|问题)?(?:です)?[かの]?(?![ぁ-ん])"
    r"|(?:[請请][問问])?我?(?:[應应]?[該该]|要)?(?:[打切出丟丢捨舍]掉?(?:哪一?[張张個个]?|[什甚][麼么]|啥)牌?"
    r"|(?:怎[麼么]|如何)[打切]牌?)(?:比[較较]|最)?好?呢?)[?？]*",
    re.IGNORECASE,
)
_TURN = re.compile(
    r"(?<![a-z])(?:(?:on|at) )?turn[ :=]*(\d\d?)(?![\da-z])"
    r"|(?:(?<![a-z])(?:on|at) (?:the |my )?)?(?<!\d)(\d\d?)(?:st|nd|rd|th) turn"
    r"|第?(?<!\d)(\d\d?|十[一二三四五六七八九]?|[一二三四五六七八九]) ?[巡順]目?"
    r"|巡目[ :：]*(\d\d?)(?![\da-z])",
    re.IGNORECASE,
)


def asks_discard(text: str) -> bool:
    """
    >>> asks_discard("3445m 何切る？"), asks_discard("won on his discard")
    (True, False)
    """
    return _QUESTION.search(text) is not None


def split_problem(text: str) -> tuple[str, int | None]:
    """The line without its question and its turn, and that turn if it gives one."""
    turns = {spelt_number("".join(groups)) for groups in _TURN.findall(text)}
    if len(turns) > 1:
        raise NotationError("efficiency-two-turns", turns=sorted(turns))
    return _TURN.sub(", ", _QUESTION.sub(", ", text)).strip(", "), min(turns, default=None)
