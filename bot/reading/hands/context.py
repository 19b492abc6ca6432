"""A keyword states a fact about the winner only where it stands clear of other words."""

import re

from bot.reading.hands.lexicon import fold
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Gap, Token
from bot.reading.hands.vocabulary import (
    ASKING,
    BINDING,
    BONUS_KEYS,
    GIVERS,
    GREETING,
    QUESTION_MARKS,
    SEATS,
    Fact,
    Key,
    Meaning,
    Word,
)
from bot.riichi.hand import ANY_RIICHI, Condition


def _any_of(words: str) -> str:
    each = (rf"\b{word}\b" if word.isascii() else word for word in fold(words).split())
    return f"(?:{'|'.join(each).replace('_', ' ?')})"


_BOUND_BEFORE = re.compile(_any_of(BINDING) + "$")
_BOUND_AFTER = re.compile(_any_of(BINDING))
_ASKING = re.compile(_any_of(ASKING))
_ADDRESSING = re.compile(_any_of(f"{ASKING} {GREETING}"))
_QUESTION = re.compile(rf"[^,;.!。 ]* ?(?:\?|{_any_of(QUESTION_MARKS)})")
_STATED: tuple[Meaning, ...] = (
    *Condition,
    Word.TSUMO,
    Word.LAST_TILE,
    Word.PAO,
    *BONUS_KEYS,
    *SEATS,
)

# These only steer the guess: a denial, a wish or another player, before a keyword or after it.
_NOT_SO_BEFORE = re.compile(
    r"n't|\b(?:not?|never|nor|didnt|wasnt|forgot|before|missed|want\w*|wish\w*|hop\w+|if|[sw]h?ould"
    r"|could|almost|need\w*|against|else|other|s?he|they|his|her|their|your|opponent)\b"
    "|[沒不未想差他她給被]|要是|如果|別人|[上下對]家|對面|相手"
)
_NOT_SO_AFTER = re.compile(
    r"\W*(?:false|no)\b|.{0,6}(?:な[いかくし]|ません|ず|たかった|たい|れば|たら|忘|過了|以外)"
    "|ありの|者|から|[❌✖✗🚫]"
)
_THEIRS_BEFORE = re.compile(
    r"\b(?:from|off|by|on|to|into|hit|vs)(?: the)?$|次[がは]|從|直[擊击]|者:|loser:"
)
_RECEIVES = re.compile("(?:給|into|into the)$")
_SPEAKER = re.compile(r"\bi\b|我")
_THEIRS_AFTER = re.compile(r"(?!で|です|and|with|hand|seat)[^\W\d]|'s(?! hand)")


def is_bound(sentence: Sentence, token: Token) -> bool:
    lead, trail = sentence.around(token)
    return bool(_BOUND_BEFORE.search(lead) or _BOUND_AFTER.match(trail))


def weigh_keywords(sentence: Sentence) -> None:
    """Doubt keywords that may be a question or another player's. A guess drops unlikely ones."""
    for token in sentence.tokens[:-1]:
        if token.means(*_STATED) and not token.groups and not _stands_clear(sentence, token):
            sentence.misplaced(token)
    if sentence.is_guess:
        for token in [each for each in sentence.tokens if _seems_not_so(sentence, each)]:
            sentence.drop(token)


def _stands_clear(sentence: Sentence, token: Token) -> bool:
    left, right = sentence.left(token), sentence.right(token)
    is_given = token.means(*SEATS) and ":" in token.text
    if _QUESTION.match(fold(right.before)) and not is_given:
        said = "|".join(each.before for each in sentence.tokens[: sentence.tokens.index(right)])
        question = re.split("[.?!。]", said)[-1] + "|" + right.before.partition("?")[0]
        if not _ASKING.search(fold(question)):
            return False
    if token.means(*Condition, *SEATS, Word.TSUMO) and _is_qualified(sentence, token):
        return False
    if token.means(*SEATS):
        return not _may_be_another(sentence, token) and not sentence.has(Word.DEALT_IN)
    if token.means(*ANY_RIICHI):
        # "From the dealer in riichi", `立直庄家放铳`.
        apart = Gap.PAUSE if left.text.isascii() else Gap.SPACE
        follows = left.means(*GIVERS) and token.gap < apart
        is_from = right.text.lower().startswith("from") and right.gap is Gap.SPACE
        leads = right.means(*GIVERS) and (right.gap is Gap.NONE or is_from)
        if follows or leads:
            return False
    return token.means(Word.TSUMO, *BONUS_KEYS) or not is_bound(sentence, token)


def _is_qualified(sentence: Sentence, token: Token) -> bool:
    """As in "what's ippatsu", "thanks dealer", `-riichi`, `立直牌` or "dealer 700"."""
    lead, trail = sentence.around(token)
    right = sentence.right(token)
    is_priced = right.means(Word.VALUE) and right.gap is not Gap.PAUSE
    if token.text.lower() == "tenhou" and (trail or is_priced):
        return True
    if token.means(*SEATS) and is_priced and sentence.has(Word.TSUMO):
        return bool(re.fullmatch(r"[\d,]+00", right.text))
    if token.means(*ANY_RIICHI) and is_priced and right.text == "1000":
        return True
    if trail.startswith("は") and _ASKING.match(trail, 1) and ":" not in token.text:
        return True
    is_blank = trail in ("-", "牌", "tile") or (trail == ":" and not right.text)
    is_addressed = _ADDRESSING.search(lead) and not right.is_loose
    return bool(is_addressed or is_blank or token.before.endswith((" -", " !")))


def _may_be_another(sentence: Sentence, seat: Token) -> bool:
    left, right = sentence.left(seat), sentence.right(seat)
    lead, trail = sentence.around(seat)
    is_object = left.means(Word.RON, Word.WIN) and not left.groups and seat.gap is not Gap.PAUSE
    is_liable = ":" not in seat.text and any(
        each.means(Word.PAO) and sentence.later(seat, each).gap is not Gap.PAUSE
        for each in (left, right)
    )
    # "Dealer riichi, I won."
    later = "|".join(each.before for each in sentence.tokens[sentence.tokens.index(seat) + 1 :])
    is_apart = (
        _SPEAKER.search(fold(later)) and right.means(*Condition) and right.gap is not Gap.PAUSE
    )
    if (
        is_apart
        or is_liable
        or right.means(Word.WAIT)
        or (is_object and (right.is_single or seat.gap is Gap.NONE))
    ):
        return True
    is_subject = trail in ("が", "は") and right.means(Word.RON, Word.TSUMO, Word.WIN)
    if is_subject or (":" in seat.text and not _BOUND_BEFORE.search(lead)):
        return False
    return bool(_BOUND_BEFORE.search(lead) or _THEIRS_AFTER.match(trail))


def _seems_not_so(sentence: Sentence, token: Token) -> bool:
    is_count = isinstance(token.meaning, Fact) and token.meaning.key not in (Key.SEAT, Key.ROUND)
    if token.groups or not (is_count or token.means(*_STATED)):
        return False
    lead, trail = sentence.around(token)
    left, right = sentence.left(token), sentence.right(token)
    if token.means(*SEATS):
        if _RECEIVES.search(lead) or trail.startswith("に"):
            return False
        is_giver = any(
            each.means(Word.DEALT_IN) and sentence.later(token, each).gap is not Gap.PAUSE
            for each in (left, right)
        )
        owns_hand = trail[:1] in "の的" and not right.is_single and "牌" not in trail
        is_own = lead.endswith(("is", "was", "a", "の", "が", "是")) or (trail and owns_hand)
        if (
            is_giver
            or _THEIRS_BEFORE.search(lead)
            or (_may_be_another(sentence, token) and not is_own)
        ):
            return True
    elif left.means(*SEATS) and token.gap is not Gap.PAUSE and _seems_not_so(sentence, left):
        return True
    is_site = token.text.lower() == "tenhou" and bool(lead or trail)
    return is_site or bool(_NOT_SO_BEFORE.search(lead) or _NOT_SO_AFTER.match(trail))
