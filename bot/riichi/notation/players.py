"""The grammar of people: who won, and who dealt in."""

import re

from bot.riichi.hand import ANY_RIICHI, Side
from bot.riichi.notation.lexicon import fold
from bot.riichi.notation.sentence import Sentence, misplaced
from bot.riichi.notation.tokens import Gap, Token, quote
from bot.riichi.notation.vocabulary import DEAL_IN_WORDS, WIN_WORDS, Fact, Key, Word
from bot.riichi.scoring import NotationError
from bot.riichi.tiles import Wind

_SEATED = (Word.DEALER, Word.NON_DEALER, *Wind)
PEOPLE = (*_SEATED, *Side, Word.SOMEONE)
_AT_SOMEONE = frozenset({"on", "at", "hit", "got", "get", "took", "take", "對", "对"})
_ARTICLES = frozenset({"a", "the"})
_HAS_OWN_VERB = re.compile(r" (?:was|is|had|has)\b|'s(?! hand)|[はがもを]|[の的]牌|聽|也")
_POSSESSIVES = ("'s", "’s", "の", "的")


def read_players(sentence: Sentence, players: int) -> None:
    """Afterwards every seat word is the winner's, and `FROM` holds the wind of another player."""
    _read_own_winds(sentence)
    others = _Others(sentence, players)
    others.find()
    for person in sentence.each(*Side, Word.SOMEONE):
        others.place_beside(person)
    for person in sentence.each(*_SEATED):
        others.doubt(person)
    for person in sentence.each(*PEOPLE):
        following = sentence.right(person)
        if following.means(*ANY_RIICHI) and _is_about_another(sentence, person):
            raise _whose(person, following)
    for word in sentence.each(Word.TO):
        if sentence.right(word).means(*ANY_RIICHI):
            raise _whose(word, sentence.right(word))
    for word in sentence.each(*Side, Word.SOMEONE, Word.SELF, Word.AS, Word.TO, Word.AT, Word.PAYS):
        sentence.drop(word)


def _read_own_winds(sentence: Sentence) -> None:
    """In "I was west" the wind is a seat. In "I was west west west" it is a tile."""
    for word in sentence.each(Word.AS, Word.SELF):
        named = sentence.right(word)
        if word.means(Word.SELF) and named.filler != ["は"]:
            continue
        following = sentence.right(named)
        is_repeated = following.tiles == named.tiles and following.gap is not Gap.PAUSE
        if named.wind is not None and not is_repeated:
            named.meaning, named.groups = named.wind, ()


def _is_about_another(sentence: Sentence, person: Token) -> bool:
    """Whether the speaker sets themselves apart from this person, as in "dealer riichi, I won"."""
    later = sentence.tokens[sentence.tokens.index(person) :]
    if person.means(*_SEATED):
        is_own = sentence.left(person).means(Word.SELF, Word.AS)
        return not is_own and any(_wins(sentence, each) for each in later)
    earlier = sentence.tokens[: -len(later)]
    has_won = any(each.means(*WIN_WORDS) for each in earlier)
    return has_won or person.means(*Side) or any(_wins(sentence, each) for each in sentence.tokens)


def _wins(sentence: Sentence, token: Token) -> bool:
    return token.means(Word.SELF) and not sentence.right(token).means(*DEAL_IN_WORDS, Word.AS)


def _whose(person: Token, riichi: Token) -> NotationError:
    return NotationError("notation-whose-riichi", part=quote(f"{person.text} {riichi.text}"))


class _Others:
    """Finds the players who are named as not being the winner."""

    def __init__(self, sentence: Sentence, players: int) -> None:
        self._sentence = sentence
        self._players = players
        self._unattributed: list[Token] = []

    def find(self) -> None:
        sentence = self._sentence
        for word in sentence.each(Word.FROM, Word.AT):
            self._after(word)
        for word in sentence.each(Word.FROM_AFTER):
            person = sentence.left(word)
            if person.means(*ANY_RIICHI) and sentence.left(person).means(*PEOPLE):
                raise _whose(sentence.left(person), person)
            if self._is_person(person):
                self._mark(person)
            sentence.drop(word)
        for word in sentence.each(*DEAL_IN_WORDS, Word.PAYS):
            self._subject_of(word)
        for person in sentence.each(*PEOPLE):
            self._owner_of_tile(person)

    def _is_person(self, token: Token) -> bool:
        return token.means(*PEOPLE) or token.wind is not None

    def _after(self, word: Token) -> None:
        sentence, person = self._sentence, self._sentence.right(word)
        if person.means(*ANY_RIICHI) and word.means(Word.FROM) and person.gap is not Gap.PAUSE:
            raise _whose(word, person)
        is_person = person.means(*PEOPLE) or (word.means(Word.FROM) and person.wind is not None)
        is_person = is_person and person.gap is not Gap.PAUSE
        sentence.drop(word)
        if is_person:
            riichi = sentence.right(person)
            is_theirs = riichi.gap is not Gap.PAUSE and (riichi.filler or word.text == "against")
            if riichi.means(*ANY_RIICHI) and is_theirs and not {"with", "and"} & {*riichi.filler}:
                raise _whose(person, riichi)
            self._mark(person, gave_tile=True)

    def _subject_of(self, word: Token) -> None:
        sentence = self._sentence
        # In `親が4sを振り込んだ`, the tile comes between the subject and its verb.
        between = sentence.left(word)
        has_object = between.is_single and between.filler and sentence.left(between).means(*PEOPLE)
        after = between if has_object else word
        person = sentence.left(after)
        if word.means(Word.DEALT_TO):
            return
        is_close = after.gap is Gap.NONE or (after.gap is Gap.SPACE and word.text.isascii())
        if person.means(*ANY_RIICHI) and word.filler and is_close and not word.means(Word.PAYS):
            raise _whose(person, word)
        is_winner = self._is_person(person) and (
            sentence.left(person).means(Word.TO)
            or not {"hand", "に"}.isdisjoint(after.filler)
            or (word.means(Word.PAYS) and sentence.left(person).means(Word.AS))
        )
        if is_winner:
            return
        is_noun = not _ARTICLES.isdisjoint(word.filler)
        is_passive = between.is_single and not {"was", "the", "が"}.isdisjoint(word.filler)
        if self._is_person(person) and is_close and not (is_noun or self._is_tile(person, word)):
            self._mark(person)
        elif self._is_named_after(word):
            self._mark(sentence.right(word), gave_tile=True)
        elif word.means(Word.DISCARDED) and not (is_passive or sentence.has(*WIN_WORDS, Word.FROM)):
            raise misplaced(word)
        elif not is_noun and (person.means(*_SEATED) or not word.means(Word.PAYS)):
            self._unattributed.append(word)

    def _is_named_after(self, verb: Token) -> bool:
        """`放铳的是庄家`, `振り込んだのは親`, "dealt in: dealer"."""
        person = self._sentence.right(verb)
        if verb.means(Word.PAYS) or not person.means(*PEOPLE) or person.gap is Gap.PAUSE:
            return False
        is_clear = person.after_sign or bool(re.search("是|は|was|is", person.before))
        return is_clear or self._sentence.pick("notation-who-won", person.text, False, True)

    def _is_tile(self, wind: Token, verb: Token) -> bool:
        """The West of `西を切った`, `西が出た` or "ron west discarded" is no player."""
        is_won = self._sentence.left(wind).means(*WIN_WORDS) and "s" not in verb.filler
        is_object = "を" in verb.filler or verb.text in ("出た", "出て")
        return wind.wind is not None and (is_object or (is_won and wind.gap is not Gap.PAUSE))

    def _owner_of_tile(self, person: Token) -> None:
        """`親の4sでロン`, "the dealer's 4s", `4条是庄家的`, `荣和庄家4条`."""
        sentence = self._sentence
        word, owned = sentence.left(person), sentence.right(person)
        is_object = word.means(Word.RON, Word.WIN) and person.gap is Gap.NONE
        is_said_of_tile = word.is_single and person.before in ("是", "は")
        is_said_of_tile &= owned.before.startswith(_POSSESSIVES)
        if is_said_of_tile or (owned.is_single and owned.before.strip() in _POSSESSIVES):
            self._mark(person)
        elif is_object and person.means(*_SEATED) and "ロン" not in word.text:
            is_clear = owned.is_single and owned.gap is Gap.NONE
            if is_clear or sentence.pick("notation-who-won", person.text, False, True):
                self._mark(person)

    def _mark(self, person: Token, *, gave_tile: bool = False) -> None:
        """What is known of another player narrows down the winner's own seat."""
        sentence = self._sentence
        # `対面の親から` and "from the dealer across" say where the dealer sits.
        other = sentence.right(person) if gave_tile else sentence.left(person)
        is_one_player = other.means(*PEOPLE) and other.means(*Side) != person.means(*Side)
        is_one_player &= not sentence.left(other).means(Word.AS, Word.SELF)
        if is_one_player and sentence.gap(person, other) is not Gap.PAUSE:
            link = sentence.right(other) if other is sentence.left(person) else other
            is_clear = link.gap is Gap.NONE or (gave_tile and other.means(*Side))
            if is_clear or sentence.pick("notation-who-won", other.text, False, True):
                self._place(person, other)
                return
        wind = person.wind if person.wind is not None else _wind_of(person)
        sentence.drop(person)
        if wind is not None:
            sentence.tokens.append(Token(Word.FROM, person.text, ".", number=wind))

    def place_beside(self, person: Token) -> None:
        """`親は対面` says where the dealer sits, and so where the winner does."""
        sentence = self._sentence
        for seated in (sentence.left(person), sentence.right(person)):
            is_linked = seated.means(*_SEATED) and sentence.gap(person, seated) is not Gap.PAUSE
            if is_linked and person.means(*Side):
                if sentence.has(Word.SELF) or sentence.pick(
                    "notation-who-won", seated.text, True, False
                ):
                    self._place(person, seated)
                return

    def _place(self, one: Token, other: Token) -> None:
        side, seated = (one, other) if one.means(*Side) else (other, one)
        wind = _wind_of(seated)
        if isinstance(side.meaning, Side) and wind is not None:
            if side.meaning is Side.ACROSS and self._players == 3:
                raise misplaced(side)
            turns = side.meaning.seat(seen_from=0, players=self._players)
            own = Fact(Key.SEAT, (wind - turns) % self._players)
            self._sentence.tokens.append(Token(own, f"{one.text} {other.text}", "."))
        self._sentence.drop(one)
        self._sentence.drop(other)

    def doubt(self, person: Token) -> None:
        """Someone dealt in, but the line does not say that it was not this person."""
        sentence = self._sentence
        if sentence.left(person).means(Word.TO, Word.DEALT_TO):
            return
        following = sentence.right(person)
        if (following.before + following.text).startswith("に"):
            return
        is_speaker = sentence.left(person).means(Word.SELF, Word.AS)
        place = sentence.tokens.index(person)
        words = [*self._unattributed, *sentence.each(Word.DEALT_TO)]
        is_earlier = any(place < sentence.tokens.index(word) for word in words)
        is_doubtful = words if is_speaker else is_earlier or self._may_be_another(person)
        if is_doubtful and sentence.pick("notation-who-won", person.text, False, True):
            self._mark(person)

    def _may_be_another(self, person: Token) -> bool:
        """As in "hit the dealer" or "the dealer was tenpai too", whose verbs are only filler."""
        following = self._sentence.right(person)
        if not _AT_SOMEONE.isdisjoint(person.filler[-2:]):
            return True
        earlier = self._sentence.tokens[: self._sentence.tokens.index(person)]
        is_afterthought = any(each.means(*WIN_WORDS) for each in earlier)
        if is_afterthought and ("thanks" in person.filler[-3:] or "by" in person.filler[-2:]):
            return True
        if is_afterthought and _HAS_OWN_VERB.match(fold(following.before)):
            return True
        # In "ron 4s, my friend was dealer", the friend comes too late to be plainly the winner.
        subject = self._sentence.left(person)
        is_new = [each for each in earlier if each.means(Word.SOMEONE)] == [subject]
        if is_afterthought and is_new and person.gap is not Gap.PAUSE:
            return True
        is_clause = following.gap is not Gap.PAUSE and not {"で", "hand"} & {*following.filler}
        return is_clause and (
            following.means(Word.SELF) or bool(following.filler and following.is_single)
        )


def _wind_of(person: Token) -> Wind | None:
    if person.means(Word.DEALER):
        return Wind.EAST
    return person.meaning if isinstance(person.meaning, Wind) else None
