"""A keyword states a fact about the winner only where it stands clear of other words.

The rules are patterns over an outline of the line, in which `親の4sでロン` is `<DEALER>の<RON:>`. A
colon marks a word that has taken its tiles or its wind, and a `#` one with its count. Each rule is
listed under an example, and its group is the token that it is about.
"""

import re
from itertools import accumulate, filterfalse

from bot.reading.hands.lexicon import fold
from bot.reading.hands.sentence import Sentence
from bot.reading.hands.tokens import Mark, Token, compiled
from bot.reading.hands.vocabulary import ASKING, BINDING, GREETING, Fact, Giver, Key, Word
from bot.riichi.hand import Condition
from bot.riichi.tiles import Wind


def _any_of(words: str) -> str:
    each = fold(words).replace("_", "\\s?").split()
    latin, others = filter(str.isascii, each), filterfalse(str.isascii, each)
    return rf"(?:\b(?:{'|'.join(latin)})\b|{'|'.join(others)})"


# Where words have no spaces between them, a space ends a clause. The outline has a tab for it.
_CLAUSE_SPACE = re.compile("(?<=[^ -~]) | (?=[^ -~])")
_BINDS, _ASKS, _GREETS = map(_any_of, (BINDING, ASKING, GREETING))
_NEAR = "[^<>,;.?!。]*"
_CLAUSE = "[^<>,;.?!。\t]*"
_GLUED = r"[^<>,;.?!。\s]*"
_RIICHI = "<(?:DOUBLE_)?RIICHI>"
_CONDITION = f"<(?:{'|'.join(each.name for each in Condition)}|tenhou)>"
_SEAT = "<(?:SEAT|DEALER|NON_DEALER):?>"
_BARE_SEAT = "<(?:SEAT|DEALER|NON_DEALER)>"
_KEYWORD = f"{_CONDITION}|{_SEAT}|<TSUMO>"
_BONUS = "<(?:DORA|URA|RED)>"
_OTHER_COUNT = "<(?:HONBA|STICKS|KITA)>"
_NUMBER = "<(?:POINTS|HAN|1000|[A-Z]+#)>"
_STATED = f"{_CONDITION}|{_BARE_SEAT}|{_BONUS}|<(?:TSUMO|LAST_TILE|PAO)>"
_CLAIM = f"{_STATED}|<(?:SEAT:|DEALER:|[A-Z]+#)>"

_OTHER_PLAYERS = {
    "for the dealer": f"{_BINDS} ?({_SEAT})",
    "dealer said": rf"({_BARE_SEAT}) ?(?![がは]<(?:RON|TSUMO|WIN)|で|and|with|hand|seat)[^\W\d]",
    "dealer's tile": f"({_BARE_SEAT})'s(?! hand)",
    "ron dealer 4s": f"<(?:RON|WIN)>(?:{_NEAR}(?={_SEAT}[^<]*<TILE>)|{_GLUED})({_SEAT})",
    "dealer pao": f"({_BARE_SEAT}){_NEAR}<PAO>|<PAO>{_NEAR}({_BARE_SEAT})",
    "dealer riichi, I won": rf"({_SEAT})(?={_NEAR}{_CONDITION}).*(?:\bi\b|我)",
    "dealer waiting": f"({_SEAT})[^<]*<WAIT>",
}
_UNSURE_SEATS = _OTHER_PLAYERS | {
    "tsumo, dealer 700": f"^(?=.*<TSUMO).*?({_SEAT}){_NEAR}<(?:POINTS|1000)>",
    "dealer, dealt in": f"^(?=.*<DEALT_IN).*?({_SEAT})",
    "庄家立直": "^(?!.*<TSUMO).*?(<DEALER>)<RIICHI>",
}
_QUESTIONS = {
    "riichi?": rf"(?:^|[.?!。])(?=.*[?か嗎呢])(?:(?!{_ASKS})[^.?!。])*?({_STATED})(?![^<?]*{_ASKS})"
    rf"[^<,;.!。\s]*\s?(?:\?|[か嗎呢])",
}
_UNSURE = {
    "the riichi": f"{_BINDS} ?({_CONDITION}|<PAO>|<LAST_TILE>)",
    "riichi was": f"({_CONDITION}|<PAO>|<LAST_TILE>) ?{_BINDS}",
    "what's ippatsu": f"(?:{_ASKS}|{_GREETS}){_CLAUSE}({_KEYWORD})(?![^<]*<TILE)",
    "ツモは何点": f"(<TSUMO>)は{_ASKS}",
    "-riichi": rf"\s[-!]({_KEYWORD})",
    "立直牌": f"({_KEYWORD}) ?(?:(?:-|牌|tile) ?(?![^<,;.?!。\t])|: ?<JOINING>)",
    "tenhou 3900": rf"(<tenhou>)(?: ?[^<,;.?!。\s]|{_NEAR}<(?:VALUE|HAN|POINTS|1000)>)",
    "riichi 1000": f"({_RIICHI}){_NEAR}<1000>",
    "from the dealer in riichi": f"(?:<FROM>{_NEAR}|<GIVER>{_NEAR}|<家>{_GLUED})({_RIICHI})",
    "riichi from west": f"({_RIICHI})(?:{_NEAR}<FROM>|{_GLUED}<(?:GIVER|家)>)",
    "没有宝牌和一发": f"(<和>)[^<]*(?:{_CONDITION}|<(?:DORA|URA|RED))",
    "3s和6s, on the last tile 4s": "<TILE>(<和:>)|(<LAST_TILE>)[^<]*<TILE>",
    "the 4s": f">[^<]*{_BINDS} ?(<TILE>)|{_BINDS} ?(<TILE>)(?! <TILE)",
    "4s was": f"(?<!<TILE> )(?<!<TILES> )(?<!_ROW> )(<TILE>) ?{_BINDS}",
    "drew, pair": "(<DREW>)|(<(?:PAIR|TRIPLET)>)(?![^<]*<TILE)",
    "waiting on 14s": "<TILES?>[^<]*(<WAIT>)|(<WAIT>)[^<]*<TILES?>",
    "ura 1 (indicator 6p)": f"<URA#>{_NEAR}(<INDICATOR:>)",
    "8000+300": r"\+ ?(<(?:POINTS|1000)>)",
}
# In a list of yaku, "dora" is one dora. Anywhere else it may be any number.
_UNCOUNTED = {
    "with dora": rf"[^<>,;.?!。\s+](?<!\ba)(?<!\ban)(?<!\band) ?({_BONUS})",
    "dora is": rf"({_BONUS}|{_OTHER_COUNT}) ?[^<,;.?!。\s+]",
    "3 han dora": rf"{_NUMBER}{_NEAR}(?<!\ba )({_BONUS})|(?<!\ba )({_BONUS}){_NEAR}{_NUMBER}",
    "honba, doras": rf"(?<!\ba )(?<!\ban )({_OTHER_COUNT})|(<SEVERAL>)",
}
# Rules are compiled and tried only on an outline that holds what they are listed under.
_DOUBTS = {
    "notation-no-suit": {"": {"456": "(<(?:NUMBER|0)>)"}},
    "notation-needs-tiles": {"": {"pon": r"(<(?:CHI|PON|\w*_KAN|KAN|\w*INDICATOR)>)"}},
    "notation-needs-count": {f"{_BONUS}|{_OTHER_COUNT}|<SEVERAL>": _UNCOUNTED},
    "notation-misplaced": {_SEAT: _UNSURE_SEATS, "[?か嗎呢]": _QUESTIONS, "": _UNSURE},
}

# The rest only steer the guess.
_DENIAL = (
    r"n't|\b(?:not?|never|nor|didnt|wasnt|forgot|before|missed|want\w*|wish\w*|hop\w+|if|[sw]h?ould"
    r"|could|almost|need\w*|against|else|other|s?he|they|his|her|their|your|opponent)\b"
    "|[沒不未想差他她給被]|要是|如果|別人|[上下對]家|對面|相手"
)
_UNLIKELY = _OTHER_PLAYERS | {
    "wanted 3 dora": f"(?:{_DENIAL}){_CLAUSE}({_CLAIM})",
    "リーチしなかった": rf"({_CLAIM}) ?(?:[^\w<]*(?:false|no)\b|ありの|者|から|[❌✖✗🚫]"
    "|[^<,;.?!。\t]{0,6}(?:な[いかくし]|ません|ず|たかった|たい|れば|たら|忘|過了|以外))",
    "hit the dealer": rf"(?:\b(?:from|off|to|hit|vs)|從|直[擊击]|者:|loser:) ?({_SEAT})",
    "親がリーチ": f"{_BARE_SEAT}(?:'s| was|[がは]) ?({_RIICHI})|<FROM>'s ({_RIICHI})",
    "after a draw": "(<DREW>)",
    "riichi 0": f"({_CONDITION})[ :=]*<0>",
    "dealer threw": f"({_SEAT}){_NEAR}<DEALT_IN|<DEALT_IN:?>{_NEAR}({_SEAT})",
    "on tenhou": r"\w:? ?(<tenhou>)|(<tenhou>) ?\w",
    "not east": r"\bnot ?(<TILE>)",
}
_LIKELY = {
    "I was the dealer": rf"(?:\b(?:was|a|into)(?: the)?|(?<!次)[のが給]|己是) ?({_SEAT})(?!'s)",
    "親の満貫": f"({_SEAT})(?:に|[の的](?![^<]*牌|<(?:TILE>|RON:|WIN:|和:|PAO|DEALT_IN)))",
}


def weigh_keywords(sentence: Sentence) -> None:
    """Doubt keywords that may be a question or another player's. A guess drops unlikely ones."""
    parts = [_CLAUSE_SPACE.sub("\t", fold(each.before)) + _tag(each) for each in sentence.tokens]
    outline = "".join(parts)
    ending_at = dict(zip(accumulate(map(len, parts)), sentence.tokens, strict=True))

    def found(*lists: dict[str, str]) -> list[Token]:
        rules = (rule for each in lists for rule in each.values())
        matches = (match for rule in rules for match in compiled(rule).finditer(outline))
        ends = {match.end(match.lastindex or 0) for match in matches}
        return [token for end, token in ending_at.items() if end in ends]

    for reason, lists in _DOUBTS.items():
        for token in found(*(lists[held] for held in lists if compiled(held).search(outline))):
            sentence.doubt_word(token, reason)
    for token in {*found(_UNLIKELY)} - {*found(_LIKELY)} if sentence.is_guess else ():
        sentence.replace(token)


def _tag(token: Token) -> str:
    if token.is_loose:
        is_plain = token.is_single and not token.tiles[0].red
        return "<TILE>" if is_plain else "<TILES>" if len(token.tiles) < 4 else "<TILE_ROW>"
    text, mark = fold(token.text), ":" * bool(token.groups or ":" in token.text)
    match token.meaning:
        case Mark.NUMBER:
            return "<NUMBER>" if token.number else "<0>"
        case _ if text in ("tenhou", "和", "1000"):
            return f"<{text}{mark}>"
        case Word.VALUE if token.number or re.search(r"\d", text):
            return "<POINTS>" if text.endswith("00") else "<HAN>"
        case Key() if not mark and token.text.endswith(("s", "里", "裡")):
            return "<SEVERAL>"
        case Fact(Key.SEAT, wind):
            return f"<{'DEALER' if wind == Wind.EAST else 'SEAT'}{mark}>"
        case Fact(Key() as key, count) if key is not Key.ROUND and (count or mark):
            return f"<{key.name}#>"
        case Giver():
            return "<FROM>" if text.startswith("from") else "<GIVER>" if text.isascii() else "<家>"
    return f"<{getattr(token.meaning, 'name', 'OTHER')}{mark}>"
