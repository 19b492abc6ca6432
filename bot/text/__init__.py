"""Every sentence a user reads. The sentences are in `locales/`, as Fluent files."""

from bot.text.markup import Markup, escape
from bot.text.words import Locale, Words

__all__ = ["Locale", "Markup", "Words", "escape"]
