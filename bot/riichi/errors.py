"""What the library refuses, and how that reads."""

from bot.errors import RefusalError


class RiichiError(RefusalError):
    """Prints as English. The sentences live with their translations, and load only then."""

    def __str__(self) -> str:
        from bot.text.words import Locale, Words

        return Words(Locale.EN).refusal(self._printable())

    def _printable(self) -> RefusalError:
        return self
