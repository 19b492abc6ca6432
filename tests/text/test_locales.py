"""The four languages stay in step with each other and with the code."""

import ast
import re
from collections import Counter
from functools import cache

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from bot.text import Locale, Words, words
from tests.support.reference import ROOT

TRANSLATIONS = [locale for locale in Locale if locale is not Locale.EN]
SPEAKERS = {"say", "localised", "RefusalError"}


class Blanks(Visitor):
    """The variables that a message prints, and those that it only selects on."""

    def __init__(self, message, locale=Locale.EN):
        self.locale = locale
        self.printed = set()
        self.selectors = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.printed.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(messages(self.locale)[node.id.name])

    def visit_SelectExpression(self, node):  # noqa: N802
        self.selectors |= Blanks(node.selector, self.locale).printed
        self.visit(node.variants)


@cache
def entries(locale):
    parser = FluentParser(with_spans=False)
    files = sorted((ROOT / "bot/text/locales" / locale).glob("*.ftl"))
    return [entry for file in files for entry in parser.parse(file.read_text("utf-8")).body]


@cache
def messages(locale):
    return {each.id.name: each for each in entries(locale) if isinstance(each, fluent.Message)}


@cache
def source_nodes():
    files = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def literal_lookups():
    for node in source_nodes():
        match node:
            case ast.Call(
                func=ast.Name(id=name) | ast.Attribute(attr=name),
                args=[ast.Constant(value=str(message))],
            ) if name in SPEAKERS:
                yield message, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("locale", Locale)
def test_every_file_parses_and_no_id_is_used_twice(locale):
    assert [each.content for each in entries(locale) if isinstance(each, fluent.Junk)] == []
    ids = Counter(each.id.name for each in entries(locale) if isinstance(each, fluent.Message))
    assert [name for name, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("locale", TRANSLATIONS)
def test_a_translation_has_the_same_messages_and_blanks_as_english(locale):
    assert messages(locale).keys() == messages(Locale.EN).keys()
    for name, message in messages(locale).items():
        ours, english = Blanks(message, locale), Blanks(messages(Locale.EN)[name])
        assert english.printed <= ours.printed | ours.selectors, name
        assert ours.printed | ours.selectors <= english.printed | english.selectors, name


@pytest.mark.parametrize("locale", TRANSLATIONS)
def test_no_english_sentence_is_left_untranslated(locale):
    for name, message in messages(locale).items():
        if message.value.equals(messages(Locale.EN)[name].value):
            text = " ".join(getattr(part, "value", "") for part in message.value.elements)
            assert not re.search(r"[a-z]{3,} [a-z]{2,} [a-z]{3,}", text), name


def test_every_message_that_the_code_names_exists_and_has_its_blanks_filled():
    lookups = list(literal_lookups())
    assert lookups
    for name, given in lookups:
        assert name in messages(Locale.EN)
        blanks = Blanks(messages(Locale.EN)[name])
        if None not in given:
            assert blanks.printed | blanks.selectors <= given, name


@pytest.mark.parametrize("locale", Locale)
def test_every_message_reads_as_it_does_when_fluent_parses_whole_files(locale):
    whole = FluentBundle([locale], use_isolating=False)
    whole.add_resource(fluent.Resource(entries(locale)))
    for name, message in messages(locale).items():
        blanks = Blanks(message, locale)
        ones = dict.fromkeys(blanks.printed | blanks.selectors, 1)
        expected = whole.format_pattern(whole.get_message(name).value, ones)
        assert (Words(locale)(name, **ones), []) == expected


def test_a_message_may_use_a_term_or_a_message_from_another_file(tmp_path, monkeypatch):
    (tmp_path / "en").mkdir()
    (tmp_path / "en/a.ftl").write_text("outer = { inner }, { -bot }")
    (tmp_path / "en/b.ftl").write_text("-bot = Tenbou\ninner = Hello")
    monkeypatch.setattr(words, "_LOCALES", tmp_path)
    monkeypatch.setattr(words, "_messages", words._messages.__wrapped__)
    assert Words(Locale.EN)("outer") == "Hello, Tenbou"


async def test_every_language_is_read_before_the_bot_connects(server):
    words._messages.cache_clear()
    words._format.cache_clear()
    await server.restart()
    assert words._messages.cache_info().currsize == len(Locale)
